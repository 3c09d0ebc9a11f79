/** The sheet that keeps the user's own ASTRO formulas while the workbook is plain, so that they can be restored. */
import { greatestOf, upTo } from "../../lib/maths/numbers";
import { describeSpot, type Edit, type Writes } from "../../workbook/edits/change";
import { ifKnown } from "../../workbook/formula/calculator";
import { printed, referencesIn, treeOf, type Node } from "../../workbook/formula/syntax";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import { text } from "../../workbook/layout/cells";
import { Planner } from "../../workbook/layout/planner";
import { STYLES } from "../../workbook/layout/styles";
import { absolute, addressOf, areaOf, qualified, referenceOf } from "../../workbook/model/address";
import { freeSheetName, type Book, type Cell } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { CALLS } from "./allGames";
import { sameFormula } from "./compareFormulas";

export const OWN_FORMULAS = "ConvertedFormulas";

export interface OwnFormula {
  /** A cell, or a defined name. */
  where: string;
  typed: string;
  plain: string;
  /** A formula that refers to the cell, which Excel updates after a rename or a move. */
  link?: string;
}

const cellsFor = ({ where, typed, plain, link }: OwnFormula) => ({
  A: text(where),
  B: text(`=${typed}`),
  C: text(`=${plain}`),
  D: { formula: link, style: STYLES.result },
});

/** Saved workbooks hold this text. Converting back removes the sheet only if it still matches, so do not reword it. */
function laidOut(formulas: OwnFormula[], title: string) {
  const sheet = new Planner(title, [26, 60, 60, 16]);
  sheet.title("A:B", "Your own formulas", "C", "Kept by the add-in");
  sheet.smallPrint(
    "A:C",
    "These became plain when the workbook was converted. Converting it back puts each one as you typed it, and removes this sheet.",
  );
  sheet.heading({ A: "Where it was", B: "<As you typed it", C: "<Its plain twin", D: "Its answer" });
  const refersTo = qualified(title, absolute(sheet.at("A")));
  for (const formula of formulas) sheet.line(cellsFor(formula));
  return { sheet: sheet.plan, anchor: { name: OWN_FORMULAS, refersTo } };
}

/** The workbook's list, if it has one: each formula with its row, and the first row below them all. */
function listIn(names: Names) {
  const target = names.target(OWN_FORMULAS);
  if (!target) return undefined;
  const { sheet, area } = target;
  const rows = [...new Set(Object.keys(sheet.cells).map((address) => areaOf(address).top))]
    .filter((row) => row > area.top)
    .sort((a, b) => a - b);
  const formulas = rows.flatMap((row) => {
    const at = (column: number) => sheet.cells[addressOf(row, area.left + column)];
    const [where = "", typed = "", plain = ""] = upTo(3).map((column) => String(at(column)?.value ?? ""));
    return typed.startsWith("=") && plain.startsWith("=")
      ? { where, typed: typed.slice(1), plain: plain.slice(1), link: at(3)?.formula, row }
      : [];
  });
  return { sheet: sheet.name, left: area.left, formulas, end: greatestOf(rows, area.top) + 1 };
}

/** Where a listed formula is now. Undefined if its cell has been deleted. */
export function placeOf(names: Names, { where, link }: OwnFormula): string | undefined {
  if (link === undefined) return where;
  const target = names.target(link);
  return target && describeSpot({ sheet: target.sheet.name, address: target.address });
}

/** Lists these formulas on a new sheet, or on the one that an earlier conversion left. */
export function listOwnFormulas(formulas: OwnFormula[], book: Book): Writes & { sheet: string } {
  const names = new Names(book);
  const list = listIn(names);
  if (!list) {
    const taken = book.sheets.map(({ name }) => name);
    const { sheet, anchor } = laidOut(formulas, freeSheetName("Your formulas", taken));
    return { sheet: sheet.name, add: { sheets: [sheet], names: [] }, names: [anchor] };
  }
  const rows = new Map(list.formulas.map((each) => [placeOf(names, each), each.row]));
  let { end } = list;
  const edits = formulas.map((each): Edit => {
    const row = rows.get(each.where);
    const cells = Object.values<Cell>(cellsFor(each)).map(({ value, formula, style }) =>
      row === undefined ? { value, formula, style } : { value, formula },
    );
    return { sheet: list.sheet, address: addressOf(row ?? end++, list.left), cells: [cells] };
  });
  return { sheet: list.sheet, edits };
}

/** What the sheet lists, and the sheet as we would write it, if the workbook has it. */
export function readOwnFormulas(book: Book): { formulas: OwnFormula[]; kept?: Book } {
  const list = listIn(new Names(book));
  if (!list) return { formulas: [] };
  const again = laidOut(list.formulas, list.sheet);
  return { formulas: list.formulas, kept: { sheets: [again.sheet], names: [again.anchor] } };
}

const referenceIn = (node: Node) => (node.type === "ReferenceIdentifier" ? node.value : undefined);

/** What was typed, with its references moved as in its plain formula. Undefined if `now` is not that plain formula. */
export function typedFor({ typed, plain }: OwnFormula, now: string | undefined, sheet: string): string | undefined {
  if (now === undefined) return undefined;
  if (sameFormula(plain, now, sheet)) return typed;
  return ifKnown(() => {
    const present = referencesIn(now);
    const moves = new Map(referencesIn(plain).map((reference, index) => [reference, present[index]]));
    // A cell that the plain formula does not use may have moved too, and nothing says where.
    const isKnown = (reference: string) => moves.has(reference) || "name" in (referenceOf(reference) ?? {});
    if (!referencesIn(typed).every(isKnown)) return undefined;
    const moved = printed(treeOf(typed), { node: (node) => moves.get(referenceIn(node) ?? "") });
    return sameFormula(toPlainFormula(CALLS, moved), now, sheet) ? moved : undefined;
  });
}
