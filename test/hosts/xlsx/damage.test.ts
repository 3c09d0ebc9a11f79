import fc from "fast-check";
import { lossesIn } from "../../../src/hosts/xlsx/losses";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import * as strings from "../../../src/hosts/xlsx/strings";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { InputError } from "../../../src/lib/fields/kinds";
import { withParts } from "../../support/files";

const small = () =>
  writeXlsx({
    sheets: [
      {
        name: "S",
        cells: { A1: { value: "a", style: { bold: true } }, B1: { value: 2 }, B2: { formula: "B1*2", value: 4 } },
        widths: [20],
        merges: ["C1:D1"],
        validations: [{ range: "B1", message: "No", whole: true, min: 0, max: 9 }],
        highlights: [{ range: "A1", formula: "B1>1", colour: "#000000", fill: "#FF0000" }],
        print: { area: "A1:D9", landscape: false, breaks: [5] },
      },
    ],
    names: [{ name: "Two", refersTo: "S!$B$1" }],
  });

test("a bug in our code is not reported as file damage", async () => {
  const [bytes, bug] = [await small(), new TypeError("ours")];
  const spy = jest.spyOn(strings, "sharedStrings").mockImplementation(() => () => {
    throw bug;
  });
  await expect(readXlsx(bytes, { looks: true }).finally(() => spy.mockRestore())).rejects.toBe(bug);
});

test.each(["S!#REF!", "'Tom's ship'!$A$1:$B$2", "S!$A:$C", "OFFSET(S!$A$1,0,0,3,3)"])(
  "a print area of %s is not damage",
  async (area) => {
    const bytes = withParts(await small(), { "xl/workbook.xml": (xml) => xml.replace("S!$A$1:$D$9", () => area) });
    const book = await readXlsx(bytes, { looks: true });
    expect(book.sheets[0].cells.B1.value).toBe(2);
    expect(await lossesIn(bytes, book)).toEqual(area === "S!$A:$C" ? [] : ["1 page break", "1 print area or title"]);
  },
);

test("file damage is not reported as a bug: a corrupted file is read, or refused with a message", async () => {
  const bytes = await small();
  const PARTS = ["workbook.xml", "_rels/workbook.xml.rels", "styles.xml", "sharedStrings.xml", "worksheets/sheet1.xml"];
  const corrupt = (pattern, by) => (at) => (xml) => {
    const found = [...xml.matchAll(pattern)];
    const { index, 0: text } = found[at % found.length];
    return xml.slice(0, index) + by + xml.slice(index + text.length);
  };
  const ways = [
    () => null,
    (at) => (xml) => xml.slice(0, at % xml.length),
    corrupt(/ [\w:]+="[^"]*"/g, ""),
    corrupt(/"[^"]*"/g, '"?"'),
    corrupt(/<[^>]*>/g, ""),
    corrupt(/<(\w+)[^>]*>.*?<\/\1>|<[^>]*\/>/g, ""),
  ];
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...PARTS), fc.constantFrom(...ways), fc.nat(5000), async (part, way, at) => {
      try {
        await readXlsx(withParts(bytes, { [`xl/${part}`]: way(at) }), { looks: true });
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add("refused");
      }
    }),
    { seed: 1889, numRuns: 400 },
  );
  expect([...outcomes].sort()).toEqual(["read", "refused"]);
});
