/** The ledger's tables. Their formulas are plain in both editions, so that a row can be copied anywhere. */
import { fromCol, toCol } from "@borgar/fx";
import { DATE } from "../../../lib/dates/dates";
import { NAME, TEXT, type Field } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import type { Ruling } from "../../../lib/rules/rulings";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { callsIn } from "../../../workbook/functions/call";
import { toPlainFormula } from "../../../workbook/functions/plainFormulas";
import { blanksAsZero, isSpareNumber } from "../../../workbook/layout/blanks";
import { guardedBy } from "../../../workbook/layout/cells";
import { DATE_KNOWN, dateColumns, dateFormula } from "../../../workbook/layout/dateSteps";
import { inputCheck, problemFormula } from "../../../workbook/layout/inputs";
import { AS_IT_IS } from "../../../workbook/layout/keyed";
import { INDENTED, STYLES } from "../../../workbook/layout/styles";
import type { Worked } from "../../../workbook/lists/definition";
import { list } from "../../../workbook/lists/definition";
import type { Style } from "../../../workbook/model/book";
import { INVENTION_CALLS } from "../functions/invention";
import { INVENTION_FIELDS, SKILL, STAGES } from "../rules/invention";
import { INVENTION_RULINGS } from "../rules/rulings";
import { OPTICS } from "../rules/source";
import { receivedFormula } from "./receipts";

export const MONEY = { format: '"£"#,##0.00;-"£"#,##0.00;"·"' };

const component = (label: string) => ({ label, kind: SKILL, optional: true }) as const;

export const COMPONENT_FIELDS = {
  first: component("First component"),
  second: component("Second component"),
  third: component("Third component"),
  fourth: component("Fourth component"),
};

/** A row with no inventor belongs to the inventor at the top of the sheet. */
export const WHOSE_FIELDS = {
  inventor: { label: "Invented by", kind: NAME, optional: true, since: 2 },
  began: { label: "Experiments began", kind: DATE, optional: true, since: 2 },
} as const satisfies Record<string, Field>;

export const INVENTOR_FIELDS = {
  name: { label: "Inventor", kind: TEXT, optional: true },
  skill: { label: "Experimentation", kind: SKILL, blank: 0 },
} as const satisfies Record<string, Field>;

/** The example from the source. */
export const EXAMPLE_INVENTOR = { name: "Otto Stark", skill: 12 };

/** What the journal calls an inventor at the top of the sheet who has no name. */
export const NAMELESS = "The inventor";
export const FIRST_INVENTOR = `IF(TRIM(InventorName)="",${literal(NAMELESS)},TRIM(InventorName))`;

export const NOT_AN_INVENTOR = "must be blank, the inventor at the top of the sheet, or one of the other inventors";
export const NAMED_TWICE = "has the name of another inventor";

export const DEVICE_FIELDS = {
  name: { label: "Combination device", kind: TEXT, optional: true },
  ...COMPONENT_FIELDS,
  base: INVENTION_FIELDS.base,
  adjustment: INVENTION_FIELDS.adjustment,
  ...WHOSE_FIELDS,
} as const satisfies Record<string, Field>;

const CALLS = callsIn([INVENTION_CALLS]);
const { experimentation, weeks, combination, royalty, ready, payment } = INVENTION_RULINGS;

/** A row checks only its own inputs, the inventor's and the Rules sheet, so an invalid cell affects no other row. */
const guarded = guardedBy('_check&InventorProblem&RulesProblem=""');

/** Makes a table's results, which stay empty while `isUnused` holds. In a formula, `_key` is the row's cell. */
function resultsOf(fields: Record<string, Field>, isUnused: string) {
  const spare = new Set(entriesOf(fields).flatMap(([key, field]) => (isSpareNumber(field) ? `_${key}` : [])));
  return (key: string, label: string, formula: string, rulings: Ruling[] = [], style?: Style): Worked => {
    const plain = toPlainFormula(CALLS, guarded(`IF(${isUnused},"",${blanksAsZero(formula, spare)})`), true);
    const inRow = plain.replace(/\b_(\w+)/g, (_, cell: string) =>
      cell === "skills" ? "{first}:{fourth}" : `{${cell}}`,
    );
    return { key, label, formula: inRow, source: OPTICS, rulings, style };
  };
}

