/** Input cells, with their validation, their checks and the reading of the words typed into them. */
import { toCol } from "@borgar/fx";
import { type Field, type NumberKind } from "../../lib/fields/kinds";
import { absolute, addressOf, areaOf, boundsOf, rangeOf } from "../model/address";
import type { Scalar, Style, Validation } from "../model/book";
import { mayBeBlank } from "./blanks";
import { fixed, text, valueOrBlank, working } from "./cells";
import { type PlannedCell } from "./plan";
import { type Planner } from "./planner";
import { CAUTION, FAULT, LEFT, RIGHT, STYLES } from "./styles";
import { listKeyOf, lookUp, NO_MEANING, type Words } from "./words";

export interface InputCell extends PlannedCell {
  name: string;
  field: Field;
  /** Its cell of "Known" looks for the name itself, so only another spelling is looked up here. */
  findsItself?: true;
}

export function input(name: string, field: Field, value?: Scalar, ...styles: Style[]): InputCell {
  // Formatted as text, a cell keeps "-Fury" and "=1+1" as they were typed.
  const asText = field.kind.type === "text" ? { ...LEFT, format: "@" } : {};
  return {
    name,
    field,
    value,
    label: field.label,
    unit: field.unit,
    style: Object.assign({}, STYLES.input, asText, ...styles),
  };
}

/** An input that begins as a formula, and so cannot be formatted as text. */
export const linked = (cell: InputCell, link: string): InputCell => ({
  ...cell,
  link,
  style: { ...cell.style, ...RIGHT, format: "General" },
});

export function validationFor(range: string, { kind, offers }: Field): Validation[] {
  if (offers) return [{ range, message: `This offers the names in ${offers}.`, list: [`=${offers}`] }];
  const message = `This must be ${kind.accepts}.`;
  if (kind.type === "choice") return [{ range, message, list: kind.options.map(({ word }) => word) }];
  if (kind.type === "text") return [];
  return [{ range, message, whole: kind.whole ?? false, min: kind.min ?? -1e9, max: kind.max ?? 1e9 }];
}

export interface CheckColumns {
  isValid: string;
  least: string;
  most: string;
  isWhole: string;
}

/** The limits of the number in `value`, and its check against them. `test` makes the check from a test of the limits. */
export function numberCheck(
  sheet: Planner,
  at: CheckColumns,
  value: string,
  label: string,
  kind: NumberKind,
  test = (inRange: string) => `IF(ISNUMBER(${value}),${inRange},FALSE)`,
) {
  const [least, most, isWhole] = [at.least, at.most, at.isWhole].map((column) => sheet.at(column));
  const inRange = `AND(${value}>=${least},${value}<=${most},OR(NOT(${isWhole}),${value}=INT(${value})))`;
  sheet.put(at.isValid, working(`${label} is valid`, test(inRange)));
  sheet.put(at.least, fixed(`${label}: the least`, kind.min ?? -1e9));
  sheet.put(at.most, fixed(`${label}: the most`, kind.max ?? 1e9));
  sheet.put(at.isWhole, fixed(`${label} must be whole`, !!kind.whole));
}

const addressFormula = (cell: string) => `ADDRESS(ROW(${cell}),COLUMN(${cell}),4)`;

/** How many columns to the right of an input its copies stand. */
const COPIES = { value: 0, address: 11 };

const CHECK_COLUMNS = { isValid: "C", least: "D", most: "E", isWhole: "F" };

/** The banner under a title. It turns red or amber, and says so in words. */
export function banner(sheet: Planner, columns: string, name: string, formula: string): void {
  sheet.line({ [columns]: { name, formula, label: "Status", style: STYLES.status } }, 27);
  const range = sheet.at(columns);
  const first = absolute(range.split(":")[0]!);
  sheet.plan.highlights.push(
    { range, formula: `LEFT(${first},7)="Problem"`, ...FAULT },
    { range, formula: `LEFT(${first},4)="Note"`, ...CAUTION },
  );
}

/** Says why `result` is an error although every input is valid, or else gives `otherwise`. */
export const unlessFailing = (result: string, otherwise: string) =>
  `IFERROR(INDEX(ErrorNotes,ERROR.TYPE(${result})),${otherwise})`;

