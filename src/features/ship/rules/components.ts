/** What goes inside the hull: Forgotten Futures II, section 3.3.1. */
import { oneOf, tidy } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, memoisedFor, recordOf } from "../../../lib/records";
import { rulesOf, type Rules } from "../../catalogue/constants";
import type { Item } from "../../catalogue/entries";
import { crewOf } from "../../catalogue/entries";
import { COUNTED_KEYS, FITTINGS, isCounted, partsOf, type Part } from "../../catalogue/fittings";
import { PARTS } from "../../catalogue/shipTables";
import * as step from "./compiled";
import { DESIGN_FIELDS, Extra, ExtraFigures, isOneOff, type Design, type DesignKey } from "./design";

/** Inputs that are simply a count of one part. */
export const COUNTED_PARTS = recordOf(
  keysOf(FITTINGS)
    .filter(isCounted)
    .map((key) => [key, FITTINGS[key].each.key]),
);

/** Inputs that choose one part, in the order of their options. */
export const CHOSEN_PARTS = {
  controlRoom: ["civilianControlRoom", "militaryControlRoom"],
  navigationEngine: [null, "navigationMk1", "navigationMk2", "navigationMk3", "navigationMk4", "navigationMk5"],
  radio: [null, "shortRadio", "longRadio"],
} as const satisfies Partial<Record<DesignKey, readonly (Part | null)[]>>;

/** The parts that may have a fractional amount. The rest are counted. */
export const IN_BULK: readonly Part[] = ["supplies", "cargo"];

export const MEASURE = oneOf(["cost", "volume", "mass"], { cost: ["price"], mass: ["weight"] });

export interface Load {
  volume: number;
  mass: number;
  cost: number;
}

export interface Line extends Load {
  label: string;
  count: number;
  /** Its row of the catalogue, unless it is a one-off. */
  item?: Item;
  /** The input that puts this line aboard. An extra has neither input nor part. */
  input?: DesignKey;
  part?: Part;
}

const COUNTED = COUNTED_KEYS.map((key) => [key, partsOf(key)[0]!.key] as const);

/** Few parts have berths, and a grid of ships asks thousands of times. */
const berthedUnder = memoisedFor((parts: Rules["parts"]) =>
  COUNTED.flatMap(([key, part]) => (parts[part].berths > 0 ? [[key, parts[part]] as const] : [])),
);

export function berths(design: Design, rules: Rules): number {
  let all = 0;
  for (const [key, part] of berthedUnder(rules.parts)) all += Number(design[key]) * part.berths;
  for (const extra of design.extras) all += extra.count * (extra.berths ?? itemOf(extra, rules)!.berths);
  return all;
}

export const peopleAboard = (design: Design, rules = rulesOf(design)) =>
  step.peopleAboard({ people: design.people, berths: berths(design, rules) }, rules);

/** The row of the catalogue that an extra is, unless it is a one-off. */
export const itemOf = (extra: Extra, rules: Rules) =>
  isOneOff(extra) ? undefined : rules.items.get(tidy(extra.name ?? ""));

export function figuresOf(extra: Extra, rules: Rules): ExtraFigures {
  if (isOneOff(extra)) return extra;
  const item = itemOf(extra, rules)!;
  return { volume: item.volume, mass: item.mass, cost: item.cost, berths: item.berths, crew: crewOf(item, rules) };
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

export function galley(peopleAboard: number, rules: Rules): Load {
  const extensions = times(step.galleyExtensions({ peopleAboard }, rules), rules.parts.galleyExtension);
  return total([times(step.galleys({ peopleAboard }, rules), rules.parts.galley), extensions]);
}

interface Tally {
  part: Part;
  input: DesignKey;
  countIn(design: Design, people: number, rules: Rules): number;
}

const tally = (part: Part, input: DesignKey, countIn: Tally["countIn"]): Tally => ({ part, input, countIn });

/** How many of each part a design has, in the order of the book's table. */
const TALLIES = [
  ...entriesOf(COUNTED_PARTS).map(([input, part]) => tally(part, input, (design) => design[input])),
  ...entriesOf(CHOSEN_PARTS).flatMap(([input, parts]) =>
    DESIGN_FIELDS[input].kind.options.flatMap(({ value }, index) => {
      const part = parts[index];
      return part ? tally(part, input, (design) => (design[input] === value ? 1 : 0)) : [];
    }),
  ),
  tally("galley", "people", (_, peopleAboard, rules) => step.galleys({ peopleAboard }, rules)),
  tally("galleyExtension", "people", (_, peopleAboard, rules) => step.galleyExtensions({ peopleAboard }, rules)),
  tally("supplies", "supplyWeeks", ({ supplyWeeks }, peopleAboard, rules) =>
    step.personWeeks({ peopleAboard, supplyWeeks }, rules),
  ),
  tally("cargo", "cargoTons", (design) => design.cargoTons),
].sort((a, b) => keysOf(PARTS.rows).indexOf(a.part) - keysOf(PARTS.rows).indexOf(b.part));

/** The parts aboard, then the extras. */
export function componentLines(design: Design, rules: Rules): Line[] {
  const lines: Line[] = [];
  const people = peopleAboard(design, rules);
  const add = (label: string, count: number, each: Load, volume: number, item?: Item, input?: DesignKey, part?: Part) =>
    lines.push({
      label,
      count,
      item,
      input,
      part,
      volume: count * volume,
      mass: count * each.mass,
      cost: count * each.cost,
    });
  for (const { part, input, countIn } of TALLIES) {
    const count = countIn(design, people, rules);
    if (count === 0) continue;
    const item = rules.parts[part];
    add(item.name, count, item, part === "cargo" ? step.cargoStowage(design, rules) : item.volume, item, input, part);
  }
  for (const extra of design.extras) {
    if (extra.count === 0) continue;
    const item = itemOf(extra, rules);
    const each = item ?? figuresOf(extra, rules);
    add(extra.name ?? "Extra", extra.count, each, each.volume, item);
  }
  return lines;
}

/** It is that part, or is like it. */
export const isLike = (item: Item | undefined, part: Part) => item?.kind === PARTS.rows[part].label;

/** How many of a part are aboard, counting those that are like it. */
export const countLike = (part: Part, lines: Line[]) =>
  sum(lines.map(({ item, count }) => (isLike(item, part) ? count : 0)));

/** Each line that has a Navigation counts once. */
export const navigationAid = (lines: Line[]) => sum(lines.map(({ item }) => item?.navigation ?? 0));

/** The berths of a class, counting the parts that are like its cabin. */
export const berthsLike = (part: Part, lines: Line[]) =>
  sum(lines.map(({ item, count }) => (item?.kind === PARTS.rows[part].label ? count * item.berths : 0)));
