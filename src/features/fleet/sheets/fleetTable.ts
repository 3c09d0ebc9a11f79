/**
 * The Fleet's Table. Its columns come from the Ship sheet's steps. A sheet may have only 75 columns, so a step that has
 * none is written out in the one that uses it.
 */

import { NAME, type Field } from "../../../lib/fields/kinds";
import { entriesOf, keysOf, mapValues } from "../../../lib/records";
import { stepsFrom, type RuleStep } from "../../../lib/rules/steps";
import { capitalised } from "../../../lib/text/words";
import { inBothEditions } from "../../../workbook/formula/derive";
import { blanksAsZero, isSpareNumber } from "../../../workbook/layout/blanks";
import { gated } from "../../../workbook/layout/cells";
import { FAULT, formatFor, INDENTED } from "../../../workbook/layout/styles";
import { meaningOf } from "../../../workbook/layout/words";
import type { List, Worked } from "../../../workbook/lists/definition";
import { inRow } from "../../../workbook/model/tables";
import { COMPONENTS } from "../../catalogue/source";
import { ChosenKey } from "../../ship/rules/catalogued";
import { CAMPAIGN_ID, DESIGN_FIELDS, type Design, type DesignKey } from "../../ship/rules/design";
import { keyOfName } from "../../ship/rules/names";
import { SAMPLES } from "../../ship/rules/samples";
import { SHIP_STEPS } from "../../ship/rules/steps";
import { bandEdgeHighlight, chosenRow, meaningOfStep, ofPart, scopeOf } from "../../ship/sheets/scope";
import { SHIP_WORDS } from "../../ship/sheets/words";
import { ofExtras } from "./extrasSheet";

const FIELDS: Record<string, Field> = {
  ...DESIGN_FIELDS,
  extras: { label: "Its list on the Extras sheet", kind: NAME, optional: true, since: 3 },
  campaignId: CAMPAIGN_ID,
};

const inputsOf = (type: string) => keysOf(FIELDS).filter((key) => FIELDS[key]!.kind.type === type);

/** They stand together, so that one formula can multiply them by the rows above the table. */
export const NUMBERS = [
  "year",
  ...inputsOf("number").filter((key) => !["year", "people", "campaignId"].includes(key)),
  "people",
];

/** The counts of parts that are worked out. They follow the numbers. */
export const COUNTS = ["ramCount", "galleys", "galleyExtensions", "personWeeks"];

/** The heading of each column of results and workings, in order. */
const SHOWN = {
  status: "Status",
  totalCost: "TotalCost",
  monthlyCost: "MonthlyCost",
  mass: "Mass",
  volume: "Volume",
  body: "Body",
  airSpeed: "AirSpeed",
};
const WORKINGS = {
  ...{
    ramCount: "RamCount",
    galleys: "Galleys",
    galleyExtensions: "Extensions",
    personWeeks: "Supplies",
    peopleAboard: "Aboard",
  },
  ...{
    controlPart: "ControlPart",
    navigationPart: "NavigationPart",
    radioPart: "RadioPart",
    hullRow: "HullRow",
    makeRow: "MakeRow",
  },
  ...{ cargoStowage: "Stowage", otherVolume: "OtherVolume", otherMass: "OtherMass", otherCost: "OtherCost" },
  ...{
    componentMass: "PartsMass",
    componentCost: "Parts",
    isArmoured: "IsArmoured",
    platingShare: "PlatingShare",
    hullWeight: "HullMass",
  },
  ...{
    crystalWidth: "Width",

    crystalCost: "Crystal",
    coreCost: "Core",
    engineCost: "Engine",
  },
  ...{ monthlyWear: "Wear", baseBody: "BaseBody", outOfRange: "OutOfRange" },
};
export const HEADINGS: Record<string, string> = {
  ...mapValues(FIELDS, (_, key) => capitalised(key)),
  ...SHOWN,
  ...WORKINGS,
};

const at = (...keys: string[]) => inRow(...keys.map((key) => HEADINGS[key]!));
const [TYPED, COUNTED] = [at("year", "people"), at("year", "personWeeks")];
const own = stepsFrom(COMPONENTS);

function word(key: DesignKey, column?: "part"): string {
  const { kind } = FIELDS[key]!;
  return kind.type === "choice" ? meaningOf(SHIP_WORDS, kind, at(key), column) : at(key);
}

const rowFor = (key: ChosenKey) => chosenRow(key, at(key), () => word(key, "part"));
const FOUND = "In the catalogue: by its name, or else by another spelling.";

const chosen = (heading: string) => `SUMPRODUCT(${ofPart(at("controlPart", "radioPart"), heading)})`;
const allParts = (heading: string) =>
  `SUMPRODUCT(${COUNTED},Each${heading})+Other${heading}+${ofExtras(at("extras"), heading.toLowerCase())}`;
const ADDED_UP = "Each number × its figure above, plus the chosen parts and the extras.";

