import { craftOf } from "../../src/features/campaign/rules/craft";
import { USUAL_RULES } from "../../src/features/catalogue/constants";
import { anyContest } from "../../src/features/encounters/calculators/contest";
import { combatCalculations } from "../../src/features/encounters/calculators/shipCombat";
import { voyageCalculations } from "../../src/features/encounters/calculators/voyage";
import { VOYAGE } from "../../src/features/encounters/rules/game";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { Session } from "../../src/lib/dice/session";
import { fill } from "../../src/lib/fields/kinds";
import { unrecorded } from "../../src/lib/rules/working";
import { feed } from "./play";

export const [astronef, nova, orion] = [ASTRONEF, SAMPLES[3].design, SAMPLES[4].design].map((design) =>
  craftOf(design, USUAL_RULES),
);

export const opponent = (name, mass, body) => ({
  name,
  mass,
  body,
  maxAcceleration: 3,
  armoured: false,
  rams: 0,
  platingStops: 15,
});

export function calculator(title, { ship = astronef, other = nova, words = [], rules = USUAL_RULES } = {}) {
  const { fields, initial, known, calculate } = [
    anyContest(rules.voyage.contest),
    ...combatCalculations(ship, other, rules, words),
    ...voyageCalculations(ship, rules, words),
  ].find((each) => each.title.startsWith(title));
  return (values) => {
    const given = { ...initial, ...known, ...values };
    const calculated = calculate(
      fill(fields, (key) => given[key]),
      unrecorded,
    );
    return { ...calculated, values: calculated.answers.map(({ value }) => value) };
  };
}

export const calculate = (title, values, ships) => calculator(title, ships)(values);

/** The session once a task has met these dice, which must be all that it asks for. */
export function played(task, ...dice) {
  const session = feed(new Session(VOYAGE, { houseRules: {} }, 0), task, ...dice);
  expect(session.ask.type).toBe("order");
  return session;
}

export const rolled = (task, ...dice) =>
  played(task, ...dice)
    .entries.slice(2)
    .map(({ outcome }) => outcome);

export const happened = (task, ...dice) => played(task, ...dice).state.results[0].events;
