/** The compare command. */
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { cutTo, filledSections, type Report } from "../../features/audit/report";
import { compare, type Comparison } from "../../features/compare/compare";
import { comparisonReport } from "../../features/compare/comparisonReport";
import { contentsOfDesign, LINK, type Contents } from "../../features/compare/contents";
import { contentsOfFile, narrowed, startFor } from "../../features/compare/copies";
import { isLink } from "../../features/handouts/rules/link";
import { columns } from "../../features/ship/rules/record";
import { fromFile, loadDesign } from "./files";

const LONGEST_ENTRY = 70;

async function loadContents(given: string, ship?: string): Promise<Contents> {
  const isFile = existsSync(given) && statSync(given).isFile();
  if (isFile && ship !== undefined && /\.xlsx$/i.test(given))
    return contentsOfDesign(await loadDesign(given, ship), basename(given));
  if (isFile) return fromFile(given, contentsOfFile);
  return contentsOfDesign(await loadDesign(given), isLink(given) ? LINK : "Published");
}

export async function compareFiles(old: string, fresh: string, base?: string, ship?: string): Promise<Comparison> {
  const [first, second] = [await loadContents(old, ship), await loadContents(fresh, ship)];
  const [mine, theirs] = [narrowed(first, second), narrowed(second, first)];
  return compare(mine, theirs, startFor(mine, theirs, base === undefined ? undefined : await loadContents(base, ship)));
}

export function comparisonText(comparison: Comparison, old: string, fresh: string): string {
  const short = (given: string) => (isLink(given) ? "a link" : basename(given));
  const names: [string, string] =
    short(old) !== short(fresh)
      ? [short(old), short(fresh)]
      : isLink(old)
        ? ["the first link", "the second"]
        : [old, fresh];
  return reportText(comparisonReport(comparison, names));
}

export function reportText(report: Report): string {
  const sections = filledSections(report).flatMap(({ heading, rows, total, notes = [] }) => {
    const table = [heading, ...rows, ...(total ? [total] : [])].map((row, index) =>
      row.map((text, column) => (index > 0 && column === 0 ? "  " : "") + cutTo(LONGEST_ENTRY, text)),
    );
    return ["", ...columns(table), ...notes.map((note) => `  ${note}`)];
  });
  return [...report.lead, ...sections, ...report.footnotes.flatMap((note) => ["", note])].join("\n");
}
