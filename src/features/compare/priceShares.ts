/** Splits the difference between two ships' results among the changes, with no remainder. */
import { tidy, type Option } from "../../lib/fields/kinds";
import { sum } from "../../lib/maths/numbers";
import { roundedShares, roundedTo, shapleyShares, THOROUGH } from "../../lib/maths/shapley";
import { keysOf, mapValues } from "../../lib/records";
import { formatNumber } from "../../lib/text/words";
import { CONSTANTS, constantSetter, rulesOf, rulesWith, SHIP_CONSTANTS, type Rules } from "../catalogue/constants";
import { entriesUnder } from "../catalogue/entries";
import { overlaid, rowsAfter } from "../catalogue/rowChanges";
import type { Row } from "../catalogue/rows";
import { CHOSEN_ROWS, ChosenKey, rowNamed } from "../ship/rules/catalogued";
import { DESIGN_FIELDS, EXTRA_FIELDS, extraOf, type Design, type DesignKey, type Extra } from "../ship/rules/design";
import { shipWorkings } from "../ship/rules/ship";
import { tableOfKey } from "./catalogueRows";

/** `key` names an input, a constant or a row of the catalogue, or else the change is to an extra. `from` is then the ship's own extra, if it had one. */
export interface Alteration {
  key: string;
  from?: Option | Extra | Row;
  to?: Option | Extra | Row;
}

export const MEASURES = {
  totalCost: {
    label: "Price",
    unit: "£",
    places: 0,
    parts: ["The parts themselves", "Hull", "Crystals", "Cores", "Engine machinery"],
  },
  monthlyCost: { label: "Running cost a month", unit: "£", places: 0, parts: ["Crystal wear", "Recharging"] },
  mass: { label: "Mass", unit: "tons", places: 2, parts: ["The parts themselves", "Hull"] },
};

export type Measure = keyof typeof MEASURES;

/** In the order of the parts in MEASURES. */
function partsOf(design: Design, rules: Rules): number[] {
  const ship = shipWorkings(design, rules);
  return [
    ship.componentCost,
    ship.hullCost,
    ship.allCrystalsCost,
    ship.allCoresCost,
    ship.allMachineryCost,
    ship.monthlyWear,
    ship.monthlyCharge,
    ship.componentMass,
    ship.hullWeight,
  ];
}

const PART_OF = keysOf(MEASURES).flatMap((measure) => MEASURES[measure].parts.map(() => measure));

const isInput = (key: string): key is DesignKey => Object.hasOwn(DESIGN_FIELDS, key);
const isExtra = ({ from, to }: Alteration) => typeof (from ?? to) === "object";
const NO_EXTRA = extraOf({});

/** The catalogue may have respelt its name. */
const isSameExtra = (a: Extra, b: Extra) =>
  keysOf(EXTRA_FIELDS).every((key) => (key === "name" ? tidy(a.name ?? "") === tidy(b.name ?? "") : a[key] === b[key]));

/** A copy of the ship, and for each alteration a function that applies or reverts it. */
function alterable(start: Design, alterations: Alteration[]) {
  const design = { ...start, extras: [...start.extras], houseRules: { ...start.houseRules } };
  const taken = new Set<number>();
  const changes = alterations.map(({ key, from, to }): ((isMade: boolean) => void) => {
    const table = tableOfKey(key);
    if (table) {
      const rows = (row: unknown, other: unknown) => rowsAfter([{ table, from: other as Row, to: row as Row }]);
      // A row that only one copy has is there throughout. The change that uses it takes its price.
      return (isMade) => void (design.catalogue = overlaid(design.catalogue, isMade ? rows(to, from) : rows(from, to)));
    }
    if (key in CHOSEN_ROWS) {
      const [was, is] = [from, to].map((name) =>
        rowNamed(key, CHOSEN_ROWS[key as ChosenKey], String(name), rulesOf(start)),
      );
      return (isMade) => void Object.assign(design, { [key]: isMade ? is : was });
    }
    if (isInput(key)) return (isMade) => void Object.assign(design, { [key]: isMade ? to : from });
    if (!isExtra({ key, from, to })) return (isMade) => void (design.houseRules[key] = Number(isMade ? to : from));
    const place = from
      ? start.extras.findIndex((extra, at) => !taken.has(at) && isSameExtra(extra, from as Extra))
      : design.extras.push(NO_EXTRA) - 1;
    taken.add(place);
    return (isMade) => void (design.extras[place] = ((isMade ? to : from) as Extra | undefined) ?? NO_EXTRA);
  });
  return { design, changes };
}

