import fc from "fast-check";
import { BOOK } from "../../src/rules/book";
import { fill } from "../../src/rules/kinds";
import { BACKGROUND_FIELDS, TRAITS } from "../../src/rules/prism/background";
import { SAMPLES } from "../../src/rules/ship/samples";
import { SITUATION_FIELDS } from "../../src/rules/skirmish/attack";
import { craftOf } from "../../src/rules/voyage/craft";
import { unnoted } from "../../src/rules/working";
import { reckonFleet, SCALE } from "../../src/workbook/calculators/ascension";
import { CONTEST } from "../../src/workbook/calculators/contest";
import { COMBINATION, inventionAnswers } from "../../src/workbook/calculators/invention";
import { CONVERSIONS, reckonBackground } from "../../src/workbook/calculators/prism";
import { combatCalculators } from "../../src/workbook/calculators/shipCombat";
import { reckonAttack } from "../../src/workbook/calculators/skirmish";
import { voyageCalculators } from "../../src/workbook/calculators/voyage";
import { anyValues, expectLive } from "../support/calculators";
import { exampleFight } from "../support/fight";

describe("an answer's live formula gives that answer", () => {
  const [nova, orion] = [3, 4].map((index) => craftOf({ ...SAMPLES[index].design, enginePairs: 500 }, BOOK));
  test.each([
    COMBINATION,
    ...CONVERSIONS,
    CONTEST,
    SCALE,
    ...voyageCalculators(orion, []),
    ...combatCalculators(orion, nova, []),
    ...combatCalculators(nova, orion, []),
  ])("$title", ({ fields, initial, reckon }) => {
    expect(
      reckon(
        fill(fields, (key) => initial[key]),
        BOOK,
        unnoted,
      ).answers,
    ).not.toEqual([]);
    fc.assert(fc.property(anyValues(fields, initial), (values) => expectLive(reckon(values, BOOK, unnoted).answers)));
  });

  test("an attack", () => {
    const fight = exampleFight();
    const situations = anyValues(SITUATION_FIELDS).map((situation) => ({
      ...situation,
      yards: Math.min(situation.yards, 40),
      defence: "dodge",
    }));
    fc.assert(
      fc.property(situations, fc.constantFrom(0, 1, 3), (situation, attacker) => {
        const yards = attacker === 1 ? 2 : situation.yards;
        expectLive(
          reckonAttack(fight.people[attacker], fight.people[2], { ...situation, yards }, BOOK, unnoted).answers,
        );
      }),
    );
  });

  test("a fleet", () =>
    expectLive(reckonFleet({ "Light Carrier": 5, Freighter: 3, Cruiser: 1 }, { Cruiser: 700 }, unnoted).answers));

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
