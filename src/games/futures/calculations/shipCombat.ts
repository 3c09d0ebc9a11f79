/** One ship against another, in Forgotten Futures. */
import { answer, calculation } from "../../../core/calculation";
import { houseRulesArgument, sourceOf } from "../../../core/houseRules";
import { number, oneOf, tick, whole } from "../../../core/kinds";
import { keysOf } from "../../../core/records";
import { unnoted, type Note } from "../../../core/working";
import { USUAL_RULES, type Rules } from "../rules/figures";
import { HULLS, worldbook } from "../rules/source";
import * as combat from "../rules/voyage/combat";
import { worstOdds } from "../rules/voyage/contest";
import type { Craft, Opponent } from "../rules/voyage/craft";
import { FIGHTING, RAY_AND_CRYSTALS, type VoyageRules } from "../rules/voyage/tables";
import { effectAfter } from "../rules/voyage/voyage";
import type { ResultWords } from "../sheets/results";
import {
  columnWords,
  divisor,
  reckonContest,
  reckonSkills,
  skill,
  UNNAMED_COLUMNS,
  type VoyageCalculation,
} from "./contest";

const USUAL = USUAL_RULES.voyage;
const PILOTS = { skill: skill("Our skill"), theirs: skill("Their skill") };

/** Each side's skill, with the speed advantage for whichever has it. */
function pilots(ship: Opponent, other: Opponent, rules: VoyageRules, note: Note) {
  const advantages = [
    [ship, other],
    [other, ship],
  ].map(([a, b]) => {
    const under = (these: VoyageRules) => combat.speedAdvantage(a!.maxAcceleration, b!.maxAcceleration, these);
    const bonus = note(
      `${a!.name}'s speed advantage`,
      under(rules),
      "modifier",
      sourceOf(under(rules), under(USUAL), worldbook("3.9")),
    );
    return answer(`${a!.name}'s speed advantage`, bonus, "modifier", "SPEEDADVANTAGE", [
      [`${a!.name}, g`, a!.maxAcceleration],
      [`${b!.name}, g`, b!.maxAcceleration],
      ...houseRulesArgument(rules.house, FIGHTING),
    ]);
  });
  const [ours, theirs] = advantages.map(({ value }) => Number(value)) as [number, number];
  return { ours, theirs, advantage: advantages[theirs > 0 ? 1 : 0]! };
}

const manoeuvre = (ship: Craft, other: Opponent, rules: VoyageRules) =>
  calculation({
    title: "Speed advantage: to hit or to close",
    fields: PILOTS,
    initial: { skill: 6, theirs: 6 },
    reckon(values, note) {
      const { ours, theirs, advantage } = pilots(ship, other, rules, note);
      const { answers, task } = reckonSkills({ attack: values.skill + ours, defence: values.theirs + theirs }, note);
      return {
        answers: [advantage, ...answers],
        task: task({ who: ship.name, what: `Skill against ${other.name}'s` }),
      };
    },
  });

const gunnery = (ship: Craft, other: Opponent, rules: Rules) =>
  calculation({
    title: "Guns, bombs and torpedoes: the damage",
    fields: {
      weapon: { label: "Weapon", kind: oneOf(keysOf(combat.SHIP_WEAPONS)) },
      effect: { label: "Effect, if your own", kind: whole(1, 1000), optional: true },
      divisor: divisor(),
    },
    initial: { weapon: "Pneumatic cannon, explosive" },
    reckon(values, note) {
      const weapon = combat.SHIP_WEAPONS[values.weapon];
      const effect = values.effect ?? (weapon.effect && rules.voyage.fighting[weapon.effect]);
      const remarks = [
        ship[weapon.aboard] === 0 && `${ship.name} does not carry this weapon.`,
        "remark" in weapon && weapon.remark,
      ];
      if (effect === undefined)
        return {
          answers: [],
          remarks: [...remarks, "Its Effect is in the Forgotten Futures rulebook, which we lack. Type it above."],
        };
      const usual = values.effect ?? (weapon.effect ? USUAL.fighting[weapon.effect] : effect);
      note(values.weapon, effect, "Effect", sourceOf(effect, usual, worldbook("3.3.1")));
      note(other.armoured ? "Military armour stops" : "Standard plate stops", other.platingStops, "Effect", HULLS);
      const left = effectAfter(effect, [other.platingStops]);
      const through = answer("Effect through the plating", left, "", "EFFECTLEFT", [
        ["Effect", effect],
        ["Plating stops", [other.platingStops]],
      ]);
      if (left === 0) return { answers: [through], remarks: [...remarks, "It does not get through."] };
      if (!other.armoured) return { answers: [through], remarks: [...remarks, "It penetrates."] };
      const piercing = combat.armourContest(effect, other, rules.shotAgainstBody === 1);
      const { answers, task } = reckonContest(piercing, note, values.divisor);
      const columns = { A: "it glances off", B: "it penetrates", C: "it penetrates" };
      return {
        answers: [through, ...answers],
        remarks: [...remarks, "Against armour it penetrates only on a success."],
        task: task({ who: ship.name, what: `${values.weapon} at ${other.name}`, columns }),
      };
    },
  });

