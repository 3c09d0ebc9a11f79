/** The troubles of a voyage, for a ship whose figures come from her design. */
import { answer, calculation } from "../../../core/calculation";
import { oddsOf, totalsOf } from "../../../core/dice/odds";
import { InputError, number, oneOf, tick, whole } from "../../../core/kinds";
import { entriesOf, mapValues } from "../../../core/records";
import { inUnit } from "../../../core/units";
import type { Note } from "../../../core/working";
import type { Rules } from "../rules/figures";
import { ENGINES, worldbook } from "../rules/source";
import { targetOf } from "../rules/voyage/contest";
import type { Craft } from "../rules/voyage/craft";
import * as voyage from "../rules/voyage/voyage";
import type { ResultWords } from "../sheets/results";
import { reckonSkills, skill, type VoyageCalculation } from "./contest";

const PROBLEMS = worldbook("3.8.1");
const amount = (label: string) => ({ label, kind: number({ min: 0, max: 1e6 }), blank: 0 }) as const;
const barrier = (label: string) =>
  ({ label, kind: oneOf(["nothing", "partition", "bulkhead", "machinery"]), blank: "nothing" }) as const;

type Troubles = Record<string, readonly [string, number]>;
const ticksFor = <T extends Troubles>(troubles: T) => mapValues(troubles, ([label]) => tick(label));

/** Notes each modifier that applies, and gives them as a list. */
function noted(note: Note, modifiers: (readonly [string, number])[]): number[] {
  return modifiers.filter(([, value]) => value !== 0).map(([label, value]) => note(label, value, "modifier", PROBLEMS));
}

const ticked = (troubles: Troubles, values: Record<string, unknown>) =>
  entriesOf(troubles).flatMap(([key, trouble]) => (values[key] ? [trouble] : []));
const orNone = (modifiers: number[]) => (modifiers.length > 0 ? modifiers : [0]);

const navigation = (ship: Craft, words: ResultWords) =>
  calculation({
    title: "Navigation",
    fields: {
      skill: skill("Pilot skill"),
      babbage: { label: "Babbage roll", kind: oneOf(["not tried", "made", "failed"]), blank: "not tried" },
      hours: amount("Hours unchecked"),
      weeks: amount("Weeks since tacking"),
      emergency: { label: "Emergency, 0 to 3", kind: whole(0, 3), blank: 0 },
      ...ticksFor(voyage.NAVIGATION_TROUBLES),
      unaided: tick("Telescope not used"),
    },
    initial: { skill: 7 },
    reckon(values, note) {
      const { NAVIGATION } = voyage;
      const { hours, weeks, babbage } = values;
      note("Basic Difficulty", NAVIGATION.base, "", PROBLEMS);
      noted(note, [
        [ship.engineMake, ship.navigationModifier],
        ["Spells of 12 hours unchecked", Math.floor(hours / NAVIGATION.hoursASpell)],
        ["Weeks in flight", Math.floor(weeks) * NAVIGATION.aWeek],
      ]);
      const engine =
        ship.navigationEngine === 0
          ? 0
          : { made: ship.navigationEngineModifier, failed: NAVIGATION.failedBabbage, "not tried": 0 }[babbage];
      const telescope = ship.telescopes === 0 || values.unaided ? NAVIGATION.noTelescope : 0;
      const others = noted(note, [
        ["Navigation engine", engine],
        ["No telescope", telescope],
        ["Emergency", values.emergency],
        ...ticked(voyage.NAVIGATION_TROUBLES, values),
      ]);
      const difficulty = note(
        "Difficulty, held within 2 to 10",
        voyage.navigationDifficulty(ship.navigationModifier, hours, weeks, others),
        "",
        PROBLEMS,
      );
      const { answers, contest, task } = reckonSkills({ attack: values.skill, defence: difficulty }, note, [
        "Pilot skill",
        "Difficulty",
      ]);
      const margins = words
        .flatMap((row): [number, string][] =>
          row.table === "Navigation" && row.words && Number(row.result) ? [[Number(row.result), row.words]] : [],
        )
        .sort((a, b) => a[0] - b[0]);
      return {
        answers: [
          answer("Difficulty", difficulty, "", "NAVDIFFICULTY", [
            ["Make's modifier", ship.navigationModifier],
            ["Hours unchecked", hours],
            ["Weeks", weeks],
            ["Other modifiers", orNone(others)],
          ]),
          ...answers,
        ],
        remarks: [
          ship.navigationEngine === 0 && `${ship.name} has no navigation engine, so the Babbage roll does not count.`,
          ship.navigationEngine !== 0 &&
            babbage === "not tried" &&
            "Her navigation engine helps only if the Babbage roll is made.",
          targetOf(contest) === 0 && "It cannot succeed. Roll all the same, to see how far astray she goes.",
        ],
        task: task({ who: ship.name, what: "Navigation", margins, alwaysRolled: true }),
      };
    },
  });