/** Gathers a sheet's inputs. Each gets validation for typing, and a row of checks that also catches pasting. */
export class Inputs {
  private readonly cells: (InputCell & { address: string })[] = [];
  private copiesTop = 0;

  /** `prefix` begins the names of the sheet's verdict: ShipProblem, ShipOK. */
  constructor(
    private readonly sheet: Planner,
    private readonly prefix: string,
    private readonly words?: Words,
    /** Its checks read copies of the inputs, laid out as they are, so that one formula serves them all. */
    private readonly hasCopies = false,
  ) {}

  private copied(address: string, columns: number, label: string, formulaFor: (cell: string) => string): string {
    if (!this.hasCopies) return formulaFor(address);
    const { top, left } = areaOf(address);
    const copy = addressOf(this.copiesTop + top, left + columns);
    this.sheet.plan.cells[copy] = working(label, formulaFor(address));
    return copy;
  }

  /** Starts a row, and notes each input on it. */
  line(cells: Record<string, PlannedCell>, height?: number): void {
    const { sheet } = this;
    sheet.line(cells, height);
    for (const [columns, cell] of Object.entries(cells)) {
      const address = sheet.at(columns.split(":")[0]!);
      if (!cell.field) continue;
      this.cells.push({ ...(cell as InputCell), address });
      validate(sheet, address, cell.field);
    }
  }

  /** The first problem, or else `whenValid`. `result` is one that the add-in's functions lead to. */
  banner(columns: string, whenValid: string, result?: string): void {
    const { prefix } = this;
    const valid = result ? unlessFailing(result, whenValid) : whenValid;
    banner(this.sheet, columns, `${prefix}Status`, `IF(${prefix}OK,${valid},"Problem: "&${prefix}Problem)`);
  }

  /**
   * A row for each input, with its limits and its check, and then the sheet's one verdict. `others` are formulas for more
   * problems, as are `earlier`, which go first. Each row starts with a key and a value, which `keyed` names together.
   */
  checks(
    others: string[],
    keyed?: { name: string; keyOf(cell: InputCell): string | undefined },
    earlier: string[] = [],
  ): void {
    const { sheet, prefix } = this;
    if (this.hasCopies) {
      sheet.gap();
      sheet.heading({ "A:K": "The inputs again, for the checks", [toCol(COPIES.address)]: "<Their addresses" });
      this.copiesTop = sheet.row;
      sheet.row += boundsOf(this.cells.map(({ address }) => address)).bottom + 1;
    }
    sheet.gap();
    sheet.heading({
      A: "Checks, not printed",
      B: "<Value",
      C: "<Valid",
      D: "<Least",
      E: "<Most",
      F: "<Whole",
      G: "<Blank, or list",
      H: "<Means",
      I: "<Cell",
      J: "<Input",
      K: "<Must be",
      L: "<Problem",
    });
    const top = sheet.row + 1;
    for (const formula of earlier) problemLine(sheet, "L", formula);
    const first = sheet.row + 1;
    const isChecked = (cell: InputCell) =>
      cell.field.kind.type !== "text" || !!cell.field.known || !!keyed?.keyOf(cell);
    // Down each column in turn, so that most rows are copies of the one above.
    const inOrder = this.cells.filter(isChecked).sort((a, b) => areaOf(a.address).left - areaOf(b.address).left);
    for (const cell of inOrder) {
      // Beside the inputs, each check keeps the same distance from its own.
      if (sheet.isBeside) sheet.row = Math.max(sheet.row, areaOf(cell.address).top + 1);
      this.check(cell, keyed?.keyOf(cell) ?? cell.name);
    }
    if (keyed) sheet.nameRows(keyed.name, "A:B", first);
    const [cells, problems] = ["I", "L"].map((column) =>
      absolute(`${sheet.at(column).replace(/\d+/, String(first))}:${sheet.at(column)}`),
    );
    const range = rangeOf(boundsOf(inOrder.map(({ address }) => address)));
    const [corner] = range.split(":");
    const formula = `COUNTIFS(${cells},ADDRESS(ROW(${corner}),COLUMN(${corner}),4),${problems},"?*")>0`;
    sheet.plan.highlights.unshift({ range, formula, ...FAULT });

    verdict(sheet, prefix, "L", top, others);
  }

