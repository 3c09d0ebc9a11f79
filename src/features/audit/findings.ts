/** What an audit finds, and how it is reported. */
import type { Field } from "../../lib/fields/kinds";
import type { Constant } from "../../lib/rules/constants";
import { counted, formatNumber, listOf, quoted } from "../../lib/text/words";
import type { Edit } from "../../workbook/edits/change";
import type { Spot } from "../../workbook/model/address";
import { isError, type DefinedName, type Value } from "../../workbook/model/book";
import { RowChange } from "../catalogue/rowChanges";

const FAULTS = [
  "changed formula",
  "overtyped formula",
  "changed constant",
  "broken name",
  "broken table",
  "missing sheet",
  "stray number",
  "wrong result",
  "old results",
  "invalid input",
] as const;

export interface LostInput {
  /** Its defined name, as seen from `sheet`. */
  name: string;
  sheet: string;
  field: Field;
  /** The book's value, if it is a constant of the rules. */
  usual?: number;
}

type Fix = Edit | DefinedName;

export interface Finding extends Partial<Spot> {
  kind: (typeof FAULTS)[number] | "house rule" | "club's row" | "unbound function" | "not checked";
  sheet: string;
  text: string;
  /** The fix, if it needs no decision from the user. */
  fix?: Fix | Fix[];
  /** The defined name that is at fault. */
  name?: string;
  /** A constant of the rules that differs from its default, and could be put back. */
  constant?: Constant;
  /** The same for one of the book's rows. */
  row?: Pick<RowChange, "table" | "to">;

  /** The sheet of the template that must be rebuilt, or have its deleted rows put back. */
  rebuild?: string;
  /** The inputs that a deleted row held. Their values are gone, so the user is asked for them. */
  lost?: LostInput[];
  /** A copy that could take a deleted sheet's place. */
  replacement?: string;
}

export function isFault({ kind }: Finding): boolean {
  return FAULTS.some((fault) => fault === kind);
}

export const isClubRow = ({ kind }: Finding) => kind === "club's row";

const isUnchecked = ({ kind }: Finding) => kind === "not checked" || kind === "unbound function";

/** Everything was checked, and nothing is wrong. */
export const isClean = (findings: Finding[]) => !findings.some((each) => isFault(each) || isUnchecked(each));

export function shownValue(value: Value | null | undefined): string {
  if (isError(value)) return value.error;
  if (typeof value !== "number") return quoted(value);
  return Math.abs(value) < 1 ? String(Number(value.toPrecision(6))) : formatNumber(value, 4);
}

export function verdictOn(findings: Finding[]): string {
  const faults = findings.filter(isFault).length;
  const houseRules = findings.filter(({ kind }) => kind === "house rule").length;
  const gap = findings.some(isUnchecked) ? " Some of the workbook could not be checked." : "";
  const verdict = isClean(findings)
    ? "Clean: every formula matches the template."
    : `${faults > 0 ? counted(faults, "fault") : "No fault"} found.${gap}`;
  const rows = findings.filter(isClubRow).length;
  const inUse = [
    ...(houseRules > 0 ? [counted(houseRules, "house rule")] : []),
    ...(rows > 0 ? [`${counted(rows, "row")} that the club added to the catalogue`] : []),
  ];
  return inUse.length > 0 ? `${verdict} In use: ${listOf(inUse, "and")}.` : verdict;
}

export const AFTER_FAULTS = "Results that depend on a fault are not checked until it is fixed.";

/** Findings under their sheets, in the order given. */
export function bySheet(findings: Finding[]): [sheet: string, findings: Finding[]][] {
  return [...new Set(findings.map(({ sheet }) => sheet))].map((sheet) => [
    sheet,
    findings.filter((finding) => finding.sheet === sheet),
  ]);
}

export function auditReport(findings: Finding[]): string {
  const line = ({ sheet, address, kind, text }: Finding) =>
    `  ${address ? `${sheet}!${address}` : sheet}  ${kind}: ${text.replace(/\s+/g, " ")}`;
  const lines = bySheet(findings).flatMap(([, found]) => ["", ...found.map(line)]);
  return [verdictOn(findings), ...lines, ...(findings.some(isFault) ? ["", AFTER_FAULTS] : [])].join("\n");
}
