/** Possible problems with a ship. A warning never stops the calculation. */
import { tidy } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import type { Item } from "../../catalogue/entries";
import { HullEntry } from "../../catalogue/entries";
import { COUNTED_KEYS, FittingKey } from "../../catalogue/fittings";
import * as step from "./compiled";
import type { Line } from "./components";
import { berths, componentLines, countLike, peopleAboard } from "./components";
import type { Design, DesignKey } from "./design";
import { extrasCrew, stationsAboard } from "./ship";
import type { WARNING_STEPS } from "./steps";

const placeOf = ({ input }: Line) => (input ? Number(COUNTED_KEYS.includes(input as FittingKey)) : 2);

/** In the order of the sheets' lines of what is aboard, so that a warning reads the same in both. */
const linesAboard = (design: Design, rules: Rules) =>
  componentLines(design, rules).sort((a, b) => placeOf(a) - placeOf(b));

/** The facts that no choice of hull, make, acceleration or endurance changes. */
export function payloadFacts(design: Design, rules: Rules) {
  const [people, lines] = [peopleAboard(design, rules), linesAboard(design, rules)];
  return {
    peopleAboard: people,
    berths: berths(design, rules),
    battleStations: stationsAboard(design, rules, lines),
    extrasCrew: extrasCrew(design, rules),
    lifeboatsNeeded: step.lifeboatsNeeded({ peopleAboard: people }, rules),
    newestPart: Math.max(...lines.map(({ item }) => item?.year ?? 0)),
    allAirLocks: countLike("airLock", lines),
    allLifeboats: countLike("lifeboat", lines),
    allTelescopes: countLike("telescope", lines),
    needingHulls: lines.flatMap(({ item }) => (item?.hull?.trim() ? item : [])),
  };
}

function misfitsIn({ name, kind }: HullEntry, items: Item[]): string | undefined {
  if (items.length === 0) return undefined;
  const wrong = items.filter(({ hull = "" }) => tidy(hull) !== tidy(name) && tidy(hull) !== tidy(kind));
  return wrong.map((item) => `${item.name} needs ${item.hull}`).join("; ") || undefined;
}

/** Spelt out, not spread, because the optimiser asks for these a million times. */
export function factsOf(design: Design, mass: number, rules: Rules, payload = payloadFacts(design, rules)) {
  return {
    year: design.year,
    misfits: misfitsIn(rules.hulls[design.hull]!, payload.needingHulls),
    enginePairs: design.enginePairs,
    atmosphericPairs: design.atmosphericPairs,

    allAirLocks: payload.allAirLocks,
    allLifeboats: payload.allLifeboats,
    allTelescopes: payload.allTelescopes,
    supplyWeeks: design.supplyWeeks,
    enduranceWeeks: design.enduranceWeeks,
    maxAcceleration: design.maxAcceleration,
    mass,
    peopleAboard: payload.peopleAboard,
    berths: payload.berths,
    battleStations: payload.battleStations,
    extrasCrew: payload.extrasCrew,
    lifeboatsNeeded: payload.lifeboatsNeeded,
    isWarship: step.isWarship(design, rules),
    atmosphericPairsNeeded: step.atmosphericPairsNeeded({ mass }, rules),
    earliestYear: Math.max(payload.newestPart, rules.makes[design.engineMake]!.year),
  };
}

export type Facts = ReturnType<typeof factsOf>;

export interface WarningRule {
  /** The input to look at first. */
  input: DesignKey;
  /** Each {word} is a fact, which the workbook has under the same name. */
  message: string;
  test: keyof typeof WARNING_STEPS;
  applies(ship: Facts, rules: Rules): boolean;
  /** For a warning that can be worse or better: by how many the ship falls short. */
  shortfall?(ship: Facts): number;
}

