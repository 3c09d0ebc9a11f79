import { conditionOf } from "../../../src/features/campaign/rules/condition";
import { firstRow, rowOf } from "../../../src/features/campaign/rules/rows";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { astronef, calculate, happened } from "../../support/voyage";

const design = { ...ASTRONEF, enginePairs: 3 };
const inPort = conditionOf(
  [{ ...firstRow(design, { day: 0, place: "Earth", purse: 0 }, USUAL_RULES), day: 0 }],
  "Astronef",
);
const shipIn = (changes) => ({ ...astronef, enginePairs: 3, condition: { ...inPort, ...changes } });

function rowAfter(ship, title, values, ...dice) {
  const [event] = happened(calculate(title, values, { ship }).task, ...dice);
  return rowOf(event, { design, condition: ship.condition }, 0, USUAL_RULES);
}

test("a day lost to navigation is a day in flight", () => {
  // Skill 7 against 7 needs 7. A 10 fails by 3, at 8 hours a point.
  const row = rowAfter(shipIn(), "Navigation", { skill: 7, emergency: 1 }, [5, 5]);
  expect(row).toMatchObject({ days: 1, weeksInFlight: expect.closeTo(1 / 7), charge: expect.closeTo(-1 / 7) });
  expect(row.crystalAge).toBeCloseTo(1 / 30, 2);
});

test("changing a crystal is time in flight, unless the ship is in port", () => {
  const changing = (weeksInFlight) => rowAfter(shipIn({ weeksInFlight }), "Replacing", { count: 1 }, [1, 1], [1, 1]);
  const [aloft, landed] = [changing(2), changing(0)];
  expect(aloft.days).toBeGreaterThan(0);
  expect([aloft.weeksInFlight * 7, aloft.charge * -7]).toEqual(Array(2).fill(expect.closeTo(aloft.days, 6)));
  expect([landed.days, landed.weeksInFlight, landed.charge]).toEqual([aloft.days, undefined, undefined]);
});

test("only the pairs that the journal has not yet lost are applied", () => {
  const ship = shipIn({ pairsLost: 1 });
  expect(calculate("Overload", {}, { ship }).task).toBeUndefined();
  expect(happened(calculate("Overload", { lost: 3 }, { ship }).task)).toEqual([
    { who: "Astronef", event: "Astronef loses 2 pairs of engines.", change: { workingPairs: -2 } },
  ]);
});

describe("a wreck", () => {
  const wreck = shipIn({ isWrecked: true });
  test.each([
    "Ramming",
    "Guns",
    "Dropping",
    "Speed",
    "Navigation",
    "Servicing",
    "Overload",
    "Pushing",
    "Abused",
    "Replacing",
  ])("is refused the task %s", (title) =>
    expect(calculate(title, {}, { ship: wreck })).toEqual({
      answers: [],
      values: [],
      refusal: "Astronef is wrecked, and cannot do this.",
    }),
  );

  test("can be rammed or struck, and its people can land in a lifeboat", () => {
    expect(calculate("Ramming", {}, { other: wreck }).task.trials[0].on).toBe("Astronef");
    expect(["A meteor", "Landing"].map((title) => calculate(title, {}, { ship: wreck }).task.task)).toEqual([
      "meteor",
      "landing",
    ]);
  });
});
