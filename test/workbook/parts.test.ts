import fc from "fast-check";
import { joined, sliced } from "../../src/workbook/edits/parts";
import { remembering } from "../../src/workbook/edits/remembering";
import { areaOf, gridOf, sizeOf } from "../../src/workbook/model/address";

const small = fc.integer({ min: 0, max: 5 });
const anyArea = fc
  .tuple(small, small, small, small)
  .map(([top, left, down, across]) => ({ top, left, bottom: top + down, right: left + across }));
const cellsOf = (areas) => areas.flatMap((area) => gridOf(area).flat()).sort();

test("joining areas keeps their cells, and makes one block of a block's cells", () => {
  for (const areas of fc.sample(fc.array(anyArea, { minLength: 1 }), { numRuns: 100, seed: 1889 })) {
    expect(new Set(cellsOf(joined(areas)))).toEqual(new Set(cellsOf(areas)));
    const singles = sliced(areas[0], 1).flatMap((row) => sliced(row, 1));
    expect(joined(singles.toReversed())).toEqual([areas[0]]);
  }
  expect(joined(["B2", "A1:C3", "A2:B2"].map(areaOf))).toEqual([areaOf("A1:C3")]);
});

test("slicing an area gives each cell once, in bands no larger than asked or than one row", () => {
  for (const [area, most] of fc.sample(fc.tuple(anyArea, fc.integer({ min: 1, max: 20 })), {
    numRuns: 100,
    seed: 1900,
  })) {
    const bands = sliced(area, most);
    expect(cellsOf(bands)).toEqual(cellsOf([area]));
    expect(bands.filter((band) => sizeOf(band) > most && band.top < band.bottom)).toEqual([]);
  }
});

describe("cached work", () => {
  const sheet = (name, value) => ({ name, cells: { A1: { value } } });
  const book = { sheets: [sheet("Fleet", 1), sheet("Ship", 2)], names: [], activeSheet: "Ship" };
  const [fleet, ship] = book.sheets;

  test("is done again only when something that it used has changed", () => {
    const work = jest.fn(({ sheets }) => sheets[0].cells.A1.value);
    const read = remembering(work);
    const steps = [
      book,
      { ...book, sheets: [fleet, sheet("Ship", 3)], activeSheet: "Fleet" },
      { ...book, sheets: [sheet("Fleet", 4), ship] },
      book,
      { ...book, names: [] },
      { ...book, sheets: [ship, fleet] },
    ];
    expect(steps.map((each) => `${read(each)} after ${work.mock.calls.length}`)).toEqual([
      "1 after 1",
      "1 after 1",
      "4 after 2",
      "1 after 3",
      "1 after 4",
      "2 after 5",
    ]);
  });

  test("that reads a sheet later gets the sheet's current contents", () => {
    const read = remembering((open) => () => open.sheets[1].cells.A1.value);
    read(book);
    const withShip = (value) => ({ ...book, sheets: [fleet, sheet("Ship", value)] });
    expect([read(withShip(3))(), read(withShip(4))()]).toEqual([3, 4]);
  });
});
