/** The ledger's tables. Their formulas are plain in both editions, so that a row can be copied anywhere. */
import {
  attributes,
  fromRoster,
  NOT_LISTED,
  personColumns,
  personField,
} from "../../../features/campaign/sheets/people";
import { DATE } from "../../../lib/dates/dates";
import { NAME, TEXT, type Field } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import type { Ruling } from "../../../lib/rules/rulings";
import { literal } from "../../../workbook/formula/syntax";
import { callsIn } from "../../../workbook/functions/call";
import { toPlainFormula } from "../../../workbook/functions/plainFormulas";
import { blanksAsZero, isSpareNumber } from "../../../workbook/layout/blanks";
import { gated } from "../../../workbook/layout/cells";
import { dateColumns, dateFormula } from "../../../workbook/layout/dateSteps";
import { check, isInRange, numberChecks, withProblem } from "../../../workbook/layout/rowChecks";
import { INDENTED } from "../../../workbook/layout/styles";
import type { Worked } from "../../../workbook/lists/definition";
import { list } from "../../../workbook/lists/definition";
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
  inventor: { ...personField("Invented by"), optional: true, since: 2 },
  began: { label: "Experiments began", kind: DATE, optional: true, since: 2 },
  // The pane writes it when the journal first mentions the row.
  id: { label: "ID", kind: NAME, optional: true, since: 3 },
} as const satisfies Record<string, Field>;

export const INVENTOR_FIELDS = {
  name: { ...personField("Inventor"), optional: true },
  skill: { label: "Experimentation", kind: SKILL, blank: 0 },
} as const satisfies Record<string, Field>;

/** The example from the source. */
export const EXAMPLE_INVENTOR = { name: "Otto Stark", skill: 12 };

/** What the journal calls an inventor at the top of the sheet who has no name. */
export const NAMELESS = "The inventor";
const OTHER_INVENTOR = "Other inventor";

export const INVENTOR_SKILLS = attributes(
  { formerName: "InventorTable", fields: { skill: INVENTOR_FIELDS.skill } },
  OTHER_INVENTOR,
  [EXAMPLE_INVENTOR],
);

/** The formula in InventorSkill, until it is typed over. */
export const TOP_SKILL = "TopSkill";

export const DEVICE_FIELDS = {
  name: { label: "Combination device", kind: TEXT, optional: true },
  ...COMPONENT_FIELDS,
  base: INVENTION_FIELDS.base,
  adjustment: INVENTION_FIELDS.adjustment,
  ...WHOSE_FIELDS,
} as const satisfies Record<string, Field>;

const CALLS = callsIn([INVENTION_CALLS]);
const { experimentation, weeks, combination, royalty, ready, payment } = INVENTION_RULINGS;

const HEADINGS = {
  ...{ research: "Research", success: "Success", theory: "Parent skill", effort: "Own skill", collaborator: "Helper" },
  ...{ base: "Base", adjustment: "Adjust", inventor: "By", began: "Began" },
  ...{ first: "Part 1", second: "Part 2", third: "Part 3", fourth: "Part 4" },
};

/** For the workings that fall on the printed page. */
const PRINTED = { size: 10 };

const SKILLS = "{first}:{fourth}";

/** A row's result, in which a function is written out. It stays empty in a row that is unused, and is #N/A in an invalid one. */
function resultsOf(fields: Record<string, Field>) {
  const spare = new Set(entriesOf(fields).flatMap(([key, field]) => (isSpareNumber(field) ? `_${key}` : [])));
  return (key: string, label: string, formula: string, more: Partial<Worked> = {}): Worked => {
    const plain = toPlainFormula(CALLS, `IF(_isShown,${blanksAsZero(formula, spare)},"")`, true);
    return {
      key,
      label,
      source: OPTICS,
      formula: plain.replace(/\b_(\w+)/g, (_, cell: string) => (cell === "skills" ? SKILLS : `{${cell}}`)),
      ...more,
    };
  };
}

