/** One ship against another, in Forgotten Futures. */
import { number, tick } from "../../../lib/fields/kinds";
import { answer } from "../../../lib/rules/calculation";
import { sourceOf } from "../../../lib/rules/houseRules";
import { unrecorded } from "../../../lib/rules/working";
import { inUnit } from "../../../lib/text/units";
import type { Opponent } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { type VoyageRules } from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import * as combat from "../rules/combat";
import { worstOdds } from "../rules/contest";
import type { Trial } from "../rules/trial";
import type { ResultWords } from "../sheets/resultsSheet";
import {
  calculateContest,
  calculateSkills,
  columnWords,
  divisor,
  rolledOn,
  voyageCalculation,
  type VoyageCalculation,
} from "./contest";
import { dropping, gunnery } from "./gunnery";
import { USUAL } from "./modifiers";
import { pilots, PILOTS } from "./pilots";

/** The book's list is lost, so these match our own result texts. */
const rammed = ({ rammedLightly, rammedBadly }: VoyageRules): Trial["after"] => ({
  B: { change: { hullDamage: rammedLightly } },
  C: { change: { hullDamage: rammedBadly, workingPairs: -1 } },
  worst: { isWrecked: true },
});

const manoeuvre = (ship: Opponent, other: Opponent, rules: VoyageRules) =>
  voyageCalculation({
    title: "Speed advantage: to close or to escape",
    fields: PILOTS,
    initial: { skill: 6, theirs: 6 },
    skills: { skill: [ship, "pilot"], theirs: [other, "pilot"] },
    calculate(values, note) {
      const { ours, theirs, advantage } = pilots(ship, other, rules, note);
      const { answers, task } = calculateSkills(
        { attack: values.skill + ours, defence: values.theirs + theirs },
        rules.contest,
        note,
      );
      return {
        answers: [advantage, ...answers],
        task: task({
          who: ship.name,
          what: `Skill against ${other.name}'s`,
          means: [`${other.name} has the better of it`, `${ship.name} has the better of it`],
        }),
      };
    },
  });

const ramming = (ship: Opponent, other: Opponent, rules: Rules, words: ResultWords) =>
  voyageCalculation({
    title: "Ramming",
    fields: {
      speed: { label: "Speed difference, mph", kind: number({ min: 0, max: 1e7 }) },
      angle: { label: "Collision", kind: combat.ANGLE },
      ours: divisor("Divisor for the ram"),
      theirs: divisor("For the return blow"),
      evading: tick("They try to evade"),
    },
    initial: { speed: 100, angle: "side-on" },
    calculate({ ours, theirs, ...collision }, note) {
      const blows = combat.blowsOf(
        ship,
        other,
        { ...collision, divisors: [ours, theirs] },
        rules.angleOnReturnBlow === 1,
        rules.voyage,
        note,
      );
      const calculated = blows.map((blow, index) => ({
        ...blow,
        ...calculateContest(
          { attack: blow.effect, defence: blow.on.body },
          rules.voyage.contest,
          unrecorded,
          [ours, theirs][index],
          blow.modifier,
        ),
      }));
      const how = `${collision.angle} at ${inUnit(collision.speed, "mph")}`;
      return {
        answers: calculated.flatMap(({ by, on, effect, contest, given }) => [
          answer(`${by.name}'s Effect`, effect, "", "RAMEFFECT", [
            ["Mass", by.mass],
            ["Speed difference", collision.speed],
          ]),
          answer(`${on.name} is destroyed`, worstOdds(contest, rules.voyage.contest), "chance", "COLUMNODDS", [
            ["Column", "worst"],
            ...given,
          ]),
        ]),
        odds: calculated.map(({ on, columns }) => ({
          title: `The blow to ${on.name}`,
          of: columns.map(({ label, value }) => ({ label, value: Number(value) })),
        })),
        remarks: [
          "If both survive, a Pilot roll is needed to part them. What becomes of a wreck's people is for the referee.",
        ],
        task: {
          task: "contests",
          title: `${ship.name} rams ${other.name} ${how}`,
          trials: blows.map(({ by, on, contest }) => ({
            ...contest,
            who: by.name,
            on: on.name,
            what: `${by.name}'s blow to ${on.name}, ${how}`,
            after: rammed(rules.voyage),
            columns: columnWords(words, "Ramming"),
            worst: `${on.name} is destroyed`,
          })),
        },
      };
    },
  });

const ray = (ship: Opponent, rules: VoyageRules, words: ResultWords) =>
  voyageCalculation({
    title: "The Ganymedan magnetic ray",
    fields: {
      miles: { label: "Miles away", kind: number({ min: 0, max: 1000 }) },
      divisor: divisor(),
      gentle: tick("Power held back"),
    },
    initial: { miles: 5 },
    calculate({ miles, divisor, gentle }, note) {
      const screened = ship.makeKind === "Rolls Royce";
      const under = (these: VoyageRules) => combat.rayEffect(miles, screened, these);
      const effect = note(
        screened ? "Effect, weakened by Rolls Royce screening" : "Effect at this distance",
        under(rules),
        "",
        sourceOf(under(rules), under(USUAL), worldbook("3.9")),
      );
      const strength = answer("Effect", effect, "", "RAYEFFECT", [
        ["Miles", miles],
        ["Screened", screened],
      ]);
      if (effect === 0) return { answers: [strength], remarks: ["The ship is out of the ray's range."] };
      const { answers, columns, task } = calculateContest(
        { attack: effect, defence: ship.body },
        rules.contest,
        note,
        divisor,
      );
      const means = columnWords(words, "Magnetic ray");
      return {
        answers: [strength, ...answers, ...columns],
        remarks: ["A slow ship is always caught. A fast one only if the operator, of skill 8 to 10, beats its pilot."],
        task: task({
          who: "The Ganymedans",
          on: ship.name,
          what: `The ray on ${ship.name}`,
          after: gentle ? {} : { C: { change: { engineDamage: 1 } } },
          columns: gentle ? { ...means, C: `counts as B. ${means.B}`.trim() } : means,
        }),
      };
    },
  });

export function combatCalculations(
  ship: Opponent,
  other: Opponent,
  rules: Rules,
  words: ResultWords,
): VoyageCalculation[] {
  return [
    gunnery(ship, other, rules),
    manoeuvre(ship, other, rules.voyage),
    ramming(ship, other, rules, words),
    dropping(ship, other, rules),
    ray(ship, rules.voyage, words),
  ].map(rolledOn(rules.voyage.contest));
}
