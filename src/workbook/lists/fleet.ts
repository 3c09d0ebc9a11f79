/** The Fleet table. Every result is a live formula that needs no add-in, so none can go stale. */
import { nameOf } from "../../rules/figures";
import { extraKey, ROW_FIELDS, rowOf } from "../../rules/fleet/row";
import { tidy, wordFor, type Field } from "../../rules/kinds";
import { EDGE_PLACES, upTo } from "../../rules/numbers";
import { entriesOf, keysOf } from "../../rules/records";
import { CHOSEN_PARTS, COUNTED_PARTS } from "../../rules/ship/components";
import { DESIGN_FIELDS, MOST_EXTRAS } from "../../rules/ship/design";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../../rules/ship/engines";
import { RESULTS, type ResultKey } from "../../rules/ship/result";
import { SAMPLES } from "../../rules/ship/samples";
import { ENGINE_MAKES, HULL_WEIGHTS } from "../../rules/ship/tables";
import { capitalised } from "../../rules/words";
import { bodyBand } from "../calls/ship";
import { literal } from "../formula/syntax";
import { numberTest } from "../sheets/inputs";
import { BANDS, byOption } from "../sheets/shipFormulas";
import { wordListOf } from "../sheets/words";
import { list, type List, type Worked } from "./list";

const CHOICES = entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, { label, kind, blank }]) =>
  kind.type === "choice" ? [{ key, label, list: wordListOf(kind), blank: literal(tidy(wordFor(kind, blank!))) }] : [],
);
const EXTRAS = upTo(MOST_EXTRAS);
const extra = (index: number, key: string) => `{${extraKey(index, key)}}`;
const ofExtras = (key: string) => EXTRAS.map((index) => `${extra(index, "count")}*${extra(index, key)}`).join("+");

const choose = (key: string, rows: readonly (string | null)[], column: string) =>
  byOption(`{${key}Option}`, rows, column);
const byHull = (column: string) => choose("hull", keysOf(HULL_WEIGHTS.rows), column);
const byMake = (column: string) => choose("engineMake", keysOf(ENGINE_MAKES.rows), column);

function components(measure: "volume" | "mass" | "cost"): string {
  const of = (part: string) => nameOf(part, measure);
  return [
    ...entriesOf(COUNTED_PARTS).map(([key, part]) => `${key === "rams" ? "({ramsOption}-1)" : `{${key}}`}*${of(part)}`),
    ...entriesOf(CHOSEN_PARTS).map(([key, parts]) => choose(key, parts, measure)),
    `MIN(1,{peopleAboard})*${of("galley")}`,
    `ROUNDUP(MAX(0,{peopleAboard}-GalleyServes)/ExtensionServes,0)*${of("galleyExtension")}`,
    `{peopleAboard}*{supplyWeeks}*${of("supplies")}`,
    `{cargoTons}*${measure === "volume" ? "IF(ISBLANK({cargoYardsPerTon}),CargoVolume,{cargoYardsPerTon})" : of("cargo")}`,
    ofExtras(measure),
  ].join("+");
}

function status(): Worked {
  const figures = EXTRAS.map((index) => `${extra(index, "count")}:${extra(index, "crew")}`).join(",");
  const tests = [
    ...entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, { kind, optional, blank }]) =>
      kind.type === "number" ? numberTest(`{${key}}`, kind, !!optional || blank !== undefined) : [],
    ),
    ...CHOICES.map(({ key }) => `{${key}Option}>0`),
    `COUNT(${figures})=COUNTA(${figures})`,
    `MIN(${figures})>=0`,
    ...EXTRAS.map((index) => `${extra(index, "count")}=INT(${extra(index, "count")})`),
  ];
  const verdict = `IF(IFERROR(AND(${tests.join(",")}),FALSE),IF(RulesProblem="","ok","Problem in Rules"),"Problem in this row")`;
  return { key: "status", label: "Status", formula: `IF(COUNTA({name},{type}:{notes})=0,"",${verdict})` };
}

