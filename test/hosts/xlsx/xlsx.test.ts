import { DOMParser } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { template, workbookFor } from "../../../src/features/template/template";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { callsOurs, visibleSpelling } from "../../../src/workbook/formula/syntax";
import { areaOf, overlap } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { asShown, tableAt } from "../../../src/workbook/model/tables";
import { cellsOf } from "../../support/books";
import { AWKWARD_NAMES } from "../../support/designs";
import { foreignParts, zipped } from "../../support/foreign";

const files = {};
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));
const sheetsXml = (edition) =>
  Object.entries(partsOf(files[edition]))
    .filter(([path]) => path.includes("worksheets/sheet"))
    .map(([, xml]) => xml);

beforeAll(async () => {
  for (const edition of ["add-in", "plain"]) files[edition] = await writeXlsx(workbookFor(ASTRONEF, edition));
});

describe("the add-in edition is stored as Excel stores it", () => {
  test("each call is under its prefixed name, with its result, and outside a Table is a one-cell dynamic array", () => {
    const xml = sheetsXml("add-in").join("");
    const calling = xml.match(/<c [^>]*><f[^>]*>[^<]*_xldudf_.*?<\/c>/g);
    const book = workbookFor(ASTRONEF, "add-in");
    const calls = cellsOf(book).filter(({ cell }) => callsOurs(cell.formula ?? ""));
    const arrays = calling.filter((cell) =>
      /^<c r="(\w+)"[^>]* cm="1"><f t="array" ref="\1">[^<]+<\/f><v>[^<]*<\/v><\/c>$/.test(cell),
    );
    const ordinary = calling.filter((cell) => /^<c (?![^>]*cm=)[^>]*><f>[^<]+<\/f><v>[^<]*<\/v><\/c>$/.test(cell));
    const inTables = calls.filter((spot) => tableAt(book, spot)).length;
    expect([arrays.length, ordinary.length]).toEqual([calls.length - inTables, inTables]);
    expect(Math.min(arrays.length, ordinary.length)).toBeGreaterThan(0);
    // Only text can be empty.
    expect(calling.filter((cell) => cell.includes("<v></v>") && !cell.includes('t="str"'))).toEqual([]);
    // FORMULATEXT's results spell a call as Excel shows it.
    expect(xml.match(/<f[^<]*ASTRO\./g)).toBeNull();
  });

  test("the array marking is declared, and nothing asks for a recalculation or points at an installation", () => {
    const parts = partsOf(files["add-in"]);
    expect(parts["xl/metadata.xml"]).toContain('name="XLDAPR"');
    expect(parts["[Content_Types].xml"]).toContain('PartName="/xl/metadata.xml"');
    expect(parts["xl/_rels/workbook.xml.rels"]).toContain('Target="metadata.xml"');
    expect(parts["xl/workbook.xml"]).toMatch(/<calcPr calcId="191029"\/>/);
    expect(Object.keys(parts).filter((path) => path.includes("webextension"))).toEqual([]);
  });

  test("no sheet is protected", () => expect(sheetsXml("add-in").join("")).not.toContain("sheetProtection"));
});

test("the plain edition has no call, and all but its tables are locked with no password", async () => {
  expect(sheetsXml("plain").join("")).not.toMatch(/<f[^<]*ASTRO|hashValue|password=| cm=/);
  const open = (await readXlsx(files.plain)).sheets.filter((sheet) => !sheet.protected);
  const withLists = template().sheets.filter(({ name, lists }) => lists.length > 0 && name !== "Rules");
  // A Table cannot grow on a protected sheet. That on the Rules sheet never needs to.
  expect(open.map(({ name }) => name)).toEqual(withLists.map(({ name }) => name));
});

test.each(["add-in", "plain"])(
  "every part of the %s edition is well formed, and every formula has a stored result",
  (edition) => {
    for (const xml of Object.values(partsOf(files[edition]))) {
      const parser = new DOMParser({
        onError: (_, message) => {
          throw new Error(message);
        },
      });
      expect(parser.parseFromString(xml, "text/xml").documentElement).toBeTruthy();
    }
    expect(sheetsXml(edition).join("")).not.toContain("</f></c>");
  },
);

