/** What a workbook holds that a new one, written from its ship, does not. */
import { compare } from "../../features/compare/compare";
import { contentsOf } from "../../features/compare/contents";
import { shipInputs } from "../../features/ship/sheets/applyDesign";
import { shipInView } from "../../features/ship/sheets/readDesign";
import { openWorkbook } from "../../features/template/open";
import { grouped } from "../../lib/records";
import { counted, someOf } from "../../lib/text/words";
import { describeSpot } from "../../workbook/edits/change";
import { cellAt, type Book } from "../../workbook/model/book";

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
