/** The reader's short cuts for long sheets, which must read what the parser would. */
import { readXlsx, XlsxFile } from "../../../src/hosts/xlsx/read";
import { upTo } from "../../../src/lib/maths/numbers";
import { foreignFile } from "../../support/foreign";

const cellsIn = async (rows) => (await readXlsx(foreignFile([{ rows }]))).sheets[0].cells;
const text = (address, words) => `<c r="${address}" t="str"><v>${words}</v></c>`;

test("a row in a comment is not read", async () =>
  expect(await cellsIn(`<row r="1">${text("A1", "a")}<!-- <row r="2">${text("A2", "b")} --></row>`)).toEqual({
    A1: { value: "a" },
  }));

test("plain cells and others may share a row", async () =>
  expect(
    await cellsIn(
      '<row r="1"><c r="B1"><f>1&lt;2&amp;&#34;_x000D_"</f><v>&#55;</v></c><c><v>8</v></c><c r="E1"><v>9</v></c></row>',
    ),
  ).toEqual({ B1: { formula: '1<2&"\r"', value: 7 }, C1: { value: 8 }, E1: { value: 9 } }));

test.each(["a & b", "&nbsp;", "\u0001"])("a plain cell that holds %j is damage", (words) =>
  expect(cellsIn(`<row r="1">${text("A1", words)}</row>`)).rejects.toThrow("damaged"),
);

describe("a sheet of many pieces", () => {
  const words = upTo(20_000).map((row) => `${row} ${"é€🚀".repeat(row % 7)}`);
  const file = foreignFile([{ rows: words.map((each, row) => `<row>${text(`A${row + 1}`, each)}</row>`).join("") }]);
  const expected = words.map((value, row) => [`A${row + 1}`, { value }]);

  test("loses no cell or letter where they join", () =>
    expect(Object.entries(new XlsxFile(file).book.sheets[0].cells)).toEqual(expected));

  test("is damage if it is larger than the zip says, so that the limit holds", () => {
    const lying = Buffer.from(file);
    lying.writeUInt32LE(100_000, lying.lastIndexOf("xl/worksheets/sheet1.xml") - 46 + 24);
    expect(() => new XlsxFile(lying).book.sheets[0].cells).toThrow("damaged");
  });
});
