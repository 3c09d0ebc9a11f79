/** What goes inside the hull: Forgotten Futures II, section 3.3.1. */
import type { Rules } from "../book";
import { choice, oneOf } from "../kinds";
import { sum } from "../numbers";
import { entriesOf, keysOf } from "../records";
import { DESIGN_FIELDS, type Design, type DesignKey } from "./design";
import { PARTS, type Part } from "./tables";

/** Inputs that are simply so many of one part. */
export const COUNTED_PARTS = {
  firstClass: "firstClass",
  secondClass: "secondClass",
  thirdClass: "thirdClass",
  fourthClass: "fourthClass",
  airLocks: "airLock",
  strongRooms: "strongRoom",
  maximGuns: "maximGun",
  gatlingGuns: "gatlingGun",
  pneumaticCannon: "pneumaticCannon",
  eightInchGuns: "eightInchGun",
  bombs: "bomb",
  rams: "ram",
  lifeboats: "lifeboat",
  searchlights: "searchlight",
  telescopes: "telescope",
  breathingDresses: "breathingDress",
  atmosphericPairs: "atmosphericPair",
  enginePairs: "enginePair",
} as const satisfies Partial<Record<DesignKey, Part>>;

/** Inputs that choose one part, in the order of their options. */
export const CHOSEN_PARTS = {
  controlRoom: ["civilianControlRoom", "militaryControlRoom"],
  navigationEngine: [null, "navigationMk1", "navigationMk2", "navigationMk3", "navigationMk4", "navigationMk5"],
  radio: [null, "shortRadio", "longRadio"],
} as const satisfies Partial<Record<DesignKey, readonly (Part | null)[]>>;

/** A part by its label on the Rules sheet. */
export const PART = {
  ...choice(...entriesOf(PARTS.rows).map(([part, { label }]) => [part, label] as const)),
  accepts: 'a component as the Rules sheet labels it, such as "Lifeboat"',
};

export const MEASURE = oneOf(["cost", "volume", "mass"], { cost: ["price"], mass: ["weight"] });

export interface Load {
  volume: number;
  mass: number;
  cost: number;
}

export interface Line extends Load {
  label: string;
  count: number;
  /** The input that puts this line aboard. An extra has neither input nor part. */
  input?: DesignKey;
  part?: Part;
}

export function berths(design: Design): number {
  const inExtras = sum(design.extras.map((extra) => extra.count * extra.berths));
  return design.firstClass + design.secondClass + design.thirdClass + design.fourthClass + inExtras;
}

export function peopleAboard(design: Design): number {
  return design.people ?? berths(design);
}

export function galleyExtensions(people: number, rules: Rules): number {
  return Math.max(0, Math.ceil((people - rules.galleyServes) / rules.extensionServes));
}

export function times(count: number, each: Load): Load {
  return { volume: count * each.volume, mass: count * each.mass, cost: count * each.cost };
}

export function total(loads: readonly Load[]): Load {
  const all = { volume: 0, mass: 0, cost: 0 };
  for (const load of loads) {
    all.volume += load.volume;
    all.mass += load.mass;
    all.cost += load.cost;
  }
  return all;
}

export function galley(people: number, rules: Rules): Load {
  const extensions = times(galleyExtensions(people, rules), rules.parts.galleyExtension);
  return total([times(Math.min(1, people), rules.parts.galley), extensions]);
}

interface Fitting {
  part: Part;
  input: DesignKey;
  countIn(design: Design, people: number, rules: Rules): number;
}

const fitting = (part: Part, input: DesignKey, countIn: Fitting["countIn"]): Fitting => ({ part, input, countIn });

/** How many of each part a design has, in the order of the book's table. */
const FITTINGS = [
  ...entriesOf(COUNTED_PARTS).map(([input, part]) => fitting(part, input, (design) => design[input])),
  ...entriesOf(CHOSEN_PARTS).flatMap(([input, parts]) =>
    DESIGN_FIELDS[input].kind.options.flatMap(({ value }, index) => {
      const part = parts[index];
      return part ? fitting(part, input, (design) => (design[input] === value ? 1 : 0)) : [];
    }),
  ),
  fitting("galley", "people", (_, people) => Math.min(1, people)),
  fitting("galleyExtension", "people", (_, people, rules) => galleyExtensions(people, rules)),
  fitting("supplies", "supplyWeeks", (design, people) => people * design.supplyWeeks),
  fitting("cargo", "cargoTons", (design) => design.cargoTons),
].sort((a, b) => keysOf(PARTS.rows).indexOf(a.part) - keysOf(PARTS.rows).indexOf(b.part));

/** The parts aboard, then the extras. */
export function componentLines(design: Design, rules: Rules): Line[] {
  const lines: Line[] = [];
  const people = peopleAboard(design);
  const add = (label: string, count: number, each: Load, volume: number, input?: DesignKey, part?: Part) =>
    lines.push({ label, count, input, part, volume: count * volume, mass: count * each.mass, cost: count * each.cost });

  for (const { part, input, countIn } of FITTINGS) {
    const count = countIn(design, people, rules);
    if (count === 0) continue;
    const each = rules.parts[part];
    add(
      PARTS.rows[part].label,
      count,
      each,
      part === "cargo" ? (design.cargoYardsPerTon ?? each.volume) : each.volume,
      input,
      part,
    );
  }
  for (const extra of design.extras) if (extra.count > 0) add(extra.name ?? "Extra", extra.count, extra, extra.volume);
  return lines;
}
