const js = require("@eslint/js");
const office = require("eslint-plugin-office-addins");
const hooks = require("eslint-plugin-react-hooks");
const ts = require("typescript-eslint");

/** What each folder of src/ may import. Imports run one way. */
const USES = {
  rules: [],
  workbook: ["rules"],
  functions: ["rules"],
  excel: ["workbook", "rules"],
  xlsx: ["workbook", "rules"],
  taskpane: ["excel", "xlsx", "workbook", "rules"],
  cli: ["xlsx", "workbook", "rules"],
  preview: ["cli", "xlsx", "workbook", "rules"],
};

/** Libraries and globals that only some folders may touch. */
const LIBRARIES = {
  "^(exceljs|fflate)$": ["xlsx"],
  "^(react|react-dom|@fluentui)(/|$)": ["taskpane"],
  "^@univerjs/": ["preview"],
  "^node:": ["cli", "preview"],
};
const GLOBALS = { Excel: ["excel"], Office: ["excel"], OfficeExtension: ["excel"], CustomFunctions: ["functions"] };

const barred = (owners, folder) => Object.keys(owners).filter((key) => !owners[key].includes(folder));

const layers = Object.entries(USES).map(([folder, uses]) => {
  const others = Object.keys(USES).filter((other) => other !== folder && !uses.includes(other));
  const patterns = [`^(\\.\\./)+(${others.join("|")})/`, ...barred(LIBRARIES, folder)];
  return {
    files: [`src/${folder}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: patterns.map((regex) => ({ regex, message: `Not for src/${folder}.` })) },
      ],
      "no-restricted-globals": ["error", ...barred(GLOBALS, folder)],
    },
  };
});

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
  { files: ["**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" } },
);
