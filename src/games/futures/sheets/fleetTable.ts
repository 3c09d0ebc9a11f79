/** The Fleet table. Every result is a live formula that needs no add-in, so none can go stale. */
import { toCol } from "@borgar/fx";
import { tidy, wordFor, type Field } from "../../../core/kinds";
import { upTo } from "../../../core/numbers";
import { entriesOf } from "../../../core/records";
import { capitalised } from "../../../core/words";
import { literal } from "../../../spreadsheet/formula/syntax";
import { mayBeBlank } from "../../../spreadsheet/layout/blanks";
import { numberTest } from "../../../spreadsheet/layout/inputs";
import { layOutList } from "../../../spreadsheet/layout/lists";
import { Planner, type List, type SheetPlan, type Worked } from "../../../spreadsheet/layout/plan";
import { wordListOf } from "../../../spreadsheet/layout/words";
import { columnsOf, list } from "../../../spreadsheet/list";
import { extraKey, ROW_FIELDS, rowOf } from "../rules/fleet/row";
import { DESIGN_FIELDS, MOST_EXTRAS } from "../rules/ship/design";
import { RESULTS, type ResultKey } from "../rules/ship/result";
import { SAMPLES } from "../rules/ship/samples";
import { rowFormula } from "./fleetFormulas";
import { FUTURES_WORDS } from "./words";

const CHOICES = entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, { label, kind, blank }]) =>
  kind.type === "choice"
    ? [{ key, label, list: wordListOf(FUTURES_WORDS, kind), blank: literal(tidy(wordFor(kind, blank!))) }]
    : [],
);
const EXTRAS = upTo(MOST_EXTRAS);
const extra = (index: number, key: string) => `{${extraKey(index, key)}}`;

/** COUNTA would count a formula that gives "". */
const filled = (range: string) => `SUMPRODUCT((${range}<>"")*1)`;

function status(): Worked {
  const ranges = EXTRAS.map((index) => `${extra(index, "count")}:${extra(index, "crew")}`);
  const figures = ranges.join(",");
  const tests = [
    ...entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, field]) =>
      field.kind.type === "number" ? numberTest(`{${key}}`, field.kind, mayBeBlank(field)) : [],
    ),
    ...CHOICES.map(({ key }) => `{${key}Option}>0`),
    `COUNT(${figures})=${ranges.map(filled).join("+")}`,
    `MIN(${figures})>=0`,
    ...EXTRAS.map((index) => `MOD(N(${extra(index, "count")}),1)=0`),
  ];
  const verdict = `IF(IFERROR(AND(${tests.join(",")}),FALSE),IF(RulesProblem="","ok","Problem in Rules"),"Problem in this row")`;
  return {
    key: "status",
    label: "Status",
    formula: `IF(IFERROR(LEN({name})+${filled("{type}:{notes}")},1)=0,"",${verdict})`,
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
/** These have the book's figure beside them. */
const AS_PRINTED: ResultKey[] = ["totalCost", "monthlyCost", "mass"];

const worked = (key: ResultKey): Worked => ({
  key,
  ...RESULTS[key],
  formula: `IF({status}="ok",${rowFormula(key, [...SHOWN, ...STEPS])},"")`,
});

function printed(key: ResultKey): Worked {
  const figures = SAMPLES.map(({ design, printed }) => `${literal(design.name)},${printed[key]}`).join(";");
  return {
    key: `printed${capitalised(key)}`,
    label: `${RESULTS[key].label}, as printed`,
    formula: `IFERROR(VLOOKUP({name}&"",{${figures}},2,FALSE),"")`,
    unit: RESULTS[key].unit,
  };
}

const RESULT_COLUMNS = [
  status(),
  ...SHOWN.flatMap((key) => (AS_PRINTED.includes(key) ? [worked(key), printed(key)] : worked(key))),
];

export const FLEET: List = list({
  name: "FleetTable",
  title: "Ships",
  about:
    "A row for each ship. Its inputs are to the right, under the keys of a design file, and its results follow them and the Rules sheet. A printed figure is the book's, for the published ship of that name.",
  fields: ROW_FIELDS,
  examples: SAMPLES.map(({ design }) => rowOf(design)),
  rows: 10,
  worked: {
    results: RESULT_COLUMNS,
    workings: [
      ...CHOICES.map(({ key, label, list, blank }) => ({
        key: `${key}Option`,
        label: `${label}, option number`,
        formula: `IF(IFERROR({enginePairs}="",TRUE),"",SUMPRODUCT((${list}Spellings=IF(TRIM({${key}})="",${blank},LOWER(TRIM({${key}}))))*${list}Positions))`,
      })),
      ...STEPS.map(worked),
    ],
  },
});

export function fleetSheet(): SheetPlan {
  const widths = columnsOf(FLEET).map(({ key, field }) =>
    field?.kind.type === "text" || key === "engineMake" ? 21 : Math.max(key === "status" ? 18 : 12, key.length + 1),
  );
  const sheet = new Planner("Fleet", widths);
  const last = toCol(RESULT_COLUMNS.length);
  sheet.title("A:D", "Fleet", `E:${last}`, "Forgotten Futures");
  layOutList(sheet, FLEET, last);
  sheet.printTo(last, { landscape: true });
  return sheet.plan;
}
