import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { audit } from "../../../src/features/audit/audit";
import { Explainer } from "../../../src/features/audit/explain";
import { isFault } from "../../../src/features/audit/findings";
import { restoreFindings } from "../../../src/features/audit/restore";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { shipResult } from "../../../src/features/ship/rules/result";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { foldersOf, GAMES } from "../../../src/features/template/games";
import { openWorkbook } from "../../../src/features/template/open";
import { filledTemplate, template, templateOf } from "../../../src/features/template/template";
import { WORKBOOK_FORMAT } from "../../../src/lib/versions";
import { spotNamed } from "../../../src/workbook/edits/change";
import FORMAT_1 from "../../../src/workbook/formats/format-1.json";
import FORMAT_2 from "../../../src/workbook/formats/format-2.json";
import { freeze, thaw } from "../../../src/workbook/formats/frozen";
import { visibleSpelling } from "../../../src/workbook/formula/syntax";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf } from "../../support/books";
import { located } from "../../support/edits";
import { LIVED_IN, savedWorkbook } from "../../support/fixtures";
import { inMemory, openWriter } from "../../support/writer";

// Users' workbooks are checked against these. If one has changed, restore it: a new format gets its own file.
const RELEASED = {
  "format-1.json": "05299754404bb16b1c18793e068e8d0b8768f4506fcdc818e101df380842e837",
  "format-2.json": "b189faafb9f3f220412df6c614da5e687c7ca936aeaf7db6fd7ab3e5273314b8",
};

test("no released template has changed, and every format before today's is kept", () => {
  const folder = "src/workbook/formats";
  const digest = (name) =>
    createHash("sha256")
      .update(readFileSync(`${folder}/${name}`))
      .digest("hex");
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  expect(Object.fromEntries(files.map((name) => [name, digest(name)]))).toEqual(RELEASED);
  expect(files.length).toBeGreaterThanOrEqual(WORKBOOK_FORMAT - 1);
});

const asData = ({ format, sheets }) => JSON.parse(JSON.stringify({ format, sheets }));

test("freezing loses nothing of a template, for any choice of games", () => {
  const frozen = freeze(WORKBOOK_FORMAT, { few: template([]), all: template() });
  expect(asData(thaw(frozen, "few"))).toEqual(asData(template([])));
  expect(asData(thaw(frozen, "all"))).toEqual(asData(template()));
});

test("a template has no function that freezing would drop, except the reading functions of a kind", () => {
  const keys = new Set();
  JSON.stringify(template(), (key, value) => (typeof value === "function" && keys.add(key), value));
  expect([...keys]).toEqual(["read", "respelled"]);
});

test.each([
  [1, "add-in", "add-in", GAMES],
  [1, "plain", "plain", GAMES],
  [2, "add-in", "add-in", GAMES],
  [2, "plain", "plain", GAMES],
  [2, "futures-only", "plain", []],
])(
  "format %d's frozen template has the formulas and names of that release's %s file",
  async (format, name, edition, games) => {
    const formulas = (book) =>
      cellsOf(book)
        .flatMap(({ sheet, address, cell }) =>
          cell.formula ? `${sheet}!${address}=${visibleSpelling(cell.formula)}` : [],
        )
        .sort();
    const frozen = templateOf(thaw([FORMAT_1, FORMAT_2][format - 1], foldersOf(games)));
    const [saved, kept] = [await savedWorkbook(name, { format }), filledTemplate(edition, {}, frozen)];
    expect(formulas(kept)).toEqual(formulas(saved));
    expect(kept.names).toEqual(saved.names);
  },
);

describe.each(LIVED_IN)("%s, unchanged", (name) => {
  test("opens as format 1, with or without its About sheet, and passes the audit", async () => {
    const { book, format, template: made } = await openWorkbook(await savedWorkbook(name));
    expect([format, located(audit(book, made).filter(isFault))]).toEqual([1, []]);
    expect((await openWorkbook({ ...book, sheets: book.sheets.slice(1) })).format).toBe(1);
  });

  test("gives its ships and its Fleet at the first release's prices", async () => {
    const book = await savedWorkbook(name);
    const price = (design) => Math.round(shipResult(design).totalCost);
    expect(["Flagship", "Second ship", "Stella"].map((sheet) => price(readDesign(book, sheet)))).toEqual([
      210_933, 201_350, 6_903_364,
    ]);
    expect(readFleet(book).ships.map(({ design }) => price(design))).toEqual([
      179_638, 188_406, 661_615, 1_132_669, 1_391_777, 761_021, 6_903_364, 210_933, 11_414, 13_897, 16_803, 20_127,
      23_871, 28_393,
    ]);
  });
});

test("format 1 is explained and restored by its own formulas, with no upgrade", async () => {
  const { book, template: made } = await openWorkbook(await savedWorkbook("overtyped"));
  const role = (name) => new Explainer(book, made).explain(spotNamed(new Names(book), name)).role;
  expect(located(audit(book, made))).toEqual(["Ship!J49 overtyped formula", "Ship!J61 changed formula"]);
  expect(["HullCost", "TotalCost"].map(role)).toEqual(["changed formula", "template formula"]);

  const { write } = await openWriter(inMemory(book));
  await write((shown) => restoreFindings(shown, isFault, made));
  const originalNames = new Names(await savedWorkbook("plain"));
  for (const name of ["HullCost", "MonthlyCost"])
    expect(new Names(book).cell(name).formula).toBe(originalNames.cell(name).formula);
});
