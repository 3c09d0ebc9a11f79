import { fitWords } from "../../src/workbook/layout/fitWords";

const WORDS = { value: "a whole number from 0 to 100", style: { size: 11 } };
const fitted = (cells) =>
  fitWords({ cells, widths: [10, 10, 10, 10], heights: { 1: 12, 5: 12 }, merges: [], print: { area: "A1:B2" } });

test("words that would be cut off get a wider column beside the page, and a taller row under it", () => {
  const { widths, heights, cells } = fitted({ C1: WORDS, D1: { value: 1 }, A5: WORDS, B5: { formula: "1" } });
  // 28 letters. At ten to a line: "a whole", "number", "from 0 to" and "100".
  expect([widths, heights, cells.A5.style.wrap]).toEqual([[10, 10, 28, 10], { 1: 12, 5: 49 }, true]);
});

test("words with room to run on, and those on the printed page, are left alone", () => {
  const { widths, heights } = fitted({ A1: WORDS, B1: { value: 1 }, A5: WORDS });
  expect([widths, heights]).toEqual([[10, 10, 10, 10], { 1: 12, 5: 12 }]);
});
