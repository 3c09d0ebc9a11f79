/** A report on a sheet of its own. It holds only text and numbers, so it needs no add-in and never changes. */
import { sum } from "../../lib/maths/numbers";
import { counted } from "../../lib/text/words";
import type { Change } from "../../workbook/edits/change";
import { fittedInto } from "../../workbook/edits/fitting";
import { text } from "../../workbook/layout/cells";
import { Planner } from "../../workbook/layout/planner";
import { LEFT, RIGHT, STYLES } from "../../workbook/layout/styles";
import { absolute, qualified } from "../../workbook/model/address";
import type { Book, Style } from "../../workbook/model/book";
import { cutTo, filledSections, type Report, type Section } from "./report";

/** Each report sheet has this sheet-level name, so that a comparison skips it. */
export const REPORT_MARK = "AstrowrightReport";

const LONGEST_ENTRY = 300;

/** Points. Two pages, less the footnotes. */
const MOST_HEIGHT = 1350;
/** The height always left for rows that may be cut, and the rough height of each other row. */
const [LEAST_HEIGHT, ROW_HEIGHT] = [300, 24];

const WRAPPED: Style = { wrap: true, valign: "top", format: "@" };

function layOut(sheet: Planner, { heading, rows, total, notes = [], isProse }: Section, isFull: () => boolean): number {
  const columns = isProse ? ["A", "B:C", "D"] : ["A", "B", "C", "D"];
  const line = (row: string[], style: Style) => {
    const words = columns.map((_, index) => cutTo(LONGEST_ENTRY, row[index] ?? ""));
    const side = (index: number) => (index === 0 || (isProse && index === 1) ? LEFT : RIGHT);
    sheet.line(
      Object.fromEntries(
        columns.map((column, index) => [column, text(words[index] ?? "", style, WRAPPED, side(index))]),
      ),
      Math.max(...columns.map((column, index) => sheet.heightFor(column, words[index] || " "))),
    );
  };
  if (isFull()) return rows.length;
  sheet.gap();
  const headings = columns.map((column, index) => [
    column,
    (isProse && index === 1 ? "<" : "") + (heading[index] ?? ""),
  ]);
  sheet.heading(Object.fromEntries(headings));
  const left = rows.filter((row) => isFull() || void line(row, {}));
  if (total) line(total, STYLES.total);
  for (const note of notes) sheet.smallPrint("A:D", note);
  return left.length;
}

/** `made` is the date and time. */
export function putReport(book: Book, report: Report, made: string): Change & { sheet: string } {
  const sheet = new Planner(report.title, [36, 26, 26, 17]);
  sheet.title("A:B", report.title, "C:D", made);
  sheet.gap();
  for (const words of report.lead) sheet.paragraph("A:D", words);
  const reserved = ROW_HEIGHT * sum(report.sections.map(({ isWhole, rows }) => (isWhole ? rows.length : 0)));
  const isFull = () => sum(Object.values(sheet.plan.heights)) > Math.max(LEAST_HEIGHT, MOST_HEIGHT - reserved);
  const left = sum(filledSections(report).map((section) => layOut(sheet, section, () => !section.isWhole && isFull())));
  sheet.gap();
  if (left > 0)
    sheet.paragraph(
      "A:D",
      `${counted(left, "more line")} would not fit on two pages. The astrowright command lists them all.`,
    );
  for (const words of [...report.footnotes, "This sheet is a snapshot. It does not update when the workbook changes."])
    sheet.smallPrint("A:D", words);
  sheet.printTo("D");

  const { ranges: _, lists: __, ...plan } = sheet.plan;
  const mark = { name: REPORT_MARK, refersTo: qualified(plan.name, absolute("A1")), scope: plan.name };
  const add = fittedInto(book, { sheets: [plan], names: [mark] });
  const { name } = add.sheets[0]!;
  return {
    title: `making the sheet ${name}`,
    add,
    select: { sheet: name, address: "A1" },
    anyFormat: true,
    sheet: name,
  };
}
