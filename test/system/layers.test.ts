import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { scratchFolder } from "../support/cli";

const IMPORTS = "no-restricted-imports";
const PATHS = "import-x/no-restricted-paths";
const CIRCLE = "import-x/no-cycle";
const from = (path) => `export { thing } from "${path}";`;
const uses = (path) => `import { thing as other } from "${path}";\nexport const thing = () => other;`;

/** A small project, and the rules that each of its files breaks. */
const FILES = [
  ["src/lib/valid.ts", "export const thing = 1;", []],
  ["src/workbook/downward.ts", from("../lib/valid"), []],
  ["src/lib/upward.ts", from("../workbook/downward"), [PATHS]],
  ["src/lib/library.ts", from("exceljs"), [IMPORTS]],
  ["src/ui/office.ts", "export const thing = Excel.run;", ["no-restricted-globals"]],
  ["src/features/ship/sheets/valid.ts", from("../../../workbook/downward"), []],
  ["src/features/fleet/sheets/valid.ts", from("../../ship/sheets/valid"), []],
  ["src/features/ship/sheets/later.ts", from("../../fleet/sheets/valid"), [PATHS]],
  ["src/features/ship/rules/workbook.ts", from("../../../workbook/downward"), [PATHS]],
  ["src/features/ship/pages/valid.ts", from("react"), []],
  ["src/features/ship/sheets/page.ts", from("../pages/valid"), [PATHS]],
  ["src/games/ether/sheets/valid.ts", from("../../../workbook/downward"), []],
  ["src/games/ether/rules/sheets.ts", from("../sheets/valid"), [PATHS]],
  ["src/games/ether/sheets/react.ts", from("react"), [IMPORTS]],
  ["src/games/prism/sheets/rival.ts", from("../../ether/sheets/valid"), [PATHS]],
  ["src/ui/first.ts", uses("./Second"), [CIRCLE]],
  ["src/ui/Second.tsx", uses("./third"), [CIRCLE]],
  ["src/ui/third.ts", uses("./first"), [CIRCLE]],
  ["test/slow.test.ts", from("./support/excel"), [IMPORTS]],
  ["test/system/slow.test.ts", from("../support/excel"), []],
];

const scratch = scratchFolder();

test("the linter refuses imports against the layers, and circles", () => {
  for (const [path, text] of FILES) {
    mkdirSync(dirname(scratch(path)), { recursive: true });
    writeFileSync(scratch(path), text);
  }
  cpSync("eslint.config.js", scratch("eslint.config.js"));
  writeFileSync(scratch("tsconfig.json"), JSON.stringify({ compilerOptions: { lib: ["ES5"], types: [] } }));
  symlinkSync(resolve("node_modules"), scratch("node_modules"), "junction");

  const eslint = resolve("node_modules/eslint/bin/eslint.js");
  const { stdout } = spawnSync(process.execPath, [eslint, "--format", "json", "src", "test"], {
    cwd: scratch(),
    encoding: "utf8",
  });
  const broken = JSON.parse(stdout).map(({ filePath, messages }) => [
    relative(realpathSync(scratch()), filePath).replaceAll("\\", "/"),
    messages.map(({ ruleId }) => ruleId),
  ]);
  expect(Object.fromEntries(broken)).toEqual(Object.fromEntries(FILES.map(([path, , rules]) => [path, rules])));
});
