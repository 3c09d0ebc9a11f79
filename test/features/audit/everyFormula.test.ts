import { audit } from "../../../src/features/audit/audit";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { planOf, workbookFor } from "../../../src/features/template/template";
import { sheetNamed } from "../../../src/workbook/model/book";
import { cellsOf } from "../../support/books";
import { copyOf, located, where } from "../../support/edits";

const ALTERATIONS = [
  ({ formula, value }) => [{ formula: `${formula}&""`, value }, "changed formula"],
  ({ value }) => [{ value }, "overtyped formula"],
  ({ formula }) => [{ formula: `(${formula})*2`, value: 12_345 }, "changed formula"],
];

/** One formula in this many is altered at a time, so the rest can reveal false alarms. A prime spreads them over rows and columns. */
const SPACING = 3;

describe.each(["add-in", "plain"])(
  "in the %s edition the audit names the altered formulas and no others",
  (edition) => {
    const book = workbookFor(ASTRONEF, edition);
    const formulas = cellsOf(book).filter(({ cell }) => cell.formula && !cell.style.unlocked);

    function expectNamed(chosen, firstAlteration = 0) {
      const copy = copyOf(book);
      const expected = chosen.map(({ sheet, address, cell }, index) => {
        // A spare row of a list may be empty, so there a formula only counts as overtyped if it has a number.
        const value = planOf(sheet).cells[address].listed && cell.value === "" ? 0 : cell.value;
        const [altered, kind] = ALTERATIONS[(firstAlteration + index) % ALTERATIONS.length]({ ...cell, value });
        sheetNamed(copy, sheet).cells[address] = altered;
        return `${sheet}!${address} ${kind}`;
      });
      expect(expected).not.toEqual([]);
      expect(located(audit(copy)).sort()).toEqual(expected.sort());
    }

    test.each([...Array(SPACING).keys()])(`one in ${SPACING}, from number %d`, (first) =>
      expectNamed(formulas.filter((_, index) => index % SPACING === first)),
    );

    // With many problems, one of them could hide the false alarms that another causes.
    test("only the ship's mass, although nearly every result depends on it", () =>
      expectNamed(
        formulas.filter(({ sheet, address }) => `${sheet}!${address}` === where(book, "ShipMass")),
        2,
      ));
  },
);
