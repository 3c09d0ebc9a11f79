/** Ships side by side. */
import { entriesOf, keysOf } from "../../../lib/records";
import { inUnit, placesFor, withUnit } from "../../../lib/text/units";
import { formatNumber } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { placesForMass } from "../../ship/rules/bands";
import { DESIGN_FIELDS, EXTRA_FIELDS, type Design, type DesignKey, type Extra } from "../../ship/rules/design";
import { shownEntry, shownExtras } from "../../ship/rules/insight";
import { RESULTS, shipResult, type ResultKey } from "../../ship/rules/result";
import { SAMPLES } from "../../ship/rules/samples";

const spelt = (extras: Extra[]) =>
  extras
    .map((extra) => JSON.stringify(keysOf(EXTRA_FIELDS).map((key) => extra[key])))
    .sort()
    .join();

/** In any order, since the Extras table may be sorted. */
export const sameExtras = (a: Extra[], b: Extra[]) => spelt(a) === spelt(b);

/** Whether two designs are one ship, whatever rules each carries. */
export function sameShip(a: Design, b: Design): boolean {
  return keysOf(DESIGN_FIELDS).every((key) => a[key] === b[key]) && sameExtras(a.extras, b.extras);
}

export interface Comparison {
  /** With the unit, which the values leave out. */
  label: string;
  differs: boolean;
  /** A published ship has the book's own value beside ours. */
  ships: { shown: string; printed?: string; isBest?: true }[];
}

/** Which way is better, where one is. */
const [LESS, MORE, NEITHER] = [-1, 1, 0];

export const COMPARED: Record<string, Partial<Record<ResultKey, number>>> = {
  Money: { totalCost: LESS, monthlyCost: LESS, crystalCost: LESS, coreCost: LESS, rechargeCost: LESS },
  "Hull and crew": {
    mass: NEITHER,
    volume: NEITHER,
    body: MORE,
    platingStops: MORE,
    airSpeed: MORE,
    airDifficulty: LESS,
    peopleAboard: NEITHER,
    battleStations: NEITHER,
  },
  Engines: {
    crystalWidth: NEITHER,
    crystalMass: NEITHER,
    crystalLifeMonths: MORE,
    crystalGrowthMonths: LESS,
    coreMass: NEITHER,
    repairModifier: LESS,
    navigationModifier: LESS,
    navigationEngineModifier: LESS,
  },
};
const BETTER_WITH_MORE: DesignKey[] = ["maxAcceleration", "enduranceWeeks", "supplyWeeks", "cargoTons"];

function bare(value: number | null, unit = "", places = unit === "£" ? 0 : placesFor(unit)): string {
  return value === null || unit === "modifier" || unit === "year" ? inUnit(value, unit) : formatNumber(value, places);
}

/** Ships that show the same value are as good as each other. */
function line(label: string, ships: Comparison["ships"], merits: number[] = []): Comparison {
  const differs = ships.some(({ shown }) => shown !== ships[0]?.shown);
  const best = differs ? ships[merits.indexOf(Math.max(...merits))]?.shown : undefined;
  return { label, differs, ships: ships.map((ship) => (ship.shown === best ? { ...ship, isBest: true } : ship)) };
}

export function comparison(designs: Design[], rules: Rules): { title: string; lines: Comparison[] }[] {
  const results = designs.map((design) => shipResult(design, rules));
  const printed = designs.map((design) => SAMPLES.find((sample) => sameShip(sample.design, design))?.printed);

  const ofResult = (key: ResultKey, better = NEITHER) => {
    const { label, unit } = RESULTS[key];
    const ships = results.map((result, index) => {
      const inBook = printed[index]?.[key];
      return {
        shown: bare(result[key], unit, key === "mass" ? placesForMass(result.mass, rules) : undefined),
        printed: inBook === undefined ? undefined : bare(inBook, unit),
      };
    });
    const merits = results.map(({ [key]: value }) => (value === null ? -Infinity : better * value));
    return line(withUnit({ label, unit }), ships, better === NEITHER ? [] : merits);
  };
  const inputs = entriesOf(DESIGN_FIELDS)
    .filter(([key]) => key !== "name" && key !== "people" && designs.some((design) => design[key]))
    .map(([key, field]) => {
      const unit = "unit" in field ? field.unit : "";
      const shown = (value: Design[DesignKey]) =>
        value === undefined
          ? "–"
          : field.kind.type === "number"
            ? bare(Number(value), unit, 6)
            : shownEntry(field, value);
      return line(
        withUnit(field),
        designs.map((design) => ({ shown: shown(design[key]) })),
        BETTER_WITH_MORE.includes(key) ? designs.map((design) => Number(design[key])) : [],
      );
    });
  const extras = designs.map((design) => ({ shown: shownExtras(design) }));
  return [
    ...entriesOf(COMPARED).map(([title, keys]) => ({
      title,
      lines: entriesOf(keys).map(([key, better]) => ofResult(key, better)),
    })),
    { title: "As designed", lines: [...inputs, line("Extras", extras)] },
  ];
}
