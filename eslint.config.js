const { readdirSync } = require("node:fs");
const { join } = require("node:path");
const js = require("@eslint/js");
const imports = require("eslint-plugin-import-x");
const office = require("eslint-plugin-office-addins");
const hooks = require("eslint-plugin-react-hooks");
const ts = require("typescript-eslint");

const GAMES = readdirSync(join(__dirname, "src", "games"));
const SOURCES = [".ts", ".tsx"];

/** What each folder of src/ may import. Imports run one way. */
const SHARED = ["core", "spreadsheet", "xlsx", "ui"];
const USES = {
  core: [],
  spreadsheet: ["core"],
  excel: ["core", "spreadsheet"],
  xlsx: ["core", "spreadsheet"],
  ui: ["core", "spreadsheet", "excel", "xlsx"],
  games: SHARED,
  template: ["core", "spreadsheet", "games"],
  audit: ["core", "spreadsheet", "xlsx", "games", "template"],
  taskpane: [...SHARED, "excel", "games", "template", "audit"],
  site: ["core", "spreadsheet", "xlsx", "games", "template"],
  cli: ["core", "spreadsheet", "xlsx", "games", "template", "audit", "site"],
  preview: ["core", "spreadsheet", "xlsx", "games", "template", "site", "cli"],
};

/** Libraries and globals that only some folders may touch. */
const LIBRARIES = {
  "^exceljs$": ["xlsx"],
  "^fflate$": ["xlsx", "template", "games"],
  "^(react|react-dom|@fluentui)(/|$)": ["ui", "games", "taskpane"],
  "^@univerjs/": ["preview"],
  "^node:": ["site", "cli", "preview"],
};
const GLOBALS = { Excel: ["excel"], Office: ["excel"], OfficeExtension: ["excel"], CustomFunctions: ["core"] };

const barred = (owners, folder) => Object.keys(owners).filter((key) => !owners[key].includes(folder));
const upTo = (folders) => `^(\\.\\./)+(${folders.join("|")})/`;

function layer(files, folder, ...more) {
  const others = Object.keys(USES).filter((other) => other !== folder && !USES[folder].includes(other));
  const patterns = [upTo(others), ...barred(LIBRARIES, folder), ...more];
  return {
    files: [files],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: patterns.map((regex) => ({ regex, message: `Not for ${files}.` })) },
      ],
      "no-restricted-globals": ["error", ...barred(GLOBALS, folder)],
    },
  };
}

const layers = [
  ...Object.keys(USES).map((folder) => layer(`src/${folder}/**`, folder)),
  // A game uses no other. Only its views know React, and its rules know nothing of sheets either.
  ...GAMES.flatMap((game) => {
    const rivals = upTo(GAMES.filter((other) => other !== game));
    const unseen = [rivals, "^(react|@fluentui)", upTo(["ui"]), "/views/"];
    return [
      layer(`src/games/${game}/**`, "games", ...unseen),
      layer(`src/games/${game}/views/**`, "games", rivals),
      layer(`src/games/${game}/rules/**`, "games", ...unseen, upTo(["spreadsheet", "xlsx", "sheets", "functions"])),
      layer(`src/games/${game}/functions/**`, "games", ...unseen, upTo(["spreadsheet(?!/formula/)", "xlsx", "sheets"])),
    ];
  }),
];

module.exports = ts.config(
  { ignores: ["dist/", "build/"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  {
    files: ["src/**"],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": hooks },
    rules: { ...hooks.configs.recommended.rules, "@typescript-eslint/no-floating-promises": "error" },
  },
  {
    // The plugin's own preset registers typescript-eslint a second time, so its rules are listed by hand.
    files: ["src/excel/**"],
    plugins: { "office-addins": office },
    rules: Object.fromEntries(Object.keys(office.rules).map((rule) => [`office-addins/${rule}`, "error"])),
  },
  layers,
  {
    files: ["src/**"],
    plugins: { "import-x": imports },
    settings: {
      "import-x/extensions": SOURCES,
      "import-x/parsers": { "@typescript-eslint/parser": SOURCES },
      "import-x/resolver-next": [imports.createNodeResolver({ extensions: SOURCES })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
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
