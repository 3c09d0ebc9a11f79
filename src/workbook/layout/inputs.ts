/** Input cells, with their validation, their checks and the reading of the words typed into them. */
import { fromCol, toCol } from "@borgar/fx";
import { tidy, wordFor, type ChoiceKind, type Field, type NumberKind } from "../../lib/fields/kinds";
import { OUT_OF_ORDER } from "../../lib/rules/constants";
import { literal } from "../formula/syntax";
import { asWord } from "../functions/given";
import { absolute } from "../model/address";
import type { Scalar, Style, Validation } from "../model/book";
import { mayBeBlank } from "./blanks";
import { remarkCell, result, text } from "./cells";
import { type PlannedCell } from "./plan";
import { type Planner } from "./planner";
import { CAUTION, FAULT, LEFT, RIGHT, STYLES } from "./styles";
import { wordListOf, type WordList } from "./words";

export interface InputCell extends PlannedCell {
  name: string;
  field: Field;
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

export function validationFor(range: string, { kind }: Field): Validation[] {
  const message = `This must be ${kind.accepts}.`;
  if (kind.type === "choice") return [{ range, message, list: kind.options.map(({ word }) => word) }];
  if (kind.type === "text") return [];
  return [{ range, message, whole: kind.whole ?? false, min: kind.min ?? -1e9, max: kind.max ?? 1e9 }];
}

export function numberTest(cell: string, kind: NumberKind, takesBlank: boolean): string {
  const tests = [
    kind.min !== undefined && `${cell}>=${literal(kind.min)}`,
    kind.max !== undefined && `${cell}<=${literal(kind.max)}`,
    kind.whole && `${cell}=INT(${cell})`,
  ].filter(Boolean);
  return `IF(ISNUMBER(${cell}),AND(${tests.join(",")}),${takesBlank ? `IFERROR(${cell}="",FALSE)` : "FALSE"})`;
}

/** A formula for the sentence "Cargo, in cell B7, must be...". */
export const problemFormula = (cell: string, label: string, why: string, where = "") =>
  `${literal(`${label}, in cell `)}&ADDRESS(ROW(${cell}),COLUMN(${cell}),4)&${literal(`${where}, ${why}.`)}`;

/** A sentence that names the cell if its input is invalid, or else `next`. */
export function inputCheck(cell: string, field: Field, label: string, next: string, where = ""): string {
  const { kind, known, orNumber, notBelow } = field;
  const isOption = known ? `${cell}Known` : `${cell}Option>0`;
  const test = kind.type === "number" ? numberTest(cell, kind, mayBeBlank(field)) : isOption;
  const isValid = orNumber ? `OR(${numberTest(cell, orNumber, false)},${test})` : test;
  const accepts = known ?? (orNumber ? `${kind.accepts}, or ${orNumber.accepts}` : kind.accepts);
  const sentence = (must: string) => problemFormula(cell, label, must, where);
  const otherwise = notBelow ? `IF(IFERROR(${cell}<N(${notBelow}),FALSE),${sentence(OUT_OF_ORDER)},${next})` : next;
  return `IF(${isValid},${otherwise},${sentence(`must be ${accepts}`)})`;
}

/** Gathers a sheet's inputs. Each gets validation for typing, and a check that also catches pasting. */
export class Inputs {
  private readonly choices: InputCell[] = [];
  private firstRow?: number;

  /** `prefix` begins the names of the sheet's verdict: ShipProblem, ShipOK. Checks run rightwards from `checkColumn`. */
  constructor(
    private readonly sheet: Planner,
    private readonly prefix: string,
    private readonly checkColumn: string,
    private readonly words: WordList[] = [],
    private readonly where = "",
  ) {}

  /** Starts a row, and checks each input on it. The first check column shows the row's first problem. */
  line(cells: Record<string, PlannedCell>, height?: number): void {
    const { sheet } = this;
    sheet.line(cells, height);
    this.firstRow ??= sheet.row;
    const checked = Object.entries(cells).filter(
      (entry): entry is [string, InputCell] =>
        !!entry[1].field && (entry[1].field.kind.type !== "text" || !!entry[1].field.known),
    );

    checked.forEach(([columns, cell], index) => {
      const { name, field } = cell;
      const column = (offset: number) => toCol(fromCol(this.checkColumn) + index + offset);
      const next = index < checked.length - 1 ? sheet.at(column(1)) : '""';
      sheet.put(column(0), {
        formula: inputCheck(name, field, cell.label ?? field.label, next, this.where),
        label: `Check of ${cell.label}`,
        style: STYLES.check,
      });
      this.validate(columns.split(":")[0]!, field);
      if (field.kind.type === "choice") this.choices.push(cell);
    });
  }