  private check(
    { name, field, address, findsItself, label = field.label }: InputCell & { address: string },
    key: string,
  ): void {
    const { sheet } = this;
    const { kind, known, orNumber } = field;
    sheet.line({
      A: fixed(`The key of ${label}`, key),
      B: working(
        `${label}, as typed`,
        this.copied(address, COPIES.value, `${label}: a copy`, valueOrBlank),
        known && !findsItself ? `${name}Typed` : undefined,
      ),
    });
    const [value, isValid, blank, meaning, cell, title, must] = [..."BCGHIJK"].map((column) => sheet.at(column));
    if (kind.type === "text" && !known) return;
    const isWord = `${meaning}<>"${NO_MEANING}"`;
    if (kind.type === "choice") {
      // Without the tilde, "c*" would pass for "cigar".
      const found = lookUp(this.words!, blank!, `SUBSTITUTE(${value},"*","~*")`);
      const meant = known && !findsItself ? `IFERROR(${found},TRIM(${value}))` : found;
      sheet.put("G", fixed(`The list for ${label}`, listKeyOf(this.words!, kind)));
      sheet.put("H", working(`${label}, as understood`, meant, `${name}Chosen`));
    }
    if (kind.type === "number") {
      // Text counts as greater than any number.
      numberCheck(sheet, CHECK_COLUMNS, value!, label, kind, (inRange) => `IF(${value}="",${blank},${inRange})`);
      sheet.put("G", fixed(`${label} may be blank`, mayBeBlank(field)));
    } else if (orNumber)
      numberCheck(
        sheet,
        CHECK_COLUMNS,
        value!,
        label,
        orNumber,
        (inRange) => `IF(ISNUMBER(${value}),${inRange},${isWord})`,
      );
    else sheet.put("C", working(`${label} is valid`, known ? `${name}Known` : isWord));
    sheet.put(
      "I",
      working(`${label}: its cell`, this.copied(address, COPIES.address, `${label}: its address`, addressFormula)),
    );
    sheet.put("J", fixed(`The name of ${label}`, label));
    sheet.put(
      "K",
      fixed(`What ${label} must be`, known ?? (orNumber ? `${kind.accepts}, or ${orNumber.accepts}` : kind.accepts)),
    );
    const sentence = `${title}&IFERROR(", in cell "&${cell}&", must be "&${must}&".",LostCell)`;
    sheet.put("L", {
      formula: `IF(IFERROR(${isValid},FALSE),"",${sentence})`,
      label: `Check of ${label}`,
      style: STYLES.check,
    });
  }
}

/** Cells that follow each other down a column and accept the same things share one rule. */
export function validate({ plan }: Planner, address: string, field: Field): void {
  const { top, left } = areaOf(address);
  for (const rule of validationFor(address, field)) {
    const above = plan.validations.find(
      ({ range, message }) => message === rule.message && range.endsWith(addressOf(top - 1, left)),
    );
    if (above) above.range = `${above.range.split(":")[0]}:${address}`;
    else plan.validations.push(rule);
  }
}

/** Ends a column of problems with `others`, and names the first one and the sheet's one gate. */
export function verdict(sheet: Planner, prefix: string, column: string, first: number, others: string[]): void {
  for (const formula of others) problemLine(sheet, column, formula);
  const checks = `${prefix}Checks`;
  sheet.nameRows(checks, column, first);
  workingLine(sheet, `${prefix}Problem`, "First problem", `IFERROR(VLOOKUP("?*",${checks},1,0),"")`);
  workingLine(sheet, `${prefix}OK`, "Every input is valid", `IFERROR(TEXTJOIN("",TRUE,${checks})="",FALSE)`);
}

/** One row of the workings. */
export function workingLine(
  sheet: Planner,
  name: string | undefined,
  label: string,
  formula: string,
  meaning?: PlannedCell,
): void {
  sheet.line({
    A: text(name ? `${label} (${name})` : label, STYLES.working),
    B: working(label, formula, name, meaning),
  });
}

const problemLine = (sheet: Planner, column: string, formula: string) =>
  sheet.line({
    A: text("Another problem", STYLES.working),
    [column]: { formula, label: "Another problem", style: STYLES.check },
  });
