/** The Fleet table. Every result is a live formula that needs no add-in, so none can go stale. */
import { toCol } from "@borgar/fx";
import { tidy, wordFor, type Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { capitalised } from "../../../lib/text/words";
import { literal } from "../../../workbook/formula/syntax";
import { asWord } from "../../../workbook/functions/given";
import { filledIn, mayBeBlank } from "../../../workbook/layout/blanks";
import { columnsOf } from "../../../workbook/layout/columns";
import { numberTest } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { lookUpIn } from "../../../workbook/layout/lookUp";
import { type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { FAULT, formatFor, STYLES } from "../../../workbook/layout/styles";
import { wordListOf } from "../../../workbook/layout/words";
import { list, type List, type Worked } from "../../../workbook/lists/definition";
import { areaOf } from "../../../workbook/model/address";
import { PARTS } from "../../catalogue/shipTables";
import { DESIGN_FIELDS, MOST_EXTRAS } from "../../ship/rules/design";
import { RESULTS, shipResult, type ResultKey } from "../../ship/rules/result";
import { extraKey, ROW_FIELDS, rowOf } from "../../ship/rules/row";
import { SAMPLES, type Sample } from "../../ship/rules/samples";
import {
  bandEdgeHighlight,
  COUNT_FORMULAS,
  ofMake,
  RESULT_FORMULAS,
  WARNING_TESTS,
  WORKINGS,
} from "../../ship/sheets/shipFormulas";
import { SHIP_WORDS } from "../../ship/sheets/words";
import { rowFormula } from "./fleetFormulas";

const CHOICES = entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, { label, kind, blank }]) =>
  kind.type === "choice"
    ? [{ key, label, kind, list: wordListOf(SHIP_WORDS, kind), blank: literal(tidy(wordFor(kind, blank!))) }]
    : [],
);
const EXTRAS = upTo(MOST_EXTRAS);
const extra = (index: number, key: string) => `{${extraKey(index, key)}}`;

function status(): Worked {
  const ranges = EXTRAS.map((index) => `${extra(index, "count")}:${extra(index, "crew")}`);
  const numbers = ranges.join(",");
  const tests = [
    ...entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, field]) =>
      field.kind.type === "number" ? numberTest(`{${key}}`, field.kind, mayBeBlank(field)) : [],
    ),
    ...CHOICES.map(({ key }) => `{${key}Option}>0`),
    `COUNT(${numbers})=${ranges.map(filledIn).join("+")}`,
    `MIN(${numbers})>=0`,
    ...EXTRAS.map((index) => `MOD(N(${extra(index, "count")}),1)=0`),
  ];
  const verdict = `IF(IFERROR(AND(${tests.join(",")}),FALSE),IF(RulesProblem="","ok","Problem in Rules"),"Problem in this row")`;
  return {
    key: "status",
    label: "Status",
    highlight: { formula: 'LEFT({status},7)="Problem"', ...FAULT },
    formula: `IF(IFERROR(LEN({name})+${filledIn("{type}:{notes}")},1)=0,"",${verdict})`,
  };
}

/** The results that stand beside a ship's name, and the steps towards them that have a column at the far right. */
const SHOWN: ResultKey[] = ["totalCost", "monthlyCost", "mass", "volume", "body", "airSpeed"];
const STEPS: ResultKey[] = [
  "peopleAboard",
  "componentMass",
  "componentCost",
  "hullWeight",
  "crystalWidth",
  "crystalMass",
  "crystalCost",
  "crystalLifeMonths",
  "coreCost",
  "machineryCost",
];
/** These have the book's value beside them. */
const AS_PRINTED: ResultKey[] = ["totalCost", "monthlyCost", "mass"];

/** Workings of the Ship sheet that several formulas of a row need. */
const SHARED = WORKINGS.filter(([name]) => ["Berths", "ExtrasCrew"].includes(name)).map(([name, label, formula]) => ({
  key: name.replace(/^./, (first) => first.toLowerCase()),
  label,
  formula,
}));

const COLUMNS = [...SHOWN, ...STEPS, ...SHARED.map(({ key }) => key)];

const inRow = (formula: string) => `IF({status}="ok",${rowFormula(formula, COLUMNS)},"")`;

const worked = (key: ResultKey): Worked => ({
  key,
  ...RESULTS[key],
  formula: inRow(RESULT_FORMULAS[key]),
  // An input has the same label.
  ...(key === "peopleAboard" && { heading: "People counted" }),
  ...(key === "mass" && {
    highlight: bandEdgeHighlight("{mass}"),
    style: { format: formatFor("tons", { places: 2 }) },
  }),
});

