/** The troubles of a voyage, for a ship whose figures come from her design. */
import { answer, calculation } from "../../../core/calculation";
import { oddsOf, totalsOf } from "../../../core/dice/odds";
import { houseRulesArgument, sourceOf, sourceUnder } from "../../../core/houseRules";
import { InputError, number, oneOf, tick, whole } from "../../../core/kinds";
import { entriesOf, mapValues } from "../../../core/records";
import { inUnit } from "../../../core/units";
import { counted } from "../../../core/words";
import type { Note } from "../../../core/working";
import { USUAL_RULES, type Rules } from "../rules/figures";
import { ENGINES, worldbook } from "../rules/source";
import { targetOf } from "../rules/voyage/contest";
import type { Craft } from "../rules/voyage/craft";
import { HAZARDS, NAVIGATION, PROBLEMS, RAY_AND_CRYSTALS, SERVICING, type VoyageRules } from "../rules/voyage/tables";
import * as voyage from "../rules/voyage/voyage";
import type { ResultWords } from "../sheets/results";
import { reckonSkills, skill, type VoyageCalculation } from "./contest";

const amount = (label: string) => ({ label, kind: number({ min: 0, max: 1e6 }), blank: 0 }) as const;
const barrier = (label: string) =>
  ({ label, kind: oneOf(["nothing", "partition", "bulkhead", "machinery"]), blank: "nothing" }) as const;

const USUAL = USUAL_RULES.voyage;

/** Its label, its value and, if it is from a table of this section, the book's value. */
type Modifier = readonly [label: string, value: number, usual?: number];

const ticksFor = <Key extends string>(troubles: Record<Key, string>) => mapValues(troubles, tick);

/** Notes each modifier that applies, and gives them as a list. */
function noted(note: Note, modifiers: Modifier[]): number[] {
  return modifiers
    .filter(([, value]) => value !== 0)
    .map(([label, value, usual = value]) => note(label, value, "modifier", sourceOf(value, usual, PROBLEMS)));
}

function ticked<Key extends string>(
  troubles: Record<Key, string>,
  ticks: Record<NoInfer<Key>, boolean>,
  [figures, usual]: [Record<NoInfer<Key>, number>, Record<NoInfer<Key>, number>],
) {
  return entriesOf(troubles).flatMap(([key, label]): Modifier[] =>
    ticks[key] ? [[label, figures[key], usual[key]]] : [],
  );
}

const orNone = (modifiers: number[]) => (modifiers.length > 0 ? modifiers : [0]);