/** A row checks only its own inputs, its inventor's and the rules, so an invalid cell affects no other row. */
function workingsOf(fields: Record<string, Field>, isUnused: string): Worked[] {
  const { skill } = INVENTOR_FIELDS;
  const twins = ["Inventions", "Devices"].map((table) => `SUMPRODUCT(--(${table}[ID]={id}))`).join("+");
  return [
    ...withProblem([
      ...numberChecks(fields, HEADINGS),
      check("inventor", "By", `OR({isTop},${isInRange("{held}", skill, skill.kind)})`),
      check("began", "Began", 'OR({text}="",{isDate})'),
      check("id", "ID", `OR({id}="",${twins}=1)`),
    ]),
    ...personColumns("inventor"),
    {
      key: "isTop",
      label: "Is by the inventor at the top",
      heading: "Top",
      formula: "OR({tag}<0,TRIM({inventor})=TopName)",
    },
    {
      key: "whose",
      label: "Its inventor's tag",
      heading: "Whose",
      formula: "IF({isTop},TopTag,{tag})",
      style: { format: "0" },
    },
    {
      key: "held",
      label: "Their Experimentation on the Roster",
      heading: "Held",
      formula: `IF({person},${fromRoster(INVENTOR_SKILLS, "skill")},"${NOT_LISTED}")`,
    },
    {
      key: "isShown",
      label: "Is shown",
      heading: "Shown",
      formula: `IF({problem}&InventorProblem="",NOT(${isUnused}),NA())`,
    },
    ...dateColumns("began"),
  ];
}

type Result = ReturnType<typeof resultsOf>;

/** The royalty at a skill, and the two dates that follow from the day on which a row is ready. */
function earnings(result: Result, skill: string, day: string): { results: Worked[]; workings: Worked[] } {
  const dated = (key: string, label: string, from: string, rulings: Ruling[]): Worked => ({
    key,
    label,
    formula: `IF({${from}}="","",${dateFormula(`{${from}}`)})`,
    source: OPTICS,
    rulings,
    style: INDENTED,
  });
  const nextMonth = "DATE(YEAR(DayZero+_done),MONTH(DayZero+_done)+1,1)-DayZero";
  return {
    results: [
      dated("ready", "Ready on", "done", [ready]),
      dated("firstPaid", "First royalty", "paid", [payment]),
      result("royalty", "Royalty a month", "IF(_earns,_income,0)", {
        heading: "Royalty",
        rulings: [royalty],
        style: MONEY,
      }),
    ],
    workings: [
      result("earns", "Has a working patent", 'AND(_stage="Working",_base>0)', { heading: "Earns", style: PRINTED }),
      result("income", "Its royalty, if so", `ASTRO.PATENTINCOME(N(_base),N(${skill}),N(_adjustment),PointsAPound)`, {
        heading: "Income",
      }),
      result("done", "The day it is ready", `IF(AND(_stage="Working",_isDate),${day},"")`, { heading: "Done" }),
      result("paid", "The day it first pays", `IF((_done<>"")*_royalty,${nextMonth},"")`, { heading: "Paid" }),
    ],
  };
}

function inventionColumns() {
  const result = resultsOf(INVENTION_FIELDS);
  const own = "IF(_whose=TopTag,N(InventorSkill),N(_held))";
  const stuck = `IFS(_lack1>0,1,_lack2>0,2,_lack3>0,3,TRUE,0)`;
  const money = earnings(result, "_quality", "_day+DaysPerWeek*_weeks");
  return {
    results: [
      result("misc", "Misc", "ASTRO.INVENTIONMISC(N(_research),N(_success),MiscBase)"),
      result("quality", "Quality", "_effort+_misc"),
      result("needed", "Experimentation needed", "ASTRO.EXPERIMENTSKILL(_research,N(_success),HalveResearch=1)", {
        heading: "Needed",
        rulings: [experimentation],
      }),
      result("weeks", "Weeks", 'IF(_lack3>0,"n/a",MAX(1,_research+_lack3))', { rulings: [experimentation, weeks] }),
      result("stage", "Stage", 'IF(_stuck=0,"Working",_stuckAt&": "&CHOOSE(_stuck,_lack1,_lack2,_lack3)&" short")', {
        style: INDENTED,
      }),
      ...money.results,
    ],
    workings: [
      ...workingsOf(INVENTION_FIELDS, '{research}=""'),
      result("ownSkill", "Its inventor's skill", own, { heading: "Inventor skill" }),
      result("lack1", "Short in theory by", "_research-_theory", { heading: "Lack1" }),
      result("lack2", "Short in development by", "1-_quality", { heading: "Lack2" }),
      result("lack3", "Short in experiment by", '_needed-IF(_collaborator="",_ownSkill,MAX(_ownSkill,_collaborator))', {
        heading: "Lack3",
      }),
      result("stuck", "The stage it is stuck at", stuck, { heading: "Stuck" }),
      result("stuckAt", "That stage's name", `CHOOSE(1+_stuck,"",${STAGES.map(literal)})`, { heading: "At" }),
      ...money.workings,
    ],
  };
}