const worked = (key: ResultKey, formula: string): Worked => ({
  key,
  ...RESULTS[key],
  formula: `IF({status}="ok",${formula},"")`,
});

function printed(key: ResultKey): Worked {
  const figures = SAMPLES.map(({ design, printed }) => `${literal(design.name!)},${printed[key]}`).join(";");
  return {
    key: `printed${capitalised(key)}`,
    label: `${RESULTS[key].label}, as printed`,
    formula: `IFERROR(VLOOKUP({name}&"",{${figures}},2,FALSE),"")`,
    unit: RESULTS[key].unit,
  };
}

const ENGINES = `{enginePairs}*${ENGINES_IN_A_PAIR}`;
const IS_ARMOURED = `OR({armouredOption}=2,{hullOption}=${keysOf(HULL_WEIGHTS.rows).indexOf("brick") + 1})`;
const BASE_BODY = bodyBand(`ROUND({mass},${EDGE_PLACES})`, BANDS);

export const FLEET: List = list({
  name: "FleetTable",
  title: "Ships",
  about:
    "A row for each ship. Its inputs are to the right, under the keys of a design file, and its results follow them and the Rules sheet. A printed figure is the book's, for the published ship of that name.",
  fields: ROW_FIELDS,
  examples: SAMPLES.map(({ design }) => rowOf(design)),
  rows: 10,
  worked: {
    results: [
      status(),
      worked(
        "totalCost",
        `{componentCost}+{hullWeight}*HullPrice+{spareCrystals}*{crystalCost}+${ENGINES}*({crystalCost}+{coreCost}+{machineryCost})`,
      ),
      printed("totalCost"),
      worked(
        "monthlyCost",
        `${ENGINES}*({crystalCost}/{crystalLifeMonths}+{coreCost}*RechargeShare/{enduranceWeeks}*WeeksPerYear/${MONTHS_IN_A_YEAR})`,
      ),
      printed("monthlyCost"),
      worked("mass", "{componentMass}+{hullWeight}"),
      printed("mass"),
      worked("volume", components("volume")),
      worked(
        "body",
        `${BASE_BODY}+${byHull("body")}+IF(OR(${IS_ARMOURED},{ramsOption}>1),${byHull("reinforcedBody")},0)`,
      ),
      worked("airSpeed", `TonsPerAtmosphericPair/{mass}*{atmosphericPairs}*BaseAirSpeed*${byHull("speedFactor")}`),
    ],
    workings: [
      ...CHOICES.map(({ key, label, list, blank }) => ({
        key: `${key}Option`,
        label: `${label}, option number`,
        formula: `IF(ISBLANK({enginePairs}),"",SUMPRODUCT((${list}Spellings=IF(TRIM({${key}})="",${blank},LOWER(TRIM({${key}}))))*${list}Positions))`,
      })),
      worked(
        "peopleAboard",
        `IF(ISBLANK({people}),{firstClass}+{secondClass}+{thirdClass}+{fourthClass}+${ofExtras("berths")},{people})`,
      ),
      worked("componentMass", components("mass")),
      worked("componentCost", components("cost")),
      worked(
        "hullWeight",
        `{componentMass}*${byHull("structureShare")}*(1+{volume}*${byHull("platingRate")}*IF(${IS_ARMOURED},${byHull("armourFactor")},1))`,
      ),
      worked("crystalWidth", "{maxAcceleration}*{mass}/{enginePairs}/CrystalDivisor"),
      worked("crystalMass", "{crystalWidth}^3*CrystalDensity"),
      worked("crystalCost", "{crystalMass}*CrystalPrice"),
      worked("crystalLifeMonths", "{crystalWidth}*CrystalLifeFactor/{maxAcceleration}"),
      worked("coreCost", "SQRT({enduranceWeeks}*{crystalMass}*CoreFactor)*CorePrice"),
      worked("machineryCost", `${byMake("base")}+${byMake("share")}*({crystalCost}+{coreCost})`),
    ],
  },
});