const navigation = (ship: Craft, rules: VoyageRules, words: ResultWords) =>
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
      const { hours, weeks, babbage } = values;
      const { basic, least, most, spell } = rules.navigating;
      const both = (work: (figures: VoyageRules["navigating"]) => number) =>
        [work(rules.navigating), work(USUAL.navigating)] as const;
      note("Basic Difficulty", basic, "", sourceOf(basic, USUAL.navigating.basic, PROBLEMS));
      noted(note, [
        [ship.engineMake, ship.navigationModifier],
        [`Spells of ${counted(spell, "hour")} unchecked`, ...both((each) => Math.floor(hours / each.spell))],
        ["Weeks in flight", ...both(({ aWeek }) => Math.floor(weeks) * aWeek)],
      ]);
      const engine = both(({ failedBabbage }) =>
        ship.navigationEngine === 0
          ? 0
          : { made: ship.navigationEngineModifier, failed: failedBabbage, "not tried": 0 }[babbage],
      );
      const others = noted(note, [
        ["Navigation engine", ...engine],
        ["No telescope", ...both(({ noTelescope }) => (ship.telescopes === 0 || values.unaided ? noTelescope : 0))],
        ["Emergency", values.emergency],
        ...ticked(voyage.NAVIGATION_TROUBLES, values, [rules.navigating, USUAL.navigating]),
      ]);
      const difficulty = note(
        `Difficulty, held within ${least} to ${most}`,
        voyage.navigationDifficulty(ship.navigationModifier, hours, weeks, others, rules),
        "",
        sourceUnder(rules.house, NAVIGATION),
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
            ...houseRulesArgument(rules.house, NAVIGATION),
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

const servicing = (ship: Craft, rules: VoyageRules) =>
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
      const { acceleration, hours } = values;
      const { basic, anHourPushed } = rules.servicing;
      note("Basic Difficulty", basic, "", sourceOf(basic, USUAL.servicing.basic, PROBLEMS));
      noted(note, [
        [ship.engineMake, ship.repairModifier],
        ["At 2 g or more", Number(acceleration >= voyage.HEAVY_G)],
        ["Hours pushed", Math.floor(hours) * anHourPushed, Math.floor(hours) * USUAL.servicing.anHourPushed],
      ]);
      const others = noted(note, ticked(voyage.SERVICING_TROUBLES, values, [rules.servicing, USUAL.servicing]));
      const difficulty = note(
        "Difficulty",
        voyage.servicingDifficulty(ship.repairModifier, acceleration, hours, others, rules),
        "",
        sourceUnder(rules.house, SERVICING),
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
            ...houseRulesArgument(rules.house, SERVICING),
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

function describeLuck(luck: number): string {
  const size = Math.abs(luck);
  return luck === 0
    ? "On schedule"
    : `${luck > 0 ? "+" : "−"}1D6${size === 1 ? "" : size === 0.5 ? "/2" : ` × ${size}`} months`;
}

const crystals = (ship: Craft, rules: VoyageRules) =>
  calculation({
    title: "Crystal life (secret)",
    fields: {
      total: { label: "If two dice total", kind: whole(2, 12) },
      die: { label: "And one shows", kind: whole(1, 6) },
    },
    initial: { total: 7, die: 1 },
    reckon({ total, die }, note) {
      const bands = voyage.crystalBands(rules);
      note("Life as designed", ship.crystalLifeMonths, "months", ENGINES);
      return {
        answers: [
          answer("Months gained", voyage.crystalLuck(total, bands) * die, "modifier", "CRYSTALLUCK", [
            ["Two dice", total],
            ["One die", die],
            ...houseRulesArgument(rules.house, RAY_AND_CRYSTALS),
          ]),
        ],
        remarks: [`As designed they last ${inUnit(ship.crystalLifeMonths, "months")}.`],
        odds: [
          {
            title: "The secret roll",
            of: oddsOf(totalsOf(2), (rolled) => describeLuck(voyage.crystalLuck(rolled, bands))),
          },
        ],
        task: { task: "crystals", who: ship.name, months: ship.crystalLifeMonths, bands },
      };
    },
  });

const lifeboats = (ship: Craft, rules: VoyageRules) =>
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
          answer("Supplies last", voyage.lifeboatDays(occupants, rules), "days", "LIFEBOATDAYS", [
            ["Occupants", occupants],
            ...houseRulesArgument(rules.house, HAZARDS),
          ]),
        ],
        remarks: [
          ship.lifeboats === 0 && `${ship.name} has no lifeboat. This is for one.`,
          occupants > voyage.LIFEBOAT_OVERHEATS_ABOVE &&
            "With more than five aboard, the boat overheats and its air fails long before that.",
        ],
      };
    },
  });

const meteor = (ship: Craft, rules: VoyageRules) =>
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
      const barriers: Modifier[] = [
        ["the hull", ship.platingStops],
        ...[first, second, third].flatMap((kind, index): Modifier[] =>
          kind === "nothing" ? [] : [[`the ${kind} (${index + 1})`, rules.hazards[kind], USUAL.hazards[kind]]],
        ),
      ];
      const path = barriers.map(([name, figure]): voyage.Barrier => [name, figure]);
      const dice = rules.hazards.meteorDice;
      const answers = barriers.map(([name, figure, usual = figure], index) => {
        const figures = path.slice(0, index + 1).map(([, each]) => each);
        note(`Shed in ${name}`, figure, "Effect", sourceOf(figure, usual, worldbook("3.8.2")));
        return answer(`Effect after ${name}`, voyage.effectAfter(effect, figures), "", "EFFECTLEFT", [
          ["Effect", effect],
          ["Barriers", figures],
        ]);
      });
      const odds = oddsOf(totalsOf(dice), (total) => voyage.meteorFate(total, path));
      return {
        answers,
        remarks: [`${voyage.meteorFate(effect, path)}. Anyone in its way takes A: I, B: C, C: C/K.`],
        odds: [{ title: `A meteor of ${dice}D6`, of: odds }],
        task: { task: "meteor", who: ship.name, path, dice },
      };
    },
  });

export function voyageCalculations(ship: Craft, rules: Rules, words: ResultWords): VoyageCalculation[] {
  return [
    navigation(ship, rules.voyage, words),
    servicing(ship, rules.voyage),
    load(ship, rules),
    pushing(ship),
    crystals(ship, rules.voyage),
    lifeboats(ship, rules.voyage),
    meteor(ship, rules.voyage),
  ] as VoyageCalculation[];
}
