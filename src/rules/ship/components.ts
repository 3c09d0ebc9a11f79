/** What goes inside the hull: Forgotten Futures II, section 3.3.1. */
import type { Rules } from "../book";
import { choice, oneOf } from "../kinds";
import { sum } from "../numbers";
import { entriesOf } from "../records";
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

const COUNTED = entriesOf(COUNTED_PARTS);
const CHOSEN = entriesOf(CHOSEN_PARTS);
const TABLE_ORDER = new Map(Object.keys(PARTS.rows).map((part, index) => [part, index]));

/** The parts aboard, in the order of the book's table, then the extras. */
export function componentLines(design: Design, rules: Rules): Line[] {
  const lines: Line[] = [];
  const add = (input: DesignKey, part: Part, count: number, each: Load = rules.parts[part]) => {
    if (count > 0) lines.push({ label: PARTS.rows[part].label, count, input, part, ...times(count, each) });
  };

  for (const [input, part] of COUNTED) add(input, part, design[input]);
  for (const [input, parts] of CHOSEN) {
    const part = parts[DESIGN_FIELDS[input].kind.options.findIndex(({ value }) => value === design[input])];
    if (part) add(input, part, 1);
  }
  const people = peopleAboard(design);
  add("people", "galley", Math.min(1, people));
  add("people", "galleyExtension", galleyExtensions(people, rules));
  add("supplyWeeks", "supplies", people * design.supplyWeeks);
  const { cargo } = rules.parts;
  add("cargoTons", "cargo", design.cargoTons, { ...cargo, volume: design.cargoYardsPerTon ?? cargo.volume });
  lines.sort((a, b) => TABLE_ORDER.get(a.part!)! - TABLE_ORDER.get(b.part!)!);

  for (const extra of design.extras) {
    if (extra.count > 0) lines.push({ label: extra.name ?? "Extra", count: extra.count, ...times(extra.count, extra) });
  }
  return lines;
}