export function altered(start: Design, alterations: Alteration[]): Design {
  const { design, changes } = alterable(start, alterations);
  for (const change of changes) change(true);
  return { ...design, extras: design.extras.filter((extra) => extra !== NO_EXTRA) };
}

/** No result depends on a text, a year, or another game's rule. */
function mayMatter(alteration: Alteration): boolean {
  const { key } = alteration;
  if (isInput(key)) return DESIGN_FIELDS[key].kind.type !== "text" && key !== "year";
  return isExtra(alteration) || SHIP_CONSTANTS.has(key);
}

export interface Span<A> {
  alteration: A;
  share: number;
  /** How the share is split, in the order of the measure's parts. */
  parts: number[];
}

export interface Breakdown<A> {
  from: number;
  to: number;
  spans: Span<A>[];
}

export type Breakdowns<A> = Record<Measure, Breakdown<A>> & { isExact: boolean };

export function breakdownsFor<A extends Alteration>(start: Design, alterations: A[], effort = THOROUGH): Breakdowns<A> {
  const weighed = alterations.filter(mayMatter);
  const { design, changes } = alterable(start, weighed);
  // Every rule that changes is named first, so that these are a copy of the usual rules.
  for (const change of changes) change(false);
  const rules = rulesWith(design.houseRules, design.catalogue);
  const { shares, isExact } = shapleyShares(
    {
      changes: weighed.map(({ key, from, to }, index) => {
        if (tableOfKey(key))
          return (isMade) => (changes[index]!(isMade), void Object.assign(rules, entriesUnder(design, CONSTANTS)));
        if (!SHIP_CONSTANTS.has(key)) return changes[index]!;
        const set = constantSetter(rules, key, design);
        return (isMade) => set(Number(isMade ? to : from));
      }),
      measure: () => partsOf(design, rules),
    },
    effort,
  );
  const [first, last] = [start, altered(start, weighed)].map((ship) => shipWorkings(ship, rulesOf(ship)));
  const breakdowns = mapValues(MEASURES, (_, measure) => ({
    from: first![measure],
    to: last![measure],
    spans: alterations.map((alteration) => {
      const all = shares[weighed.indexOf(alteration)];
      const parts = PART_OF.flatMap((of, index) => (of === measure ? (all?.[index] ?? 0) : []));
      return { alteration, share: sum(parts), parts };
    }),
  }));
  return { ...breakdowns, isExact };
}

/** The same, as it is shown. Every number is rounded, and they still add up. */
export function roundedBreakdown<A>(breakdowns: Breakdowns<A>, measure: Measure): Breakdown<A> {
  const { places } = MEASURES[measure];
  const { spans, ...ends } = breakdowns[measure];
  const [from, to] = [roundedTo(ends.from, places), roundedTo(ends.to, places)];
  const shares = roundedShares(
    spans.map(({ share }) => share),
    to - from,
    places,
  );
  return {
    from,
    to,
    spans: spans.map(({ alteration, parts }, index) => {
      const share = shares[index] ?? 0;
      return { alteration, share, parts: roundedShares(parts, share, places) };
    }),
  };
}

export function explainShares({ isExact }: { isExact: boolean }, { mostExact, orders } = THOROUGH): string {
  const meaning =
    "The cost of a change depends on the other changes. Its share is its cost averaged over every order of making the changes.";
  return isExact
    ? meaning
    : `${meaning} With more than ${mostExact} changes that is estimated from ${formatNumber(orders)} orders, always the same ones, and the shares still add up.`;
}
