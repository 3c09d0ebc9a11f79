const { readdirSync } = require("node:fs");
const { join } = require("node:path");
const js = require("@eslint/js");
const imports = require("eslint-plugin-import-x");
const office = require("eslint-plugin-office-addins");
const hooks = require("eslint-plugin-react-hooks");
const ts = require("typescript-eslint");

const SOURCES = [".ts", ".tsx"];
const foldersIn = (parent) => readdirSync(join(__dirname, "src", parent)).map((name) => `${parent}/${name}`);

/** A folder of src/ may import only those above it in this list. */
const ORDER = [
  "lib",
  "workbook",
  "hosts",
  "ui",
  "features/catalogue",
  "features/ship",
  "features/fleet",
  "features/travel",
  "features/optimiser",
  "features/campaign",
  "features/deckplan",
  "features/encounters",
  "features/handouts",
  "games",
  "features/template",
  "features/audit",
  "features/compare",
  "features/share",
  "features/club",
  "features/players",
  "features/pack",
  "features/reference",
  "apps",
];

const unlisted = foldersIn("features").filter((folder) => !ORDER.includes(folder));
if (unlisted.length > 0) throw new Error(`Add ${unlisted} to ORDER in eslint.config.js.`);

const zone = (target, from, message) => ({ target: `src/${target}`, from: from.map((each) => `src/${each}`), message });
const GAMES = foldersIn("games");
const ROLE = "{features,games}/*";

const zones = [
  ...ORDER.slice(0, -1).map((folder, index) =>
    zone(folder, ORDER.slice(index + 1), "Imports run one way: see ORDER in eslint.config.js."),
  ),
  ...GAMES.map((game) =>
    zone(
      game,
      [...GAMES, ...foldersIn("features")].filter((other) => other !== game && other !== "features/campaign"),
      "A game uses no other game, and no feature but the campaign.",
    ),
  ),
  zone(
    `${ROLE}/rules/**`,
    ["{workbook,hosts,ui}/**", `${ROLE}/{sheets,functions,pages}/**`],
    "A rule knows nothing of sheets, files or pages.",
  ),
  zone(
    `${ROLE}/{sheets,functions}/**`,
    ["{hosts,ui}/**", `${ROLE}/pages/**`],
    "Only pages use the pane and the hosts.",
  ),
  { target: "src", from: ["tools", "test"], message: "Tools and tests do not ship." },
];

/** Libraries and globals, with the only places that may use each. */
const LIBRARIES = {
  "^(exceljs|saxes)$": ["src/hosts/xlsx/**"],
  "^(react|react-dom|@fluentui)(/|$)": ["src/ui/**", "src/apps/taskpane/**", "src/**/pages/**"],
  "^node:": ["src/apps/{cli,site}/**"],
  "^@univerjs/": [],
};
const GLOBALS = {
  Excel: "src/hosts/excel/**",
  Office: "src/hosts/excel/**",
  OfficeExtension: "src/hosts/excel/**",
  CustomFunctions: "src/{apps,workbook}/functions/**",
};

/** ESLint keeps only a rule's last setting, so each place gets the whole list of what it may not use. */
function limitsFor(place) {
  const libraries = Object.keys(LIBRARIES).filter((regex) => !LIBRARIES[regex].includes(place));
  const patterns = libraries.map((regex) => ({ regex, message: "See LIBRARIES in eslint.config.js." }));
  return {
    files: [place],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...Object.keys(GLOBALS).filter((name) => GLOBALS[name] !== place)],
    },
  };
}

const places = new Set(["src/**", ...Object.values(LIBRARIES).flat(), ...Object.values(GLOBALS)]);

module.exports = ts.config(
  { ignores: ["dist/", "build/"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  {
    files: ["src/**", "tools/preview/**"],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": hooks, "import-x": imports },
    settings: {
      "import-x/extensions": SOURCES,
      "import-x/parsers": { "@typescript-eslint/parser": SOURCES },
      "import-x/resolver-next": [imports.createNodeResolver({ extensions: SOURCES })],
    },
    rules: {
      ...hooks.configs.recommended.rules,
      "@typescript-eslint/no-floating-promises": "error",
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: __dirname, zones }],
    },
  },
  {
    // The plugin's own preset registers typescript-eslint a second time, so its rules are listed by hand.
    files: ["src/hosts/excel/**"],
    plugins: { "office-addins": office },
    rules: Object.fromEntries(Object.keys(office.rules).map((rule) => [`office-addins/${rule}`, "error"])),
  },
  [...places].map(limitsFor),
  {
    files: ["test/**"],
    ignores: ["test/system/**", "test/support/excel.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^@univerjs/|/support/excel$", message: "Univer is slow: put this in test/system/." }] },
      ],
    },
  },
  { files: ["**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" } },
);
