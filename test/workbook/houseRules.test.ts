import { BOOK, rulesWith, SHEET_GROUPS } from "../../src/rules/book";
import { ETHER_PORT, etherSpeedNeeded } from "../../src/rules/ether/flyer";
import { nameOf, rowsOf } from "../../src/rules/figures";
import { COUNTED_PARTS } from "../../src/rules/ship/components";
import { designOf, ENGINE_MAKE, HULL } from "../../src/rules/ship/design";
import { shipResult } from "../../src/rules/ship/result";
import { ASTRONEF, SAMPLES } from "../../src/rules/ship/samples";
import { journey, PLACE } from "../../src/rules/travel/journey";
import { Calculator } from "../../src/workbook/formula/calculator";
import { callsOurs, nodesOf, ourCall, treeOf } from "../../src/workbook/formula/syntax";
import { shipNameOf } from "../../src/workbook/shipNames";
import { designEntries, filledTemplate } from "../../src/workbook/template";
import { agree } from "../support/books";
import { nudged } from "../support/designs";
import { call } from "../support/functions";

/** A scenario is what to type in, and what the rules say the named cells should then show. */
const shipScenario = (design) => ({
  entries: designEntries(design),
  expected(rules) {
    const { warnings, ...figures } = shipResult(design, rules);
    return {
      ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [shipNameOf(key), value])),
      Warnings: warnings.join(" ") || "None.",
    };
  },
});

const oneOfEach = Object.fromEntries(Object.keys(COUNTED_PARTS).map((key) => [key, 1]));
const SCENARIOS = [
  ...SAMPLES.map(({ design }) => shipScenario(design)),
  ...[0, 1, 2, 3, 4, 5].map((turn) =>
    shipScenario(
      designOf({
        ...ASTRONEF,
        ...oneOfEach,
        year: 1920,
        people: 25,
        supplyWeeks: 1,
        cargoTons: 5,
        navigationEngine: turn,
        armoured: true,
        hull: HULL.options[turn % 3].value,
        engineMake: ENGINE_MAKE.options[turn % 4].value,
        radio: ["short", "long"][turn % 2],
        controlRoom: ["civilian", "military"][turn % 2],
      }),
    ),
  ),
  ...PLACE.options.map(({ value: to }) => ({
    entries: { ...designEntries(ASTRONEF), TravelTo: to },
    expected: (rules) => ({ JourneyDays: journey({ from: "Earth", to, acceleration: 0.5, degrees: 0 }, rules).days }),
  })),
  {
    entries: designEntries(ASTRONEF),
    expected: (rules) =>
      Object.fromEntries(
        ETHER_PORT.options.map(({ value }) => [nameOf(value, "needs"), etherSpeedNeeded("Earth", value, rules)]),
      ),
  },
];

/** A change to the figure, and a scenario in which the rules say it matters. */
function telling(figure) {
  for (const value of [nudged(figure), figure.value + 30, figure.value * 100].filter(
    (each) => figure.kind.read(each) !== undefined,
  )) {
    const rules = rulesWith({ [figure.name]: value });
    const scenario = SCENARIOS.find(
      ({ expected }) => JSON.stringify(expected(rules)) !== JSON.stringify(expected(BOOK)),
    );
    if (scenario) return { entries: { ...scenario.entries, [figure.name]: value }, expected: scenario.expected(rules) };
  }
  throw new Error(`${figure.name} changes no result.`);
}

// The helpers' figures are tested with their helpers.
test.each(SHEET_GROUPS.flatMap(rowsOf).flat())(
  "changing $name changes the results, equally in both editions",
  (figure) => {
    const { entries, expected } = telling(figure);
    const [plain, addIn] = ["plain", "add-in"].map((edition) => new Calculator(filledTemplate(edition, entries)));
    for (const calculator of [plain, addIn]) {
      expect(
        Object.entries(expected).filter(([name, value]) => !agree(calculator.evaluate(treeOf(name), ""), value)),
      ).toEqual([]);
      expect(calculator.evaluate(treeOf("HouseRuleCount"), "")).toBe(1);
    }

    // The calculator uses twins, so put the add-in's own arguments to the built functions as well.
    // The ledger uses none of these figures, and has a test of its own.
    for (const sheet of addIn.names.book.sheets.filter(({ name }) => name !== "Inventions")) {
      for (const [address, { formula }] of Object.entries(sheet.cells).filter(([, cell]) =>
        callsOurs(cell.formula ?? ""),
      )) {
        const node = nodesOf(treeOf(formula)).find(ourCall);
        const answer = call(ourCall(node), ...node.arguments.map((argument) => addIn.evaluate(argument, sheet.name)));
        const twin = plain.valueAt(plain.names.target(address, sheet.name).sheet, address);
        if (!agree(answer, twin)) expect([address, answer]).toEqual([address, twin]);
      }
    }
  },
);