test("validation stops -5 cabins, and hulls are a drop-down", async () => {
  const book = await readXlsx(files.plain, { looks: true });
  const ruleFor = (name) =>
    book.sheets[1].validations.find(({ range }) => overlap(areaOf(range), new Names(book).target(name).area));
  expect(ruleFor("FirstClass")).toMatchObject({ whole: true, min: 0 });
  expect(ruleFor("Hull").list).toEqual(["=HullNames"]);
});

test("a file reads back cell for cell", async () => {
  const written = workbookFor(ASTRONEF, "plain");
  const read = await readXlsx(files.plain);
  const contents = (book) =>
    Object.fromEntries(
      cellsOf(book)
        .filter(({ cell }) => cell.formula ?? cell.value !== undefined)
        .map(({ sheet, address, cell }) => [
          `${sheet}!${address}`,
          [cell.formula && asShown(book, { sheet, address }, visibleSpelling(cell.formula)), cell.value ?? ""],
        ]),
    );
  expect(contents(read)).toEqual(contents(written));
  expect(new Set(read.names)).toEqual(new Set(written.names));
});

test("text stays text", async () => {
  const texts = [...AWKWARD_NAMES, "two\nlines", "bell\u0007"];
  const cells = Object.fromEntries(texts.map((value, row) => [`A${row + 1}`, { value }]));
  expect((await readXlsx(await writeXlsx({ sheets: [{ name: "R&D's", cells }], names: [] }))).sheets[0]).toMatchObject({
    name: "R&D's",
    cells,
  });
});

test("shared formulas shift their addresses but not their names", async () => {
  const parts = unzipSync(
    await writeXlsx({ sheets: [{ name: "S", cells: { A1: { formula: "X" }, A2: { formula: "Y" } } }], names: [] }),
  );
  const xml = strFromU8(parts["xl/worksheets/sheet1.xml"])
    .replace("<f>X</f>", '<f t="shared" ref="A1:A2" si="0">B1*Band1Tons&amp;"C1"</f>')
    .replace("<f>Y</f>", '<f t="shared" si="0"/>');
  const book = await readXlsx(zipSync({ ...parts, "xl/worksheets/sheet1.xml": strToU8(xml) }));
  expect(book.sheets[0].cells.A2.formula).toBe('B2*Band1Tons&"C1"');
});

test.each([
  ["cut short", () => files.plain.slice(0, 5000), "damaged or cut short"],
  ["text", () => strToU8("name,hull"), "not an .xlsx workbook"],
  ["a Lotus file", () => Uint8Array.of(0, 0, 2, 0, 6, 4), "Lotus 1-2-3"],
  ["an .xls", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "old .xls"],
  ["some other zip", () => zipSync({ "content.xml": strToU8("<a/>") }), "save it as .xlsx"],
  ["a zip of rubbish", () => zipped({ ...foreignParts([{}]), "xl/workbook.xml": "<<" }), "damaged"],
  ["too large", () => new Uint8Array(21 * 2 ** 20), "the limit is 20 MB"],
  [
    "too large unpacked",
    () => zipped({ ...foreignParts([{}]), "xl/worksheets/sheet1.xml": new Uint8Array(201 * 2 ** 20) }),
    "200 MB once unpacked",
  ],
])("a file that is %s gives an error message", (_, bytes, message) =>
  expect(readXlsx(bytes())).rejects.toThrow(message),
);

test("a formula's text result comes back as it was stored", async () => {
  const cells = { A1: { formula: "B1", value: "P&O &amp; <b> &lt;" } };
  expect((await readXlsx(await writeXlsx({ sheets: [{ name: "S", cells }], names: [] }))).sheets[0].cells).toEqual(
    cells,
  );
});
