/** The Catalogue sheet: the hulls, engine makes and parts, each a Table to which a club may add rows. */
import { Field } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { HouseRules } from "../../../lib/rules/constants";
import { capitalised } from "../../../lib/text/words";
import { columnsOf } from "../../../workbook/layout/columns";
import { layOutList } from "../../../workbook/layout/lists";
import { SheetPlan } from "../../../workbook/layout/plan";
import { CLOSE_ROWS, Planner } from "../../../workbook/layout/planner";
import { FAULT, INDENTED, LEFT, STYLES } from "../../../workbook/layout/styles";
import { List, Worked } from "../../../workbook/lists/definition";
import { absolute, Area, areaOf, qualified, rangeOf } from "../../../workbook/model/address";
import { DefinedName } from "../../../workbook/model/book";
import { cellUnder, columnOf } from "../../../workbook/model/tables";
import { CONSTANTS } from "../../catalogue/constants";
import { BOOK_CELLS, withConstants } from "../../catalogue/entries";
import { inBook } from "../../catalogue/rowChecks";
import {
  Catalogue,
  CATALOGUE_FIELDS,
  MOST_ROWS,
  REQUIRED,
  rowsIn,
  TABLE_KEYS,
  TableKey,
  type Row,
} from "../../catalogue/rows";
import { WORLDBOOK } from "../../catalogue/source";
import { itsHeading, RESOLVED } from "./catalogueColumns";

const SPARE_ROWS = 3;

interface Described {
  title: string;
  about: string;
  /** The last of the numbers that may not be below 0, and the last of all. */
  ends: [string, string];
  /** Formulas for those that do not simply come from the row that it is like. */
  special?: Record<string, (model: string) => string>;
  /** Those that have no input of their own. */
  more?: Worked[];
}

function listFor(key: TableKey, { title, about, ends: [lastAmount, last], special, more = [] }: Described): List {
  const [name, fields]: [string, Record<string, Field>] = [capitalised(key), CATALOGUE_FIELDS[key]];
  const [first, lastRequired] = [REQUIRED[key][0], REQUIRED[key].at(-1)!];
  const column = (...keys: string[]) => columnOf(name, ...keys.map((each) => fields[each]!.label));
  const worked = (own: string, heading: string, label: string, formula: string) => ({
    key: own,
    heading,
    label,
    formula,
  });
  const ends = [first, last].map((each) => fields[each]!.label);
  const its = RESOLVED[key].map((figure): Worked => {
    const { label } = fields[figure]!;
    const model = `INDEX(${column(figure)},{source})`;
    const own = `{cell of ${figure}}`;
    // A cell that holds "" is as good as a blank.
    const usual = `IF(${own}="",N(${cellUnder(name, ends, `{heading of ${figure}}`, "{source}")}),${own})`;
    const formula = special?.[figure]?.(model) ?? usual;
    return { ...worked(`its${figure}`, itsHeading(label), `${label} in use`, formula), style: { size: 10 } };
  });
  const fault = 'IFS({key}="","",{twins}>1,"Name",ISERROR({source}),"Like",{missing}+{bad}>0,"Figure",TRUE,"")';
  const workings = [
    // Each figure stands equally far from its input, so that their formulas are copies.
    ...its.toSpliced(-1, 0, ...more),
    worked("key", "Key", "Its name, tidied", "TRIM({name})"),
    worked("kind", "Kind", "What it is like, or else its name", 'IF(TRIM({like})="",{key},TRIM({like}))'),
    worked(
      "source",
      "From",
      "The row that fills its blanks",
      `SUMPRODUCT(MATCH(1,(${name}[Key]={kind})*(${name}[Kind]={kind}),0))`,
    ),
    worked("twins", "Twins", "Rows of this name", `SUMPRODUCT(--(${name}[Key]={key}))`),
    worked(
      "missing",
      "Missing",
      "Figures that are missing",
      `${REQUIRED[key].length}-COUNT(INDEX(${column(first, lastRequired)},{source},0))`,
    ),
    worked(
      "bad",
      "Bad",
      "Figures that are text, or below 0",
      `SUMPRODUCT(--({${first}}:{${last}}>""))+(MIN({${first}}:{${lastAmount}})<0)`,
    ),
    worked("usable", "Usable", "Its name, if it has no fault", 'IF(AND({key}<>"",{problem}=""),{key},0)'),
  ];
  const problem: Worked = {
    ...worked("problem", "To correct", "What to correct", `IFERROR(${fault},"Figure")`),
    style: { ...STYLES.check, ...LEFT, size: 10 },
    highlight: { formula: '{problem}<>""', ...FAULT },
  };
  const examples = BOOK_CELLS[key].map((row) => withConstants(row, CONSTANTS));
  const typed = keysOf(fields).filter((each) => each !== "note" || key === "parts");
  return {
    name,
    title,
    about,
    fields,
    // The narrower Tables' notes come last, where they can run on.
    order: ["name", "problem", ...typed.slice(1), ...workings.map((each) => each.key)],
    styles: { note: { ...INDENTED, italic: true, border: undefined, fill: undefined } },
    examples,
    rows: examples.length + SPARE_ROWS,
    constants: [...CONSTANTS.values()].filter(({ cell }) => cell?.list === name),
    worked: { results: [problem], workings },
    essential: true,
  };
}