const servicing = (ship: Craft) =>
  calculation({
    title: "Servicing the engines",
    fields: {
      skill: skill("Mechanic skill"),
      acceleration: amount("Present g"),
      hours: amount("Hours pushed"),
      ...ticksFor(voyage.SERVICING_TROUBLES),
    },
    initial: { skill: 7 },
    reckon(values, note) {
      const { SERVICING } = voyage;
      const { acceleration, hours } = values;
      note("Basic Difficulty", SERVICING.base, "", PROBLEMS);
      noted(note, [
        [ship.engineMake, ship.repairModifier],
        ["At 2 g or more", Number(acceleration >= SERVICING.heavyG)],
        ["Hours pushed", Math.floor(hours) * SERVICING.anHourPushed],
      ]);
      const others = noted(note, ticked(voyage.SERVICING_TROUBLES, values));
      const difficulty = note(
        "Difficulty",
        voyage.servicingDifficulty(ship.repairModifier, acceleration, hours, others),
        "",
        PROBLEMS,
      );
      const { answers, task } = reckonSkills({ attack: values.skill, defence: Math.max(0, difficulty) }, note, [
        "Mechanic skill",
        "Difficulty",
      ]);
      return {
        answers: [
          answer("Difficulty", difficulty, "", "SERVICEDIFFICULTY", [
            ["Make's modifier", ship.repairModifier],
            ["Present g", acceleration],
            ["Hours pushed", hours],
            ["Other modifiers", orNone(others)],
          ]),
          ...answers,
        ],
        task: task({ who: ship.name, what: "Servicing" }),
      };
    },
  });

const load = (ship: Craft, rules: Rules) =>
  calculation({
    title: "Overload, towing and lost engines",
    fields: {
      extra: amount("Extra tons, or in tow"),
      lost: { label: "Pairs out of action", kind: whole(0, 100_000), blank: 0 },
    },
    initial: {},
    reckon({ extra, lost }, note) {
      const { maxAcceleration: rated, mass, enginePairs: pairs } = ship;
      if (lost > pairs) throw new InputError(`${ship.name} has only ${pairs}.`);
      note("Rated for", rated, "g", PROBLEMS);
      note("Share of the load that she was built for", mass / (mass + extra), "chance", PROBLEMS);
      note("Share of her engines that work", (pairs - lost) / pairs, "chance", PROBLEMS);
      const loaded = voyage.loadedAcceleration(rated, mass, extra, pairs - lost, pairs);
      return {
        answers: [
          answer("Greatest acceleration", loaded, "g", "LOADEDACCELERATION", [
            ["Rated g", rated],
            ["Design mass", mass],
            ["Extra mass", extra],
            ["Pairs lost", lost],
            ["Pairs fitted", pairs],
          ]),
        ],
        remarks: [loaded <= rules.liftOffAcceleration && "That is too little to leave Earth."],
      };
    },
  });

const pushing = (ship: Craft) =>
  calculation({
    title: "Pushing the engines",
    fields: { total: { label: "If the dice total", kind: whole(2, 12) } },
    initial: { total: 7 },
    reckon: ({ total }) => ({
      answers: [
        answer("Acceleration", voyage.pushedAcceleration(ship.maxAcceleration, total), "g", "PUSHEDACCELERATION", [
          ["Rated g", ship.maxAcceleration],
          ["Two dice", total],
        ]),
      ],
      remarks: ["A total of 2 is a failure, and the engines must be serviced. Each hour pushed makes that harder."],
      task: { task: "push", who: ship.name, rated: ship.maxAcceleration },
    }),
  });