const sentence = (key: string, { label }: Field, why: string) => problemFormula(`{${key}}`, label, why);

/** 1 for each of the other inventors who has the name in this cell. MATCH would take a ? or a * for any letter. */
const haveName = (cell: string) => `(TRIM(InventorNames)=TRIM(${cell}))`;
const IS_THE_FIRST = `OR(TRIM({inventor})="",TRIM({inventor})=${FIRST_INVENTOR})`;

const DATE_CHECK = `IF(OR({text}="",ISNUMBER({day})),"",${sentence("began", WHOSE_FIELDS.began, `must be ${DATE_KNOWN}`)})`;
const UNKNOWN = sentence("inventor", WHOSE_FIELDS.inventor, NOT_AN_INVENTOR);
const HAS_VALID_ROW = `SUMPRODUCT(${haveName("{inventor}")}*(InventorChecks=""))=1`;

/** If the inventor's own row is invalid, reports that problem. */
const INVENTOR_CHECK = `IFERROR(IF(IF(${IS_THE_FIRST},TRUE,${HAS_VALID_ROW}),${DATE_CHECK},IF(SUMPRODUCT(${haveName("{inventor}")}*1)=0,${UNKNOWN},INDEX(InventorChecks,MATCH("?*",InventorChecks,0)))),${UNKNOWN})`;

