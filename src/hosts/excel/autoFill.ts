/**
 * Excel copies a formula down a Table's column, unless the column already holds something unlike the rest. So while a
 * column that should stay mixed is written, one of its cells holds a number.
 */
import { applied } from "../../workbook/edits/applied";
import { cellsWritten, describeSpot, editOf, mapEdit, type Edit, type Writes } from "../../workbook/edits/change";
import { addressOf, areaOf, contains, gridOf, type Spot } from "../../workbook/model/address";
import { cellAt, isEmpty, type Book } from "../../workbook/model/book";
import { calculatedColumn } from "../../workbook/model/calculatedColumn";
import { tablesIn } from "../../workbook/model/tables";

/** The same edits, safe from being filled down. They are all those of `writes`, with any new sheet's contents. */
export function withoutAutoFill(book: Book, writes: Writes, edits: Edit[]): Edit[] {
  const written = cellsWritten({ edits });
  const formulas = written.flatMap(({ sheet, address, cell }) => (cell.formula ? { sheet, ...areaOf(address) } : []));
  if (formulas.length === 0) return edits;
  const after = applied(book, writes);
  const cells = new Map(written.map((spot) => [describeSpot(spot), spot.cell]));
  const guards = tablesIn(after).flatMap(({ sheet, body }) => {
    const inside = formulas.filter((each) => each.sheet === sheet && contains(body, each.top, each.left));
    return [...new Set(inside.map(({ left }) => left))].flatMap((left): Spot[] => {
      const column = gridOf({ ...body, left, right: left }).map(([address = addressOf(body.top, left)]) => ({
        ...cellAt(after, { sheet, address }),
        sheet,
        address,
      }));
      const usual = calculatedColumn(column);
      const isInTheWay = (cell: (typeof column)[number]) =>
        !cell.formula && !isEmpty(cell) && !cells.has(describeSpot(cell));
      if (usual?.isInEveryCell || column.some(isInTheWay)) return [];
      // It is written last, when the others must not all be alike.
      const { address } =
        column.find(({ formula }) => !formula) ??
        column.find((cell) => cell.formula === usual?.at(cell.address)) ??
        column[0]!;
      return [{ sheet, address }];
    });
  });
  if (guards.length === 0) return edits;
  const kept = new Set(guards.map(describeSpot));
  const finalAt = (spot: Spot) => {
    const { value, formula } = cellAt(after, spot) ?? {};
    return cells.get(describeSpot(spot)) ?? { value, formula };
  };
  return [
    ...guards.map((spot) => editOf(spot, { value: 0 })),
    ...edits.map((edit) =>
      mapEdit(edit, (cell, address) => (kept.has(describeSpot({ ...edit, address })) ? null : cell)),
    ),
    ...guards.map((spot) => editOf(spot, finalAt(spot))),
  ];
}