const MORE_ROWS = "For more rows, insert whole rows of the sheet inside the table.";

export const HULLS = listFor("hulls", {
  title: "Hulls, section 3.3.2",
  about: `Structure is tons for each ton of components. Plating is tons for each ton of structure and each cubic yard, and Armour multiplies it. Speed multiplies air speed. Price is pounds a ton, or HullPrice if blank. Body adds to BODY, and so does Reinforced with armour or a ram. ${MORE_ROWS}`,
  ends: ["price", "reinforcedBody"],

  special: { price: () => 'IF({price}="",HullPrice,{price})' },
});

export const MAKES = listFor("makes", {
  title: "Engine makes, section 3.3.3",
  about: `One engine's machinery costs Base, in pounds, plus Share of one crystal and one core. Repair and Navigation add to those Difficulties. ${MORE_ROWS}`,
  ends: ["share", "navigation"],
});

export const PARTS = listFor("parts", {
  title: "Parts, section 3.3.1",
  about:
    "For one of each: cubic yards, tons, pounds and the year it was first made. A ship picks your own parts under Extras. A part with an Effect or Rounds is a weapon, and needs one gunner unless it has a Crew. To the right, and not printed, are a weapon's other figures, Seals (the first year that it fires in a vacuum: 9999 for never) and the Hull that a part needs.",
  ends: ["rounds", "seals"],
  special: {
    crew: (model) => `IF({crew}="",IF(${model}="",{weapon}*LightGunCrew,${model}),{crew})`,
    hull: (model) => `TRIM(IF({hull}="",${model}&"",{hull}))`,
  },
  more: [
    {
      key: "weapon",
      heading: "Weapon",
      label: "Is a weapon",
      formula: "SIGN(COUNT({effect}:{rounds},INDEX(Parts[[Effect]:[Rounds]],{source},0)))",
    },
  ],
});

export const CATALOGUE_LISTS = { hulls: HULLS, makes: MAKES, parts: PARTS };

/** A row of the Tables, from a row of a catalogue. One of the book's gets its constants. */
export const recordFor = (table: TableKey, row: Row, houseRules?: HouseRules) =>
  withConstants({ ...row, name: inBook(table, row.name)?.name ?? row.name }, CONSTANTS, houseRules);

function withRowsOf(catalogue: Catalogue, table: TableKey): List {
  const rows = [...BOOK_CELLS[table], ...rowsIn(catalogue, table)].map((row) => recordFor(table, row));
  const examples = [...new Map(rows.map((row) => [row.name, row])).values()];
  return { ...CATALOGUE_LISTS[table], examples, rows: examples.length + SPARE_ROWS };
}

const WIDTHS = [26, 9.5, 15, 9, 7.5, 8, 7, 10, 8, 9, 10.5];

export function catalogueSheet(catalogue?: Catalogue): SheetPlan {
  const sheet = new Planner("Catalogue", WIDTHS, CLOSE_ROWS);
  sheet.title("A:C", "Catalogue", "D:K", WORLDBOOK.title);
  sheet.smallPrint(
    "A:K",
    "Type over a number to make a house rule, or add your own hull, make or part in a blank row. Under Like, name a row that is like it: that gives whatever you leave blank, and its shape and special rules.",
  );
  for (const table of TABLE_KEYS)
    layOutList(sheet, catalogue ? withRowsOf(catalogue, table) : CATALOGUE_LISTS[table], "K");
  sheet.plan.widths[columnsOf(PARTS).findIndex(({ key }) => key === "note")] = 40;
  sheet.plan.frozenColumns = 1;
  sheet.printColumns("K", areaOf(sheet.plan.tables.Parts!).top + 1);
  return sheet.plan;
}

/** The names that the drop-downs offer. Each reaches past its Table, so that it takes in a row typed underneath. */
export function offeredNames(sheet: string, areaFor: (table: string) => Area | undefined): DefinedName[] {
  return TABLE_KEYS.flatMap((table) => {
    const area = areaFor(capitalised(table));
    if (!area) return [];
    const bottom = table === "parts" ? Math.max(area.bottom, area.top + MOST_ROWS) : area.bottom + 1;
    const range = rangeOf({ top: area.top + 1, bottom, left: area.left, right: area.left });
    return { name: `${capitalised(table.slice(0, -1))}Names`, refersTo: qualified(sheet, absolute(range)) };
  });
}