/** The row's first invalid input. `last` checks those that are not numbers. */
function check(fields: Record<string, Field>, last: string): Worked {
  const formula = entriesOf(fields)
    .filter(([, { kind }]) => kind.type === "number")
    .reduceRight((next, [key, field]) => inputCheck(`{${key}}`, field, field.label, next), last);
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

const DATE_WORKINGS = dateColumns("began");

const OWN_SKILL: Worked = {
  key: "ownSkill",
  label: "Its inventor's skill",
  formula: `IF(IFERROR({research}="",FALSE),"",IFERROR(IF(${IS_THE_FIRST},N(InventorSkill),SUMPRODUCT(${haveName("{inventor}")}*1,InventorSkills)),""))`,
  style: AS_IT_IS,
};

/** The two dates that follow from the day on which a row is ready. */
function datesOf(result: ReturnType<typeof resultsOf>, day: string): Worked[] {
  const [year, month] = ["VALUE(MID(_ready,1,4))", "VALUE(MID(_ready,6,2))"];
  const nextMonth = `${year}+INT(${month}/12)&"-"&MID(101+MOD(${month},12),2,2)&"-01"`;
  return [
    result("ready", "Ready on", `IF(AND(_stage="Working",ISNUMBER(_day)),${dateFormula(day)},"")`, [ready], INDENTED),
    result("firstPaid", "First royalty", `IF(AND(_ready<>"",_royalty>0),${nextMonth},"")`, [payment], INDENTED),
  ];
}

function inventionResults(): Worked[] {
  const result = resultsOf(INVENTION_FIELDS, '_research=""');
  const skill = 'IF(_collaborator="",_ownSkill,MAX(_ownSkill,_collaborator))';
  const shortfalls = ["_research-_theory", "1-_quality", `_needed-${skill}`];
  const stuck = STAGES.reduceRight(
    (later, title, at) => `IF(${shortfalls[at]}>0,"${title}: "&${shortfalls[at]}&" short",${later})`,
    '"Working"',
  );
  const taken = `IF(${skill}<_needed,"n/a",ASTRO.INVENTIONWEEKS(_research,_success,${skill},HalveResearch=1))`;
  return [
    result("misc", "Misc", "ASTRO.INVENTIONMISC(_research,_success,MiscBase)"),
    result("quality", "Quality", "_effort+_misc"),
    result("needed", "Experimentation needed", "ASTRO.EXPERIMENTSKILL(_research,_success,HalveResearch=1)", [
      experimentation,
    ]),
    result("weeks", "Weeks", taken, [experimentation, weeks]),
    ...datesOf(result, `_day+${DAYS_IN_A_WEEK}*_weeks`),
    result("stage", "Stage", stuck, [], INDENTED),
    result("royalty", "Royalty a month", royaltyAt("_quality"), [royalty], MONEY),
  ];
}

function deviceResults(): Worked[] {
  const result = resultsOf(DEVICE_FIELDS, "COUNT(_skills)=0");
  const stage = 'IF(MIN(_skills)<=0,"A part is not ready",IF(_skill>0,"Working","Does not work yet"))';
  return [
    result(
      "skill",
      "Effective skill",
      'IF(MIN(_skills)<=0,"n/a",ASTRO.COMBINATIONSKILL(_skills,WeakComponent,FairComponent))',
      [combination],
    ),
    ...datesOf(result, "_day"),
    result("stage", "Stage", stage, [combination], INDENTED),
    result("royalty", "Royalty a month", royaltyAt("_skill"), [royalty], MONEY),
  ];
}

/** The last column that is printed. The workings follow it, then a gap, then the checks. */
export const LAST = "R";
export const WORKINGS = [OWN_SKILL, ...DATE_WORKINGS];
const afterLast = (index: number) => toCol(fromCol(LAST) + 1 + index);
export const CHECKS = afterLast(WORKINGS.length + 1);

const COMMON = {
  ...{ name: "A", base: "G", adjustment: "H", inventor: "M", began: "N", ready: "O", firstPaid: "P" },
  ...{ stage: "Q", royalty: LAST, check: CHECKS },
  ...Object.fromEntries(WORKINGS.map(({ key }, index) => [key, afterLast(index)])),
};

/** The examples are from the source. They have no patents, so that they earn nothing. */
export const INVENTIONS = list({
  name: "InventionTable",
  formerly: "Invention",
  title: "Inventions",
  about: "",
  fields: { ...INVENTION_FIELDS, ...WHOSE_FIELDS },
  examples: [{ name: "Electric engine", research: 10, success: -1, theory: 11, effort: 19 }],
  rows: 15,
  worked: { results: inventionResults(), workings: [...WORKINGS, check(INVENTION_FIELDS, INVENTOR_CHECK)] },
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
  worked: { results: deviceResults(), workings: [...DATE_WORKINGS, check(DEVICE_FIELDS, INVENTOR_CHECK)] },
  at: { ...COMMON, first: "B", second: "C", third: "D", fourth: "E", skill: "J" },
});

/** An inventor's monthly royalties and total received. The inventor at the top also owns the rows with no name. */
export function earningsOf(who: string, isTheFirst = false) {
  const areOwn = `(TRIM(LedgerInventors)=TRIM(${who}))${isTheFirst ? '+(TRIM(LedgerInventors)="")' : "*1"}`;
  return {
    royalties: guardedBy("LedgerOK")(`SUMPRODUCT(${areOwn},Royalties)`),
    received: guardedBy("JournalOK")(receivedFormula(who)),
  };
}

const OTHER_FIELDS = {
  name: { label: "Other inventor", kind: NAME, since: 2 },
  skill: { ...INVENTOR_FIELDS.skill, since: 2 },
} as const satisfies Record<string, Field>;

function inventorResults(): Worked[] {
  const { royalties, received } = earningsOf("{name}");
  const money = (key: string, label: string, formula: string): Worked => ({
    key,
    label,
    formula: `IF({name}="","",${formula})`,
    source: OPTICS,
    rulings: [payment],
    style: MONEY,
  });
  return [money("royalties", "Royalties a month", royalties), money("received", "Received so far", received)];
}

const NAME_CHECK = `IF(IFERROR(TRIM({name})="",TRUE),IF(ISNUMBER({skill}),${sentence("name", OTHER_FIELDS.name, "must be a name")},""),IF(IFERROR(SUMPRODUCT(${haveName("{name}")}*1)+(TRIM({name})=${FIRST_INVENTOR})>1,FALSE),${sentence("name", OTHER_FIELDS.name, NAMED_TWICE)},""))`;

export const INVENTORS = list({
  name: "InventorTable",
  title: "Other inventors",
  about:
    "Name one of these under Invented by. What each has received is the sum of the journal's rows that have Royalties under What happened or Applied from.",
  fields: OTHER_FIELDS,
  examples: [],
  rows: 4,
  worked: { results: inventorResults(), workings: [check(OTHER_FIELDS, NAME_CHECK)] },
  at: { name: "A", skill: "B", royalties: "C", received: "D", check: CHECKS },
});
