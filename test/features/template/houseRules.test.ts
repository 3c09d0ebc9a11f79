import { rulesWith } from "../../../src/features/catalogue/constants";
import { cardOf } from "../../../src/features/handouts/rules/cardContents";
import { bodyNote } from "../../../src/features/ship/rules/bands";
import { COUNTED_PARTS } from "../../../src/features/ship/rules/components";
import { designOf, ENGINE_MAKE, HULL } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { shipNameOf } from "../../../src/features/ship/sheets/shipNames";
import { ALL_CONSTANTS, CALLS } from "../../../src/features/template/allGames";
import { GAMES } from "../../../src/features/template/games";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { fly } from "../../../src/features/travel/rules/itinerary";
import { journey } from "../../../src/features/travel/rules/journey";
import { PLACE } from "../../../src/features/travel/rules/places";
import { rulesWith as etherRulesWith } from "../../../src/games/ether/rules/constants";
import { ETHER_PORT, etherSpeedNeeded } from "../../../src/games/ether/rules/flyer";
import { nameOf, outOfOrder, rowsOf } from "../../../src/lib/rules/constants";
import { Calculator } from "../../../src/workbook/formula/calculator";
import { callsOurs, nodesOf, ourCall, treeOf } from "../../../src/workbook/formula/syntax";
import { agree, cellsOf } from "../../support/books";
import { nudged } from "../../support/designs";
import { overlaid, typed } from "../../support/edits";
import { call } from "../../support/functions";
import { tourOf, withTour } from "../../support/tours";

const EDITIONS = ["plain", "add-in"].map((edition) => filledTemplate(edition, designEntries(ASTRONEF)));

const CARD = cellsOf(EDITIONS[0]).filter(({ sheet }) => sheet === "Card");
const rowUnder = (title) => Number(CARD.find(({ cell }) => cell.value === title).address.slice(1)) + 1;

/** A scenario is what to type in, and what the rules say the named cells should then show. */
const shipScenario = (design) => ({
  entries: designEntries(design),
  expected(house) {
    const { warnings, ...results } = shipResult(design, rulesWith(house));
    return {
      ...Object.fromEntries(Object.entries(results).map(([key, value]) => [shipNameOf(key), value])),
      Warnings: warnings.join(" ") || "None.",
      LightWarning: bodyNote(results.mass, rulesWith(house)) ?? "",
    };
  },
});

/** With every gun, these are the Card sheet's lines for their seals and ammunition. */
const cardScenario = (design) => ({
  entries: designEntries(design),
  expected(houseRules) {
    const { difficulties, guns, stores } = cardOf({ ...design, houseRules });
    return Object.fromEntries([
      ...difficulties.map(([, value], line) => [`Card!B${rowUnder("Difficulties") + line}`, Number(value)]),
      ...guns.map(({ vacuum }, line) => [`Card!G${rowUnder("Guns") + line}`, vacuum]),
      ...stores.map(({ boxes }, line) => [
        `Card!B${rowUnder("To tick off") + line}`,
        "□"
          .repeat(boxes)
          .match(/.{1,5}/g)
          .join(" "),
      ]),
    ]);
  },
});

const itineraryScenario = (tour) => ({
  entries: designEntries(ASTRONEF),
  tour,
  expected: (house) => ({ ItineraryProfit: fly(ASTRONEF, tour, rulesWith(house))[0].moneyLeft }),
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
    expected: (house) => ({
      JourneyDays: journey({ from: "Earth", to, acceleration: 0.5, degrees: 0 }, rulesWith(house)).days,
    }),
  })),
  itineraryScenario(
    tourOf("1909-09-24", [
      { to: "Moon", stay: 1, firstClass: 1, secondClass: 1, thirdClass: 1, fourthClass: 1, freight: 1 },
    ]),
  ),
  cardScenario(designOf({ ...ASTRONEF, ...oneOfEach, year: 1920 })),
  {
    entries: designEntries(ASTRONEF),
    expected: (house) =>
      Object.fromEntries(
        ETHER_PORT.options.map(({ value }) => [
          nameOf(value, "needs"),
          etherSpeedNeeded("Earth", value, etherRulesWith(house)),
        ]),
      ),
  },
].map((scenario) => ({ ...scenario, usual: JSON.stringify(scenario.expected({})) }));

/** A change to the constant, and a scenario in which the rules say it matters. */
function scenarioFor(constant) {
  for (const value of [nudged(constant), constant.value + 30, constant.value * 2, constant.value * 100].filter(
    (each) => constant.kind.read(each) !== undefined && !outOfOrder(ALL_CONSTANTS, { [constant.name]: each }),
  )) {
    const house = { [constant.name]: value };
    const scenario = SCENARIOS.find(({ expected, usual }) => JSON.stringify(expected(house)) !== usual);
    if (scenario)
      return { ...scenario, entries: { ...scenario.entries, ...house }, expected: scenario.expected(house) };
  }
  throw new Error(`${constant.name} changes no result.`);
}

const CALLING = cellsOf(EDITIONS[1])
  .filter(({ cell }) => callsOurs(cell.formula ?? ""))
  .map(({ sheet, address, cell }) => ({
    sheet,
    address,
    formula: cell.formula,
    node: nodesOf(treeOf(cell.formula)).find(ourCall),
  }));

// The helpers' constants are tested with their helpers, and the refund with refits.
test.each(
  GAMES.flatMap(({ constants }) => constants.tables ?? [])
    .flatMap(rowsOf)
    .flat()
    .filter(({ name }) => name !== "RefitRefund"),
)("changing $name changes the results, equally in both editions", (constant) => {
  const { entries, tour, expected } = scenarioFor(constant);
  const [plain, addIn] = EDITIONS.map(
    (book) => new Calculator(overlaid(tour ? withTour(book, tour) : book, typed(entries)), CALLS),
  );
  for (const calculator of [plain, addIn]) {
    expect(
      Object.entries(expected).filter(([name, value]) => !agree(calculator.evaluate(treeOf(name), ""), value)),
    ).toEqual([]);
    expect(calculator.evaluate(treeOf("HouseRuleCount+EtherRulesChanged"), "")).toBe(1);
  }

  // The calculator uses plain formulas, so also call the built functions that are given this constant.
  for (const { sheet, address, node } of CALLING.filter(({ formula }) => formula.includes(constant.name))) {
    const answer = call(
      ourCall(node),
      ...node.arguments.map((argument) => argument && addIn.evaluate(argument, sheet, address)),
    );
    const plainFormula = addIn.evaluate(node, sheet, address);
    if (!agree(answer, plainFormula)) expect([address, answer]).toEqual([address, plainFormula]);
  }
});