const ramming = (ship: Craft, other: Opponent, rules: Rules, words: ResultWords) =>
  calculation({
    title: "Ramming",
    fields: {
      speed: { label: "Speed difference, mph", kind: number({ min: 0, max: 1e7 }) },
      angle: { label: "Collision", kind: combat.ANGLE },
      ours: divisor("Divisor for the ram"),
      theirs: divisor("For the return blow"),
      evading: tick("They try to evade"),
    },
    initial: { speed: 100, angle: "side-on" },
    reckon({ ours, theirs, ...collision }, note) {
      const blows = combat.blowsOf(
        ship,
        other,
        { ...collision, divisors: [ours, theirs] },
        rules.angleOnReturnBlow === 1,
        rules.voyage,
        note,
      );
      const reckoned = blows.map((blow) => ({
        ...blow,
        ...reckonContest({ attack: blow.effect, defence: blow.on.body }, unnoted, blow.divisor, blow.modifier),
      }));
      return {
        answers: reckoned.flatMap(({ by, on, effect, contest, given }) => [
          answer(`${by.name}'s Effect`, effect, "", "RAMEFFECT", [
            ["Mass", by.mass],
            ["Speed difference", collision.speed],
          ]),
          answer(`${on.name} is destroyed`, worstOdds(contest), "chance", "COLUMNODDS", [
            ["Column", "worst"],
            ...given,
          ]),
        ]),
        odds: reckoned.map(({ on, columns }) => ({
          title: `The blow to ${on.name}`,
          of: columns.map(({ label, value }) => ({ label, value: Number(value) })),
        })),
        remarks: ["If both survive, a Pilot roll is needed to part them."],
        task: {
          task: "contests",
          trials: blows.map(({ by, on, contest }) => ({
            ...contest,
            who: by.name,
            what: `The blow to ${on.name}`,
            columns: columnWords(words, "Ramming"),
            worst: `${on.name} is destroyed`,
          })),
        },
      };
    },
  });

const dropping = (ship: Craft, other: Opponent, rules: VoyageRules) =>
  calculation({
    title: "Dropping rocks or bombs",
    fields: {
      ...PILOTS,
      bombs: { label: "Bombs, if not rocks", kind: whole(1, 1000), optional: true },
      coursesDiffer: tick("The courses differ at all"),
    },
    initial: { skill: 6, theirs: 6 },
    reckon({ bombs, coursesDiffer, ...skills }, note) {
      const sameCourse = !coursesDiffer;
      const { ours, theirs } = pilots(ship, other, rules, note);
      const attack = note(
        sameCourse ? "Our skill" : "Our skill, halved",
        combat.rockSkill(skills.skill, ours, sameCourse),
        "",
        worldbook("3.9.3"),
      );
      const evasion = bombs
        ? note("For so few bombs, they add", combat.bombModifier(bombs), "modifier", worldbook("3.9.2"))
        : 0;
      const { answers, contest, task } = reckonSkills({ attack, defence: skills.theirs + theirs + evasion }, note);
      const trial = { who: ship.name, what: `${bombs ? "Bombs" : "Rocks"} at ${other.name}` };
      return {
        answers: [
          answer("Attacking skill", attack, "", "ROCKSKILL", [
            ["Skill", skills.skill],
            ["Speed advantage", ours],
            ["Same course", sameCourse],
          ]),
          ...(bombs ? [answer("Added to their skill", evasion, "modifier", "BOMBMODIFIER", [["Bombs", bombs]])] : []),
          ...answers,
        ],
        remarks: [
          !!bombs && bombs > ship.bombs && `${ship.name} carries ${ship.bombs}.`,
          "Whether the ships are placed for it is for the referee.",
        ],
        task: bombs ? task(trial) : { task: "rocks", trial: { ...trial, ...contest } },
      };
    },
  });

const ray = (ship: Craft, rules: VoyageRules, words: ResultWords) =>
  calculation({
    title: "The Ganymedan magnetic ray",
    fields: {
      miles: { label: "Miles away", kind: number({ min: 0, max: 1000 }) },
      divisor: divisor(),
      gentle: tick("Power held back"),
    },
    initial: { miles: 5 },
    reckon({ miles, divisor, gentle }, note) {
      const screened = ship.engineMake === "Rolls Royce";
      const under = (these: VoyageRules) => combat.rayEffect(miles, screened, these);
      const effect = note(
        screened ? "Effect, halved by Rolls Royce screening" : "Effect at this distance",
        under(rules),
        "",
        sourceOf(under(rules), under(USUAL), worldbook("3.9")),
      );
      const strength = answer("Effect", effect, "", "RAYEFFECT", [
        ["Miles", miles],
        ["Screened", screened],
        ...houseRulesArgument(rules.house, RAY_AND_CRYSTALS),
      ]);
      if (effect === 0) return { answers: [strength], remarks: ["She is out of its reach."] };
      const { answers, columns, task } = reckonContest({ attack: effect, defence: ship.body }, note, divisor);
      const means = { ...UNNAMED_COLUMNS, ...columnWords(words, "Magnetic ray") };
      return {
        answers: [strength, ...answers, ...columns],
        remarks: [
          "A slow ship is always caught. A fast one only if the operator, of skill 8 to 10, overcomes her pilot.",
        ],
        task: task({
          who: "The Ganymedans",
          what: `The ray on ${ship.name}`,
          columns: gentle ? { ...means, C: `counts as B. ${means.B}`.trim() } : means,
        }),
      };
    },
  });

export function combatCalculations(
  ship: Craft,
  other: Opponent,
  rules: Rules,
  words: ResultWords,
): VoyageCalculation[] {
  return [
    manoeuvre(ship, other, rules.voyage),
    gunnery(ship, other, rules),
    ramming(ship, other, rules, words),
    dropping(ship, other, rules.voyage),
    ray(ship, rules.voyage, words),
  ] as VoyageCalculation[];
}