function warnings(): Worked {
  const years = [
    ...keysOf(PARTS.rows).map((part) => `(${COUNT_FORMULAS[part]}>0)*${nameOf(part, "year")}`),
    ofMake("year"),
  ];
  const tests = { ...WARNING_TESTS, tooLate: `AND(ShipYear>0,ShipYear<MAX(${years.join(",")}))` };
  const counts = Object.values(tests).map((test) => `IF(${test},1,0)`);
  return { key: "warnings", label: "Warnings", formula: inRow(counts.join("+")), style: { format: '0;-0;"·"' } };
}

/** A value of the published ship that has the row's name. */
function ofPublishedShip(valueOf: (sample: Sample) => number | undefined): string {
  const pairs = SAMPLES.map((sample) => `${literal(sample.design.name)},${valueOf(sample)}`);
  return `VLOOKUP({name}&"",{${pairs.join(";")}},2,FALSE)`;
}

/** Any change to the design or to the rules changes one of these. */
function asPublished(): Worked {
  const tests = (["totalCost", "monthlyCost", "mass", "volume"] as const).map(
    (key) => `ABS({${key}}-${ofPublishedShip(({ design }) => Number(shipResult(design)[key].toFixed(3)))})<0.001`,
  );
  return {
    key: "asPublished",
    label: "Is as published",
    formula: `IF({status}="ok",IFERROR(AND(${tests.join(",")}),FALSE),"")`,
  };
}

function printed(key: ResultKey): Worked {
  return {
    key: `printed${capitalised(key)}`,
    label: `${RESULTS[key].label}, as printed`,
    heading: `${RESULTS[key].label}, as printed`,
    formula: `IF({asPublished}=TRUE,${ofPublishedShip(({ printed }) => printed[key])},"")`,
    unit: RESULTS[key].unit,
    style: { italic: true, colour: STYLES.note.colour },
  };
}

const OPTIONS = CHOICES.map(({ key, label, kind, list, blank }) => ({
  key: `${key}Option`,
  label: `${label}, option number`,
  formula: `IF(IFERROR({enginePairs}="",TRUE),"",SUMPRODUCT((${list}Spellings=IF(TRIM({${key}})="",${blank},LOWER(${asWord(`{${key}}`, kind)})))*${list}Positions))`,
}));

const WORKING_COLUMNS = [...SHARED.map((each) => ({ ...each, formula: inRow(each.formula) })), ...STEPS.map(worked)];

/** All that a row works out, for a table that has its ships' inputs elsewhere. Each waits for a `status` of "ok". */
export const ROW_WORKINGS: Worked[] = [...OPTIONS, ...WORKING_COLUMNS, ...SHOWN.map(worked)];

/** Any formula of the Ship sheet, from those. */
export const formulaInRow = (formula: string) => rowFormula(formula, COLUMNS);

export const resultInRow = (key: ResultKey) =>
  COLUMNS.includes(key) ? `{${key}}` : formulaInRow(RESULT_FORMULAS[key]);

const RESULT_COLUMNS = [status(), warnings(), ...SHOWN.map(worked), ...AS_PRINTED.map(printed)];

export const FLEET: List = list({
  name: "FleetTable",
  title: "Ships",
  about:
    "A row for each ship. Its inputs are to the right. Its results depend on them and the Rules sheet. The book's printed values show only for a ship as published. Sort, filter and delete rows as you like. For more rows, use the pane, or copy an empty one and insert it.",
  fields: ROW_FIELDS,
  examples: SAMPLES.map(({ design }) => rowOf(design)),
  rows: 10,
  sortable: true,
  essential: true,
  worked: {
    results: RESULT_COLUMNS,
    workings: [...OPTIONS, asPublished(), ...WORKING_COLUMNS],
  },
});

export function fleetSheet(): SheetPlan {
  const widths = columnsOf(FLEET).map(({ key, field }) =>
    field?.kind.type === "text" || key === "engineMake" ? 28 : key === "status" ? 17 : /cost/i.test(key) ? 15 : 12,
  );
  const sheet = new Planner("Fleet", widths);
  const last = toCol(RESULT_COLUMNS.length);
  sheet.title("A:D", "Fleet", `E:${last}`, "Forgotten Futures");
  layOutList(sheet, FLEET, last, 40);
  sheet.plan.frozenRows = areaOf(sheet.plan.filter ?? "").top + 1;
  sheet.plan.frozenColumns = 1;
  sheet.printTo(last, { landscape: true });
  return sheet.plan;
}

export const IN_FLEET = lookUpIn(FLEET);
