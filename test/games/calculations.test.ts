import fc from "fast-check";
import { craftOf } from "../../src/features/campaign/rules/craft";
import { USUAL_RULES } from "../../src/features/catalogue/constants";
import { anyContest } from "../../src/features/encounters/calculators/contest";
import { combatCalculations } from "../../src/features/encounters/calculators/shipCombat";
import { voyageCalculations } from "../../src/features/encounters/calculators/voyage";
import { SAMPLES } from "../../src/features/ship/rules/samples";
import { calculateFleet, scaleUnder } from "../../src/games/ascension/calculations";
import { USUAL_RULES as ASCENSION_RULES } from "../../src/games/ascension/rules/constants";
import { combinationUnder, inventionAnswers } from "../../src/games/prism/calculations/invention";
import { calculateBackground, conversionsUnder } from "../../src/games/prism/calculations/prism";
import { BACKGROUND_FIELDS, TRAITS } from "../../src/games/prism/rules/background";
import { USUAL_RULES as PRISM_RULES, rulesWith as prismRulesWith } from "../../src/games/prism/rules/constants";
import { calculateAttack } from "../../src/games/skirmish/calculations";
import { SITUATION_FIELDS } from "../../src/games/skirmish/rules/attack";
import { fill } from "../../src/lib/fields/kinds";
import { unrecorded } from "../../src/lib/rules/working";
import { anyValues, expectLive } from "../support/calculators";
import { exampleFight } from "../support/fight";

const CONTEST = anyContest(USUAL_RULES.voyage.contest);
const COMBINATION = combinationUnder(PRISM_RULES);
const [CONVERSIONS, SCALE] = [conversionsUnder(PRISM_RULES), scaleUnder(ASCENSION_RULES)];

describe("no calculator starts with an optional value that silently changes its answer", () => {
  const orion = craftOf(SAMPLES[4].design, USUAL_RULES);
  /** These fields are the subject of the calculation, not modifiers. */
  const SUBJECTS = {
    "Combination devices": ["first", "second"],
    "A character": ["skill"],
    "A creature": ["attacks"],
    "Gravity, drones and real units": ["inches", "turns"],
  };
  test.each([
    COMBINATION,
    ...CONVERSIONS,
    CONTEST,
    SCALE,
    ...voyageCalculations(orion, USUAL_RULES, []),
    ...combatCalculations(orion, orion, USUAL_RULES, []),
  ])("$title", ({ title, fields, initial }) => {
    const mayBeLeft = (key) => fields[key].optional || fields[key].blank !== undefined;
    expect(Object.keys(initial).filter(mayBeLeft)).toEqual(SUBJECTS[title] ?? []);
  });
});

describe("an answer's live formula gives that answer", () => {
  const [nova, orion] = [3, 4].map((index) => craftOf({ ...SAMPLES[index].design, enginePairs: 500 }, USUAL_RULES));
  test.each([
    COMBINATION,
    ...CONVERSIONS,
    CONTEST,
    SCALE,
    ...voyageCalculations(orion, USUAL_RULES, []),
    ...combatCalculations(orion, nova, USUAL_RULES, []),
    ...combatCalculations(nova, orion, USUAL_RULES, []),
  ])("$title", ({ fields, initial, calculate }) => {
    expect(
      calculate(
        fill(fields, (key) => initial[key]),
        unrecorded,
      ).answers,
    ).not.toEqual([]);
    fc.assert(fc.property(anyValues(fields, initial), (values) => expectLive(calculate(values, unrecorded).answers)));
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
          calculateAttack(fight.people[attacker], fight.people[2], { ...situation, yards }, fight.rules, unrecorded)
            .answers,
        );
      }),
    );
  });

  test("a target who is down has no best defence", () => {
    const { people, rules } = exampleFight();
    const situation = fill(SITUATION_FIELDS, (key) => ({ yards: 15 })[key]);
    const remarks = (wounds) =>
      calculateAttack(people[0], { ...people[2], wounds }, situation, rules, unrecorded).remarks.join();
    expect(remarks(0)).toContain("best defence");
    expect(remarks(people[2].woundLimit)).not.toContain("best defence");
  });

  test("a fleet", () =>
    expectLive(
      calculateFleet({ "Light Carrier": 5, Freighter: 3, Cruiser: 1 }, { Cruiser: 700 }, ASCENSION_RULES, unrecorded)
        .answers,
    ));

  test("an invention", () => {
    const engine = { research: 10, success: -1, theory: 11, effort: 26, collaborator: 13, base: 6, adjustment: -1 };
    for (const house of [{}, { HalveResearch: 0 }])
      expectLive(inventionAnswers(engine, 12, prismRulesWith(house)), house);
    expect(inventionAnswers(engine, 12, PRISM_RULES)).toHaveLength(6);
  });

  test("a background", () => {
    fc.assert(
      fc.property(anyValues(BACKGROUND_FIELDS, { wealth: 10 }), (values) =>
        expectLive(calculateBackground({ ...values, wealth: 10 }, TRAITS, 8, PRISM_RULES, unrecorded).answers),
      ),
    );
  });
});
