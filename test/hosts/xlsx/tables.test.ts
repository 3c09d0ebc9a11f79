import { strFromU8, unzipSync } from "fflate";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { lossesIn } from "../../../src/hosts/xlsx/losses";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { areaOf, gridOf, overlap } from "../../../src/workbook/model/address";
import { isEmpty, sameName, sheetNamed } from "../../../src/workbook/model/book";
import { calculatedColumn } from "../../../src/workbook/model/calculatedColumn";
import { tablesIn } from "../../../src/workbook/model/tables";
import { stores } from "../../support/stores";

const TABLE = "xl/tables/table1.xml";
const partsOf = async (book) =>
  Object.fromEntries(Object.entries(unzipSync(await writeXlsx(book))).map(([path, part]) => [path, strFromU8(part)]));

describe.each(["add-in", "plain"])("in the %s edition", (edition) => {
  const book = workbookFor(ASTRONEF, edition);

  test("every Table is one that Excel would take as it is", () => {
    const faults = tablesIn(book).flatMap(({ name, sheet, area, body }) => {
      const { cells, merges = [], filter } = sheetNamed(book, sheet);
      const cellsIn = (part) => gridOf({ ...area, ...part }).flatMap((row) => row.map((address) => cells[address]));
      const headings = cellsIn({ bottom: area.top });
      const isMixed = (left) => {
        const column = gridOf({ ...body, left, right: left }).map(([address]) => ({ ...cells[address], address }));
        return column.some(({ formula }) => formula?.includes("[")) && !calculatedColumn(column)?.isInEveryCell;
      };
      const edge = [
        { top: area.bottom + 1, bottom: area.bottom + 1 },
        { left: area.right + 1, right: area.right + 1 },
      ];
      const checks = {
        "a heading is not text": headings.some(
          (cell) => cell?.formula || typeof cell?.value !== "string" || isEmpty(cell),
        ),
        "two headings are alike":
          new Set(headings.map((cell) => String(cell?.value).toLowerCase())).size < headings.length,
        "it has merged cells or a filter": merges.concat(filter ?? []).some((range) => overlap(areaOf(range), area)),
        "its name is in use": book.names.filter((each) => sameName(each.name, name)).length > 1,
        // The pane must write such a formula after the Table is made, and Excel may then copy it down the column.
        "a structured reference is in only part of a column": headings.some((_, at) => isMixed(area.left + at)),
        "it would grow over a neighbour": !edge.flatMap(cellsIn).every(isEmpty),
      };
      return Object.keys(checks).flatMap((fault) => (checks[fault] ? `${name}: ${fault}` : []));
    });
    expect(faults).toEqual([]);
  });

  test("the file has only the spellings that its format allows", async () => {
    const xml = Object.values(await partsOf(book)).join("");
    const textsOf = (tags) =>
      [...xml.matchAll(new RegExp(`<(?:${tags})(?: [^>]*)?>([^<]*)`, "g"))].map(([, text]) =>
        text.replace(/&quot;/g, '"').replace(/"[^"]*"/g, ""),
      );
    const NEWER = /(?<![\w.])(IFS|SWITCH|TEXTJOIN|M..IFS|FORMULATEXT|CONCAT|IFNA|ISFORMULA|XOR|DAYS|UNICHAR)\(/;
    const inCells = textsOf("f|calculatedColumnFormula");
    expect(inCells.length).toBeGreaterThan(1000);
    expect(inCells.filter((text) => /\[@|(^|[^\w[,:])\[/.test(text) || NEWER.test(text))).toEqual([]);
    // A highlight or a validation cannot refer to a Table.
    expect(textsOf("formula[12]?|definedName").filter((text) => text.includes("[") || NEWER.test(text))).toEqual([]);
  });
});

test("a new row gets its column's formula and format", async () => {
  const parts = await partsOf(stores());
  expect(parts[TABLE]).toContain(
    'name="Cost"><calculatedColumnFormula>Stores[[#This Row],[Count]]*Stores[[#This Row],[Unit price]]</calculatedColumnFormula>',
  );
  const [, id] = /name="Unit price" dataDxfId="(\d+)"><\/tableColumn>/.exec(parts[TABLE]);
  const formats = parts["xl/styles.xml"].match(/<dxf>.*?<\/dxf>/g);
  expect(formats[id]).toMatch(/formatCode="£0".*FFFFFFEE/);
  expect(parts["xl/styles.xml"]).toContain(`<dxfs count="${formats.length}">`);
  expect((await readXlsx(await writeXlsx(stores()), { looks: true })).sheets[0].highlights).toEqual(
    stores().sheets[0].highlights,
  );
});

test("a formula with addresses that is filled down is its column's formula too", async () => {
  const cells = { D3: { value: 6 }, D4: { formula: "B4*$C$3" }, D5: { formula: "B5*$C$3" } };
  expect((await partsOf(stores(cells)))[TABLE]).toContain("<calculatedColumnFormula>B3*$C$3<");
});

test("what Excel forbids in a Table is put right", async () => {
  const book = stores({ A2: { value: 1889 }, B2: {}, C2: { formula: '"cost"', value: "cost" } });
  Object.assign(book.sheets[0], { merges: ["A3:B3", "A9:B9"], filter: "A2:D5" });
  const headings = ["1889", "Column1", "cost", "Cost2"];
  expect((await partsOf(book))[TABLE].match(/(?<=<tableColumn id="\d" name=")[^"]*/g)).toEqual(headings);
  const [{ cells, merges, filter }] = (await readXlsx(await writeXlsx(book), { looks: true })).sheets;
  expect([cells.A2, cells.B2, cells.C2, cells.D2]).toEqual(headings.map((value) => ({ value })));
  expect([merges, filter]).toEqual([["A9:B9"], undefined]);
});

test("a row of totals is kept", async () => {
  const book = stores({ A6: { value: "Total" }, D6: { formula: "SUBTOTAL(109,[Cost])" } });
  book.names = [{ name: "Stores", refersTo: "Hold!$A$2:$D$6", table: { hasTotals: true } }];
  expect((await partsOf(book))[TABLE]).toMatch(
    /<autoFilter ref="A2:D5"\/>.*totalsRowLabel="Total".*<totalsRowFormula>SUBTOTAL\(109,Stores\[Cost\]\)</,
  );
  const bytes = await writeXlsx(book);
  const read = await readXlsx(bytes, { looks: true });
  expect([read.names, await lossesIn(bytes, read)]).toEqual([book.names, []]);
});

test("a print area of whole columns is spelt as Excel spells it", async () => {
  const print = { area: "A1:D1048576", landscape: false, breaks: [], headings: 2 };
  const book = { sheets: [{ name: "Hold", cells: {}, print }], names: [] };
  expect((await partsOf(book))["xl/workbook.xml"]).toContain(">Hold!$A:$D<");
  expect((await readXlsx(await writeXlsx(book), { looks: true })).sheets[0].print).toEqual(print);
});