// `step[test]` would be shorter, but would put every compiled step into the functions' bundle.
export const WARNINGS = {
  engineers: {
    input: "enginePairs",
    message: "More engine pairs ({enginePairs}) than people aboard ({peopleAboard}).",
    test: "engineers",
    applies: step.engineers,
    shortfall: (ship) => ship.enginePairs - ship.peopleAboard,
  },
  battleStations: {
    input: "people",
    message: "A warship with more battle stations ({battleStations}) than people aboard ({peopleAboard}).",
    test: "undermanned",
    applies: step.undermanned,
    shortfall: (ship) => ship.battleStations - ship.peopleAboard,
  },
  wrongHull: {
    input: "hull",
    message: "Wrong hull: {misfits}.",
    test: "wrongHull",
    applies: step.wrongHull,
    shortfall: (ship) => ship.misfits!.split("; ").length,
  },
  extrasCrew: {
    input: "people",
    message: "Too few people for the engines and the extras' crew ({extrasCrew}).",
    test: "extrasUnmanned",
    applies: step.extrasUnmanned,
    shortfall: (ship) => ship.enginePairs + ship.extrasCrew - ship.peopleAboard,
  },
  crowded: {
    input: "people",
    message: "More people ({peopleAboard}) than berths ({berths}).",
    test: "crowded",
    applies: step.crowded,
    shortfall: (ship) => ship.peopleAboard - ship.berths,
  },
  tooLate: {
    input: "year",
    message: "Not yet made in {year}: {lateParts}.",
    test: "tooLate",
    applies: step.tooLate,
  },
  airLock: {
    input: "airLocks",
    message: "No air lock.",
    test: "airLock",
    applies: step.airLock,
  },
  lifeboats: {
    input: "lifeboats",
    message: "Too few lifeboats for a commercial ship: the Board of Trade requires {lifeboatsNeeded}.",
    test: "fewLifeboats",
    applies: step.fewLifeboats,
    shortfall: (ship) => ship.lifeboatsNeeded - ship.allLifeboats,
  },
  atmosphericEngines: {
    input: "atmosphericPairs",
    message: "Too few atmospheric engine pairs: this mass needs {atmosphericPairsNeeded}.",
    test: "atmosphericEngines",
    applies: step.atmosphericEngines,
    shortfall: (ship) => ship.atmosphericPairsNeeded - ship.atmosphericPairs,
  },
  telescope: {
    input: "telescopes",
    message: "No telescope, so navigation is harder.",
    test: "telescope",
    applies: step.telescope,
  },
  cores: {
    input: "enduranceWeeks",
    message: "The cores run out before the supplies.",
    test: "cores",
    applies: step.cores,
  },
  liftOff: {
    input: "maxAcceleration",
    message: "Too little acceleration to leave Earth.",
    test: "liftOff",
    applies: step.liftOff,
  },
} as const satisfies Record<string, WarningRule>;

export type WarningKind = keyof typeof WARNINGS;

export interface Warning {
  kind: WarningKind;
  input: DesignKey;
  text: string;
}

/** Parts and engine makes that had not been made by the ship's year. */
export function tooLate(design: Design, rules: Rules): { label: string; input?: DesignKey }[] {
  const { year = Infinity, engineMake } = design;
  const late = linesAboard(design, rules).filter(({ item }) => item && item.year > year);
  return rules.makes[engineMake]!.year > year ? [{ label: engineMake, input: "engineMake" }, ...late] : late;
}

const RULES = entriesOf(WARNINGS).map(([kind, rule]) => ({ kind, ...rule, words: rule.message.split(/[{}]/) }));

export function warningsFor(design: Design, mass: number, rules: Rules): Warning[] {
  const facts = factsOf(design, mass, rules);
  return RULES.filter(({ applies }) => applies(facts, rules)).map(({ kind, input, words }) => {
    const late = kind === "tooLate" ? tooLate(design, rules) : [];
    const describe = (fact: string) =>
      fact === "lateParts" ? late.map(({ label }) => label).join("; ") : facts[fact as keyof Facts];
    return {
      kind,
      input: late[0]?.input ?? input,
      text: words.map((word, index) => (index % 2 ? describe(word) : word)).join(""),
    };
  });
}
