/** The calculator's short cuts, which must give what the long way gives. */
import fc from "fast-check";
import { Calculator } from "../../../src/workbook/formula/calculator";

function results(entries, ...addresses) {
  const cellFor = (entry) => (entry?.[0] === "=" ? { formula: entry.slice(1) } : { value: entry });
  const cells = Object.fromEntries(Object.entries(entries).map(([address, entry]) => [address, cellFor(entry)]));
  const sheet = { name: "S", cells };
  const calculator = new Calculator({ sheets: [sheet], names: [] }, new Map());
  return addresses.map((address) => calculator.valueAt(sheet, address));
}

test.each([
  ["its own row", "=A1*2", "=A2*2", [20, 60]],
  ["the same cell", "=A1*2", "=A1*2", [20, 20]],
  ["a range that grows", "=SUM(A$1:A1)", "=SUM(A$1:A2)", [10, 40]],
  ["the next row, and then its own", "=A2", "=A2", [30, 30]],
  ["text that looks like an address", '="A1"', '="A2"', ["A1", "A2"]],
  ["a number that looks like one", "=1E1", "=1E2", [10, 100]],
])("two rows whose formulas have %s", (_, B1, B2, expected) =>
  expect(results({ A1: 10, A2: 30, B1, B2 }, "B1", "B2")).toEqual(expected),
);

describe("a conditional SUMPRODUCT", () => {
  const SHORT = "=SUMPRODUCT((A1:A4=D1)*(B1:B4>=D2),C1:C4)";

  test("adds the rows that meet every condition", () => {
    const cells = { A1: "x", A2: "X", A3: "y", A4: "x", B1: 1, B2: 2, B3: 3, B4: 4, C1: 1, C2: 20, C3: 300, C4: 4000 };
    expect(results({ ...cells, D1: "x", D2: 2, E1: SHORT }, "E1")).toEqual([4020]);
  });

  test("gives what multiplying every row gives, with blanks, text and errors", () => {
    const entry = fc.constantFrom(undefined, 0, 1, 1, 2, 2.5, "", "x", "1", true, "=NA()");
    const addresses = [..."ABC"].flatMap((column) => [1, 2, 3, 4].map((row) => column + row)).concat("D1", "D2");
    const long = {
      E2: SHORT.replace("(A1", "1*(A1"),
      F1: "=SUMPRODUCT(--(A1:A4=D1),C1:C4)",
      F2: "=SUMPRODUCT(1*(A1:A4=D1),C1:C4)",
    };
    fc.assert(
      fc.property(fc.record(Object.fromEntries(addresses.map((each) => [each, entry]))), (cells) => {
        const [a, b, c, d] = results({ ...cells, E1: SHORT, ...long }, "E1", "E2", "F1", "F2");
        expect([a, c]).toEqual([b, d]);
      }),
      { numRuns: 1000, seed: 1 },
    );
  });
});