  /** Cells that follow each other down a column and accept the same things share one rule. */
  private validate(column: string, field: Field): void {
    const { row, plan } = this.sheet;
    for (const rule of validationFor(`${column}${row}`, field)) {
      const above = plan.validations.find(
        ({ range, message }) => message === rule.message && range.endsWith(`${column}${row - 1}`),
      );
      if (above) above.range = `${above.range.split(":")[0]}:${rule.range}`;
      else plan.validations.push(rule);
    }
  }

  /** Ends the checked rows. One with a problem turns red. */
  close(): void {
    const { sheet, checkColumn, firstRow } = this;
    sheet.nameRows(`${this.prefix}Checks`, checkColumn, firstRow!);
    sheet.plan.highlights.push({
      range: `A${firstRow}:${checkColumn}${sheet.row}`,
      formula: `$${checkColumn}${firstRow}<>""`,
      ...FAULT,
    });
  }

  /** The banner under the title: the first problem, or else `whenValid`. It turns red or amber, and says so in words. */
  banner(columns: string, whenValid: string): void {
    const { sheet, prefix } = this;
    const formula = `IF(${prefix}OK,${whenValid},"Problem: "&${prefix}Problem)`;
    sheet.line({ [columns]: { name: `${prefix}Status`, formula, label: "Status", style: STYLES.status } }, 18);
    const range = sheet.at(columns);
    const first = absolute(range.split(":")[0]!);
    sheet.plan.highlights.push(
      { range, formula: `LEFT(${first},7)="Problem"`, ...FAULT },
      { range, formula: `LEFT(${first},4)="Note"`, ...CAUTION },
    );
  }

  /** The first rows of a sheet's workings: its verdict, and what each typed word means. */
  workings([label, first, second, third]: [string, string, string, string], otherwise = "RulesProblem"): void {
    const { sheet, prefix } = this;
    const wide = `${first.split(":")[0]}:${third.split(":").at(-1)}`;
    sheet.gap();
    sheet.heading({ [label]: "Workings", [wide]: "<Not printed, and nothing to type here" });
    const checks = `${prefix}Checks`;
    this.working(
      [label, wide],
      `${prefix}Problem`,
      "First invalid input",
      `IFERROR(INDEX(${checks},MATCH("?*",${checks},0)),${otherwise})`,
    );
    this.working([label, wide], `${prefix}OK`, "Every input is valid", `${prefix}Problem=""`);
    if (this.choices.length === 0) return;

    sheet.line({
      [label]: remarkCell("Words"),
      [first]: remarkCell("As typed"),
      [second]: remarkCell("Option"),
      [third]: remarkCell("Meaning"),
    });
    for (const { name, field, label: title } of this.choices) {
      const kind = field.kind as ChoiceKind;
      const list = wordListOf(this.words, kind);
      const blank = literal(field.blank === undefined ? "?" : tidy(wordFor(kind, field.blank)));
      const meanings = kind.options.map(({ value }) => literal(value)).join(",");
      const step = (suffix: string, formula: string, what: string) =>
        result(name + suffix, formula, { label: `${title}${what}` }, STYLES.working);
      sheet.line({
        [label]: text(title!, STYLES.working),
        [first]: step("Typed", `IFERROR(IF(TRIM(${name})="",${blank},LOWER(${asWord(name, kind)})),"?")`, ", as typed"),
        [second]: step("Option", `SUMPRODUCT((${list}Spellings=${name}Typed)*${list}Positions)`, ", option number"),
        [third]: step("Chosen", `IF(${name}Option=0,"?",CHOOSE(${name}Option,${meanings}))`, ", as understood"),
      });
    }
  }

  /** One row of the workings. */
  working(
    [label, value]: [string, string],
    name: string,
    title: string,
    formula: string,
    meaning: PlannedCell = {},
  ): void {
    this.sheet.line({
      [label]: text(title, STYLES.working),
      [value]: result(name, formula, { label: title, ...meaning }, STYLES.working, { format: "General" }),
    });
  }
}
