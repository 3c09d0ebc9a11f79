/** What an audit finds, and how it is reported. */
import type { Figure } from "../core/figures";
import { counted, figure, quoted } from "../core/words";
import type { Spot } from "../spreadsheet/address";
import { isError, type DefinedName, type Value } from "../spreadsheet/book";
import type { Edit } from "../spreadsheet/changes/change";

const FAULTS = [
  "changed formula",
  "overtyped formula",
  "changed constant",
  "broken name",
  "missing sheet",
  "stray figure",
  "wrong result",
  "old results",
  "invalid input",
] as const;

export interface Finding extends Partial<Spot> {
  kind: (typeof FAULTS)[number] | "house rule" | "unbound function";
  sheet: string;
  text: string;
  /** How to put it right, where that needs no decision of the user's. */
  remedy?: Edit | DefinedName;
  /** A figure of the rules that is not the usual one, and could be put back. */
  figure?: Figure;
  /** The sheet of the template that must be rebuilt, or have its deleted rows put back. */
  rebuild?: string;
  /** A copy that could take a deleted sheet's place. */
  heir?: string;
}

export function isFault({ kind }: Finding): boolean {
  return FAULTS.some((fault) => fault === kind);
}

export function shownValue(value: Value | null | undefined): string {
  if (isError(value)) return value.error;
  if (typeof value !== "number") return quoted(value);
  return Math.abs(value) < 1 ? String(Number(value.toPrecision(6))) : figure(value, 4);
}

export function verdictOn(findings: Finding[]): string {
  const faults = findings.filter(isFault).length;
  const houseRules = findings.filter(({ kind }) => kind === "house rule").length;
  const verdict = faults > 0 ? `${counted(faults, "fault")} found.` : "Clean: every formula is the template's.";
  return houseRules > 0 ? `${verdict} In use: ${counted(houseRules, "house rule")}.` : verdict;
}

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
  return [verdictOn(findings), ...bySheet(findings).flatMap(([, found]) => ["", ...found.map(line)])].join("\n");
}