const crystals = (ship: Craft) =>
  calculation({
    title: "Crystal life (secret)",
    fields: {
      total: { label: "If two dice total", kind: whole(2, 12) },
      die: { label: "And one shows", kind: whole(1, 6) },
    },
    initial: { total: 7, die: 1 },
    reckon({ total, die }, note) {
      note("Life as designed", ship.crystalLifeMonths, "months", ENGINES);
      return {
        answers: [
          answer("Months gained", voyage.crystalLuck(total) * die, "modifier", "CRYSTALLUCK", [
            ["Two dice", total],
            ["One die", die],
          ]),
        ],
        remarks: [`As designed they last ${inUnit(ship.crystalLifeMonths, "months")}.`],
        odds: [
          {
            title: "The secret roll",
            of: oddsOf(totalsOf(2), (rolled) =>
              voyage.crystalLuck(rolled) === 0
                ? "On schedule"
                : `${voyage.crystalLuck(rolled) > 0 ? "+" : "−"}1D6${Math.abs(voyage.crystalLuck(rolled)) < 1 ? "/2" : ""} months`,
            ),
          },
        ],
        task: { task: "crystals", who: ship.name, months: ship.crystalLifeMonths },
      };
    },
  });

const lifeboats = (ship: Craft) =>
  calculation({
    title: "Lifeboats",
    fields: { people: { label: "People, if not all aboard", kind: whole(1, 100_000), optional: true } },
    initial: {},
    reckon({ people = ship.peopleAboard }, note) {
      const occupants = note(
        "In the fullest boat",
        Math.max(1, Math.ceil(people / Math.max(1, ship.lifeboats))),
        "people",
        worldbook("3.3.1"),
      );
      return {
        answers: [
          answer("Supplies last", voyage.lifeboatDays(occupants), "days", "LIFEBOATDAYS", [["Occupants", occupants]]),
        ],
        remarks: [
          ship.lifeboats === 0 && `${ship.name} has no lifeboat. This is for one.`,
          occupants > voyage.LIFEBOAT.overheatsAbove &&
            "With more than five aboard, the boat overheats and its air fails long before that.",
        ],
      };
    },
  });

const meteor = (ship: Craft) =>
  calculation({
    title: "A meteor",
    fields: {
      effect: { label: "If its Effect is", kind: whole(1, 1000) },
      first: barrier("Inside, it meets"),
      second: barrier("Then"),
      third: barrier("And then"),
    },
    initial: { effect: 28 },
    reckon({ effect, first, second, third }, note) {
      const inside = [first, second, third].flatMap((kind, index) =>
        kind === "nothing" ? [] : [[`the ${kind} (${index + 1})`, voyage.BARRIERS[kind]] as const],
      );
      const path: voyage.Barrier[] = [["the hull", ship.platingStops], ...inside];
      const answers = path.map(([name, figure], index) => {
        const figures = path.slice(0, index + 1).map(([, each]) => each);
        note(`Shed in ${name}`, figure, "Effect", worldbook("3.8.2"));
        return answer(`Effect after ${name}`, voyage.effectAfter(effect, figures), "", "EFFECTLEFT", [
          ["Effect", effect],
          ["Barriers", figures],
        ]);
      });
      const odds = oddsOf(totalsOf(voyage.METEOR_DICE), (total) => voyage.meteorFate(total, path));
      return {
        answers,
        remarks: [`${voyage.meteorFate(effect, path)}. Anyone in its way takes A: I, B: C, C: C/K.`],
        odds: [{ title: "A meteor of 6D6", of: odds }],
        task: { task: "meteor", who: ship.name, path },
      };
    },
  });

export function voyageCalculations(ship: Craft, rules: Rules, words: ResultWords): VoyageCalculation[] {
  return [
    navigation(ship, words),
    servicing(ship),
    load(ship, rules),
    pushing(ship),
    crystals(ship),
    lifeboats(ship),
    meteor(ship),
  ] as VoyageCalculation[];
}