/** What the Ship sheet does with its lines and its checks, and the steps that differ here only by that. */
export const ROW_STEPS: Record<string, RuleStep> = {
  ...SHIP_STEPS,
  status: own(
    "Status",
    "",
    `IFS(ISNUMBER(TotalCost),"ok",COUNTA(ShipName,EnginePairs)=0,"",RulesOK,"Check this row",TRUE,"Check Rules")`,
    "Whether it has a price.",
  ),
  ramCount: own("Rams fitted", "", `1*${word("rams")}`, "What the word means, from the Rules sheet."),
  controlPart: own("Control room's part", "", word("controlRoom", "part"), "What the word means."),
  navigationPart: own("Navigation engine's part", "", word("navigationEngine", "part"), "What the word means."),
  radioPart: own("Radio's part", "", word("radio", "part"), "What the word means."),
  hullRow: own("The hull's row", "", rowFor("hull"), FOUND),
  makeRow: own("The make's row", "", rowFor("engineMake"), FOUND),
  berths: own("Berths", "people", `SUMPRODUCT(${TYPED},EachBerth)+${ofExtras(at("extras"), "berths")}`, ""),
  galleys: {
    ...SHIP_STEPS.galleys,
    formula: gated(`SUMPRODUCT(MustBeWhole*ISNUMBER(1/MOD(${TYPED},1)))=0`, SHIP_STEPS.galleys.formula),
    words: "One, if anyone is aboard. A fraction of a whole thing stops the row here.",
  },
  personWeeks: {
    ...SHIP_STEPS.personWeeks,
    formula: gated(
      `AND(RulesOK,OutOfRange=0,OR(${at("extras")}="",COUNTIF(Extras[List],${at("extras")})))`,
      SHIP_STEPS.personWeeks.formula,
    ),
    words: "People × weeks. A number out of range, or an unknown list, stops the row here.",
  },
  otherVolume: own(
    "Volume of chosen parts and cargo",
    "cubic yards",
    `${chosen("Volume")}+CargoTons*CargoStowage`,
    "The three chosen parts, and the hold.",
  ),
  otherMass: own("Mass of chosen parts", "tons", chosen("Mass"), "The three chosen parts."),
  otherCost: own("Cost of chosen parts", "£", chosen("Cost"), "The three chosen parts."),
  volume: own("Volume", "cubic yards", allParts("Volume"), ADDED_UP),
  componentMass: own("Mass of components", "tons", allParts("Mass"), ADDED_UP),
  componentCost: own("Cost of components", "£", allParts("Cost"), ADDED_UP),
  hullWeight: {
    ...SHIP_STEPS.hullWeight,
    // The structure is a factor of the plating, and written out twice it would be too long to read.
    formula: `StructureWeight*(1+${SHIP_STEPS.platingWeight.formula.replace("StructureWeight*", "")})`,
    call: SHIP_STEPS.hullWeight.callForAll,
  },
  engineCost: own("Cost of one engine", "£", "CrystalCost+CoreCost+MachineryCost", "Its crystal, core and machinery."),
  // Added up engine by engine, it is short enough to need no column for the hull's cost.
  totalCost: {
    ...SHIP_STEPS.totalCost,
    formula: "ComponentCost+HullCost+Engines*EngineCost+SpareCrystals*CrystalCost",
  },
  outOfRange: own(
    "Numbers out of range",
    "",
    `SUMPRODUCT((Most>0)*((${TYPED}<Least)+(${TYPED}>Most)*(${TYPED}<>"")))`,
    "Against the limits above. Text counts as too large.",
  ),
};

/** The Fleet's heading for a name of the Ship sheet, if it has a column for it. */
export function headingFor(name: string): string | undefined {
  const key = name === "RamsChosen" ? "ramCount" : keyOfName(name);
  return /^[A-Z]\w+$/.test(name) && Object.hasOwn(HEADINGS, key) ? HEADINGS[key] : undefined;
}

const IN_ROW = scopeOf((name) => {
  const heading = headingFor(name);
  return name === "ArmouredChosen" ? word("armoured") : heading && inRow(heading);
}, ROW_STEPS);

const SPARE = new Set(keysOf(FIELDS).flatMap((key) => (isSpareNumber(FIELDS[key]) ? at(key) : [])));

const NO_RESULT = (key: string) => ({ formula: `ISERROR({${key}})`, colour: "#FFFFFF", fill: "#FFFFFF" });

function worked([key, heading]: [string, string]): Worked {
  const step = ROW_STEPS[key]!;
  const { formula, plain } = inBothEditions(step, IN_ROW);
  return {
    key,
    heading,
    ...meaningOfStep(step),
    label: step.label,
    formula: blanksAsZero(formula, SPARE),
    plain: plain && blanksAsZero(plain, SPARE),
    ...(key in SHOWN && { highlight: NO_RESULT(key) }),
    ...(key === "mass" && {
      highlight: [NO_RESULT(key), bandEdgeHighlight("{mass}")],
      style: { format: formatFor("tons", { places: 2 }) },
    }),
    ...(key === "status" && { highlight: { formula: 'LEFT({status},5)="Check"', ...FAULT }, style: INDENTED }),
  };
}

/** A ship's inputs. Its extras are in the list of that name. */
export const fleetRow = (design: Design, extras?: string) => ({
  ...mapValues(DESIGN_FIELDS, (_, key) => design[key]),
  extras,
});

export const FLEET: List = {
  name: "Fleet",
  formerName: "FleetTable",
  title: "Ships",
  about: [
    "A row for each ship, priced by the same steps as the Ship sheet. Its inputs are to the right.",
    "To add a ship, type under the last row.",
    "Sort, filter and delete rows as you like.",
    "Put columns of your own at the far right, or insert a whole column of the sheet.",
    "For extras, make a list on the Extras sheet, and type its name in the Extras column.",
    "To see a ship's warnings, type its name on the Card sheet. To keep a ship from the players, type yes under Secret.",
  ].join("\n"),
  styles: { name: { wrap: true } },
  fields: FIELDS,
  headings: HEADINGS,
  order: [
    "name",
    ...keysOf(SHOWN),
    ...inputsOf("text").slice(1),
    "campaignId",
    ...inputsOf("choice"),
    ...NUMBERS,
    ...COUNTS,
  ],
  examples: SAMPLES.map(({ design }) => fleetRow(design, design.extras.length > 0 ? design.name : undefined)),
  rows: SAMPLES.length,
  essential: true,
  worked: { results: entriesOf(SHOWN).map(worked), workings: entriesOf(WORKINGS).map(worked) },
};
