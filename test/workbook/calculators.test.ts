import fc from "fast-check";
import { BOOK } from "../../src/rules/book";
import { fill } from "../../src/rules/kinds";
import { BACKGROUND_FIELDS, TRAITS } from "../../src/rules/prism/background";
import { unnoted } from "../../src/rules/working";
import { COMBINATION, inventionAnswers } from "../../src/workbook/calculators/invention";
import { CONVERSIONS, reckonBackground } from "../../src/workbook/calculators/prism";
import { anyValues, expectLive } from "../support/calculators";

describe("an answer's live formula gives that answer", () => {
  test.each([COMBINATION, ...CONVERSIONS])("$title", ({ fields, initial, reckon }) => {
    expect(
      reckon(
        fill(fields, (key) => initial[key]),
        BOOK,
        unnoted,
      ).answers,
    ).not.toEqual([]);
    fc.assert(fc.property(anyValues(fields, initial), (values) => expectLive(reckon(values, BOOK, unnoted).answers)));
  });

  test("an invention", () => {
    const engine = { research: 10, success: -1, theory: 11, effort: 26, collaborator: 13, base: 6, adjustment: -1 };
    for (const halve of [true, false]) expectLive(inventionAnswers(engine, 12, halve));
    expect(inventionAnswers(engine, 12, true)).toHaveLength(6);
  });

  test("a background", () => {
    fc.assert(
      fc.property(anyValues(BACKGROUND_FIELDS, { wealth: 10 }), (values) =>
        expectLive(reckonBackground({ ...values, wealth: 10 }, TRAITS, 8, unnoted).answers),
      ),
    );
  });
});
