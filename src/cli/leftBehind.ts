/** What a workbook holds that a new one, written from its ship, does not. */
import { compare } from "../audit/compare/compare";
import { contentsOf } from "../audit/compare/contents";
import { grouped } from "../core/records";
import { counted, someOf } from "../core/words";
import { shipInputs } from "../games/futures/sheets/applyDesign";
import { shipInView } from "../games/futures/sheets/readDesign";
import { cellAt, type Book } from "../spreadsheet/book";
import { describeSpot } from "../spreadsheet/changes/change";
import { openWorkbook } from "../template/open";

/** A line for each kind of thing. */
export async function leftBehind(source: Book, written: Book): Promise<string[]> {
  const [from, to] = [contentsOf(await openWorkbook(source)), contentsOf(await openWorkbook(written))];
  const { lines, remarks } = compare(from, to);
  const lost = lines.filter(({ kind }) => kind !== "added");
  const revisions = from.whole?.revisions.length ?? 0;
  const formulas = shipInputs(source, shipInView(source)).filter((spot) => cellAt(source, spot)?.formula);
  return [
    ...[...grouped(lost, ({ group, of }) => (of?.mine?.ship && !of.theirs ? "Other ships" : group))].map(
      ([group, own]) => {
        const rows = own.filter(({ of }) => of?.mine?.list && !of.mine.ship).map(({ of }) => of?.mine);
        return `${group}: ${rows.length === own.length ? counted(new Set(rows).size, "row") : someOf(own.map(({ label }) => label))}`;
      },
    ),
    ...(revisions > 0 ? [counted(revisions, "revision")] : []),
    ...(formulas.length > 0 ? [`The formulas in ${someOf(formulas.map(describeSpot))}. Their values were copied`] : []),
    ...remarks,
    "Any chart, picture, comment, name or formatting of your own",
  ];
}