function deviceColumns() {
  const result = resultsOf(DEVICE_FIELDS);
  const money = earnings(result, "_skill", "_day");
  // The weakest part is not counted against itself.
  const weakness = (limit: string) => `SUMPRODUCT((_skills>0)*(_skills<=${limit}))-(_lowest<=${limit})`;
  return {
    results: [
      result("skill", "Effective skill", 'IF(_lowest<=0,"n/a",_lowest-_weak-_fair)', {
        heading: "Skill",
        rulings: [combination],
      }),
      result("stage", "Stage", 'IFS(_lowest<=0,"A part is not ready",_skill>0,"Working",TRUE,"Does not work yet")', {
        rulings: [combination],
        style: INDENTED,
      }),
      ...money.results,
    ],
    workings: [
      ...workingsOf(DEVICE_FIELDS, `COUNT(${SKILLS})=0`),
      result("lowest", "Its weakest part", "MIN(_skills)", { heading: "Low", style: PRINTED }),
      result("weak", "Other weak parts", weakness("WeakComponent"), { heading: "Weak", style: PRINTED }),
      result("fair", "Other parts that are fair or weak", weakness("FairComponent"), {
        heading: "Fair",
        style: PRINTED,
      }),
      ...money.workings,
    ],
  };
}

const LAST_SHOWN = ["stage", "ready", "firstPaid", "royalty", "problem"];

/** The examples are from the source. They have no patents, so that they earn nothing. */
export const INVENTIONS = list({
  name: "Inventions",
  formerName: "InventionTable",
  formerly: "Invention",
  title: "Inventions",
  about:
    "Own skill is the invention's, before Misc. Helper is a collaborator's Experimentation. Give a Base, in pounds a month, to patent it. It earns once it is working and, if it has a date, from its first royalty. If By is blank, it belongs to the inventor at the top. The journal knows it by its ID, to the right: clear that only for a different invention.",
  fields: { ...INVENTION_FIELDS, ...WHOSE_FIELDS },
  headings: HEADINGS,
  examples: [{ name: "Electric engine", research: 10, success: -1, theory: 11, effort: 19 }],
  rows: 12,
  worked: inventionColumns(),
  order: [
    "name",
    "inventor",
    "began",
    "research",
    "success",
    "theory",
    "effort",
    "collaborator",
    "base",
    "adjustment",
    "misc",
    "quality",
    "needed",
    "weeks",
    ...LAST_SHOWN,
  ],
});

export const DEVICES = list({
  name: "Devices",
  formerName: "DeviceTable",
  formerly: "Device",
  title: "Combination devices",
  about: "Give the skill of each invention that is a part of it.",
  fields: DEVICE_FIELDS,
  headings: HEADINGS,
  examples: [{ name: "Aeroplane", first: 5, second: 13 }],
  rows: 4,
  worked: deviceColumns(),
  order: [
    "name",
    "inventor",
    "began",
    ...keysOf(COMPONENT_FIELDS),
    "skill",
    "base",
    "adjustment",
    "lowest",
    "weak",
    "fair",
    "earns",
    ...LAST_SHOWN,
  ],
});

const royaltiesIn = (table: string, who: string) => `SUMPRODUCT(--(${table}[Whose]=${who}),${table}[Royalty])`;

/** The monthly royalties of the inventor who has a tag, and the total received. */
export const earningsOf = (who: string) => ({
  royalties: `${royaltiesIn("Inventions", who)}+${royaltiesIn("Devices", who)}`,
  received: gated("JournalOK", receivedFormula(who)),
});

const money = (key: "royalties" | "received", label: string): Worked => ({
  key,
  label,
  formula: earningsOf("{tag}")[key],
  source: OPTICS,
  rulings: [payment],
  style: MONEY,
});

export const INVENTORS = list({
  name: "Inventors",
  formerName: "InventorTable",
  title: "Other inventors' earnings",
  about:
    "Name anyone from the Campaign sheet, to see what they earn. What they have received is the sum of their rows in the journal whose Kind is Royalties.",
  fields: { name: { ...personField(OTHER_INVENTOR), since: 2 } },
  headings: { name: "Inventor" },
  examples: [],
  rows: 3,
  order: ["name", "skill", "royalties", "received", "problem"],
  worked: {
    results: [
      { key: "skill", label: "Skill", formula: `IF({person},${fromRoster(INVENTOR_SKILLS, "skill")},"")` },
      money("royalties", "Royalties a month"),
      money("received", "Received so far"),
    ],
    workings: [...withProblem([check("name", "Name", "OR({tag}<0,{person}>0)")]), ...personColumns("name")].map(
      (column: Worked) => ({ ...column, style: { ...column.style, ...PRINTED } }),
    ),
  },
});
