/** The ledger's two tables. Their formulas are plain in both editions, so that a row can be copied anywhere. */
import { TEXT, type Field } from "../../../core/kinds";
import { entriesOf } from "../../../core/records";
import type { Ruling } from "../../../core/rulings";
import type { Style } from "../../../spreadsheet/book";
import { callsIn } from "../../../spreadsheet/formula/call";
import { plainFormula } from "../../../spreadsheet/formula/twins";
import { blanksAsZero, isSpareNumber } from "../../../spreadsheet/layout/blanks";
import { inputCheck } from "../../../spreadsheet/layout/inputs";
import { guardedBy } from "../../../spreadsheet/layout/plan";
import { INDENTED, STYLES } from "../../../spreadsheet/layout/styles";
import { list, type Worked } from "../../../spreadsheet/list";
import { INVENTION_CALLS } from "../functions/invention";
import { INVENTION_FIELDS, SKILL, STAGES } from "../rules/invention";
import { INVENTION_RULINGS } from "../rules/rulings";
import { OPTICS } from "../rules/source";

export const MONEY = { format: '"£"#,##0.00;-"£"#,##0.00;"·"' };

const component = (label: string) => ({ label, kind: SKILL, optional: true }) as const;

export const COMPONENT_FIELDS = {
  first: component("First component"),
  second: component("Second component"),
  third: component("Third component"),
  fourth: component("Fourth component"),
};

export const DEVICE_FIELDS = {
  name: { label: "Combination device", kind: TEXT, optional: true },
  ...COMPONENT_FIELDS,
  base: INVENTION_FIELDS.base,
  adjustment: INVENTION_FIELDS.adjustment,
} as const satisfies Record<string, Field>;

const CALLS = callsIn([INVENTION_CALLS]);
const { experimentation, weeks, combination, royalty } = INVENTION_RULINGS;

/** A row waits for its own inputs, the inventor's and the Rules sheet, so that one odd cell spoils no other row. */
const guarded = guardedBy('_check&InventorProblem&RulesProblem=""');

/** Makes a table's results, which stay empty while `isUnused` holds. In a formula, `_key` is the row's cell. */
function resultsOf(fields: Record<string, Field>, isUnused: string) {
  const spare = new Set(entriesOf(fields).flatMap(([key, field]) => (isSpareNumber(field) ? `_${key}` : [])));
  return (key: string, label: string, formula: string, rulings: Ruling[] = [], style?: Style): Worked => {
    const plain = plainFormula(CALLS, guarded(`IF(${isUnused},"",${blanksAsZero(formula, spare)})`), true);
    const inRow = plain.replace(/\b_(\w+)/g, (_, cell: string) =>
      cell === "skills" ? "{first}:{fourth}" : `{${cell}}`,
    );
    return { key, label, formula: inRow, source: OPTICS, rulings, style };
  };
}

/** The row's first impossible input. */
function check(fields: Record<string, Field>): Worked {
  const formula = entriesOf(fields)
    .filter(([, { kind }]) => kind.type === "number")
    .reduceRight((next, [key, field]) => inputCheck(`{${key}}`, field, field.label, next), '""');
  // The banner shows the first text in this column, so it can have no heading.
  return {
    key: "check",
    label: "Check of this row",
    heading: "",
    formula,
    style: { ...STYLES.check, border: undefined },
  };
}

const royaltyAt = (skill: string) =>
  `IF(AND(_stage="Working",_base>0),ASTRO.PATENTINCOME(_base,${skill},_adjustment,PointsAPound),0)`;

function inventionResults(): Worked[] {
  const figure = resultsOf(INVENTION_FIELDS, '_research=""');
  const skill = 'IF(_collaborator="",N(InventorSkill),MAX(N(InventorSkill),_collaborator))';
  const shortfalls = ["_research-_theory", "1-_quality", `_needed-${skill}`];
  const stuck = STAGES.reduceRight(
    (later, title, at) => `IF(${shortfalls[at]}>0,"${title}: "&${shortfalls[at]}&" short",${later})`,
    '"Working"',
  );
  const taken = `IF(${skill}<_needed,"n/a",ASTRO.INVENTIONWEEKS(_research,_success,${skill},HalveResearch=1))`;
  return [
    figure("misc", "Misc", "ASTRO.INVENTIONMISC(_research,_success,MiscBase)"),
    figure("quality", "Quality", "_effort+_misc"),
    figure("needed", "Experimentation needed", "ASTRO.EXPERIMENTSKILL(_research,_success,HalveResearch=1)", [
      experimentation,
    ]),
    figure("weeks", "Weeks", taken, [experimentation, weeks]),
    figure("stage", "Stage", stuck, [], INDENTED),
    figure("royalty", "Royalty a month", royaltyAt("_quality"), [royalty], MONEY),
  ];
}

function deviceResults(): Worked[] {
  const figure = resultsOf(DEVICE_FIELDS, "COUNT(_skills)=0");
  const stage = 'IF(MIN(_skills)<=0,"A part is not ready",IF(_skill>0,"Working","Does not work yet"))';
  return [
    figure(
      "skill",
      "Effective skill",
      'IF(MIN(_skills)<=0,"n/a",ASTRO.COMBINATIONSKILL(_skills,WeakComponent,FairComponent))',
      [combination],
    ),
    figure("stage", "Stage", stage, [combination], INDENTED),
    figure("royalty", "Royalty a month", royaltyAt("_skill"), [royalty], MONEY),
  ];
}

const COMMON = { name: "A", base: "G", adjustment: "H", stage: "M", royalty: "N", check: "P" };

/** The examples are the source's own. */
export const INVENTIONS = list({
  name: "InventionTable",
  formerly: "Invention",
  title: "Inventions",
  about: "",
  fields: INVENTION_FIELDS,
  examples: [{ name: "Electric engine", research: 10, success: -1, theory: 11, effort: 19, base: 6 }],
  rows: 15,
  worked: { results: inventionResults(), workings: [check(INVENTION_FIELDS)] },
  at: {
    ...COMMON,
    research: "B",
    success: "C",
    theory: "D",
    effort: "E",
    collaborator: "F",
    misc: "I",
    quality: "J",
    needed: "K",
    weeks: "L",
  },
});

export const DEVICES = list({
  name: "DeviceTable",
  formerly: "Device",
  title: "Devices",
  about: "",
  fields: DEVICE_FIELDS,
  examples: [{ name: "Aeroplane", first: 5, second: 13 }],
  rows: 4,
  worked: { results: deviceResults(), workings: [check(DEVICE_FIELDS)] },
  at: { ...COMMON, first: "B", second: "C", third: "D", fourth: "E", skill: "J" },
});
