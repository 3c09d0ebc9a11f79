import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { EXCEL_API } from "../../../src/hosts/excel/run";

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
test("every Excel API member that we use is in the manifest's requirement set, unless the code checks for support first", () => {
  expect(readFileSync("manifest.xml", "utf8")).toContain(`Name="ExcelApi" MinVersion="${EXCEL_API}"`);
  const members = membersIn(readdirSync("src/hosts/excel").map((name) => `src/hosts/excel/${name}`));
  expect(members.size).toBeGreaterThan(60);
  expect(beyond(members).sort()).toEqual([
    "Application.cultureInfo",
    "ApplicationData.cultureInfo",
    "ApplicationData.decimalSeparator",
    "CultureInfoData.name",
    "Range.getMergedAreasOrNullObject",
    "Range.left",
    "Range.top",
    "RangeData.hasSpill",
    "RunOptions.mergeUndoGroup",
    "Shape.placement",
    "Table.resize",
    "WorksheetCollection.onColumnSorted",
    "WorksheetCollection.onRowSorted",
  ]);
});

test("a member from a later requirement set would be detected", () => {
  const source = "declare const range: Excel.Range; range.getDirectPrecedents(); const { hasSpill } = range;";
  expect(beyond(membersIn(["late.ts"], { "late.ts": source }))).toEqual([
    "Range.getDirectPrecedents",
    "Range.hasSpill",
  ]);
});
