import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { EXCEL_API } from "../../src/excel/run";
import { ASTRONEF, SAMPLES } from "../../src/games/futures/rules/ship/samples";
import { addToFleet, MOST_ON_THE_SHEET } from "../../src/games/futures/sheets/fleet";
import { workbookFor } from "../../src/template/template";
import { withChange } from "../support/desk";

const TYPINGS = require.resolve("@types/office-js/index.d.ts");

/** Each member of Excel's API that the files name, with the set that Microsoft's typings give for it. */
function membersIn(files, extra = {}) {
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => extra[name] ?? ts.sys.readFile(name);
  const program = ts.createProgram([...files, TYPINGS], options, host);
  const checker = program.getTypeChecker();
  const members = new Map();
  const visit = (node) => {
    const symbol = ts.isPropertyAccessExpression(node)
      ? checker.getSymbolAtLocation(node.name)
      : ts.isBindingElement(node)
        ? checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText())
        : ts.isPropertyAssignment(node) &&
          checker.getContextualType(node.parent)?.getNonNullableType().getProperty(node.name.getText());
    const [declaration] = (symbol && symbol.declarations) || [];
    const set = /\[Api set: (Excel\w+) ?([\w.]*)/.exec(declaration?.getFullText() ?? "");
    if (set && declaration.getSourceFile().fileName.includes("office-js")) {
      members.set(
        `${declaration.parent.name?.text}.${symbol.name}`,
        set[1] === "ExcelApi" ? Number(set[2].split(".")[1]) : NaN,
      );
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return members;
}

const beyond = (members) =>
  [...members].filter(([, minor]) => !(minor <= Number(EXCEL_API.split(".")[1]))).map(([name]) => name);

// ESLint keeps Excel and Office out of every other folder.
test("every member of Excel's API that we use is in the manifest's requirement set, but for those that ask first", () => {
  expect(readFileSync("manifest.xml", "utf8")).toContain(`Name="ExcelApi" MinVersion="${EXCEL_API}"`);
  const members = membersIn(readdirSync("src/excel").map((name) => `src/excel/${name}`));
  expect(members.size).toBeGreaterThan(60);
  expect(beyond(members).sort()).toEqual([
    "Range.getMergedAreasOrNullObject",
    "RangeData.hasSpill",
    "WorksheetCollection.onColumnSorted",
    "WorksheetCollection.onRowSorted",
  ]);
});

test("and a later member would be caught", () => {
  const source = "declare const range: Excel.Range; range.getDirectPrecedents(); const { hasSpill } = range;";
  expect(beyond(membersIn(["late.ts"], { "late.ts": source }))).toEqual([
    "Range.getDirectPrecedents",
    "Range.hasSpill",
  ]);
});

describe("Excel on the web takes and gives 5 MB at most", () => {
  const LIMIT = 5e6;

  test("a workbook with a full Fleet holds less", () => {
    const book = workbookFor(ASTRONEF, "plain");
    const ships = Array.from({ length: MOST_ON_THE_SHEET - SAMPLES.length }, (_, index) => ({
      ...SAMPLES[6].design,
      name: `${index}`,
    }));
    const cells = withChange(book, addToFleet(book, ships)).sheets.flatMap((sheet) => Object.values(sheet.cells));
    // A read gives each cell's formula, its value and its type.
    expect(
      JSON.stringify(cells.map(({ formula, value = "" }) => [formula ?? value, formula ? Math.PI : value, "Double"]))
        .length,
    ).toBeLessThan(LIMIT);
    expect(() => addToFleet(book, [{ ...ASTRONEF, name: "One more" }])).toThrow(`at most ${MOST_ON_THE_SHEET} ships`);
  });
});
