/** The self-check's trial of what Excel is reported to do with Tables, filters, names, pictures and protection. */
import { filterTable, lookAt, protectAllowingSorts } from "../../../hosts/excel/asUser";
import { EXCEL } from "../../../hosts/excel/host";
import { editOf, type Writes } from "../../../workbook/edits/change";
import { EVERYTHING } from "../../../workbook/edits/reading";
import { qualified } from "../../../workbook/model/address";
import { definitionIn, sheetNamed, type Book, type Cell } from "../../../workbook/model/book";
import { asShown } from "../../../workbook/model/tables";
import type { Check } from "../selfCheck";

const [TABLE, NAME] = ["AstrowrightCheckTable", "AstrowrightCheckName"];
const DOUBLE = "[@Number]*2";
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2" width="2" height="2"><circle r="1"/></svg>';

/** A Table of three rows, and a name. */
export function habitsSheet(name: string): Book {
  const cells: Record<string, Cell> = {
    A1: { value: "Word" },
    B1: { value: "Number" },
    C1: { value: "Double" },
    E6: { value: "Text", style: { format: "@" } },
  };
  ["shown", "hidden", "shown"].forEach((value, index) =>
    Object.assign(cells, {
      [`A${index + 2}`]: { value },
      [`B${index + 2}`]: { value: index },
      [`C${index + 2}`]: { formula: DOUBLE },
    }),
  );
  const names = [
    { name: TABLE, refersTo: qualified(name, "$A$1:$C$4"), table: {} },
    { name: NAME, refersTo: qualified(name, "$E$1") },
  ];
  return { sheets: [{ name, cells }], names, activeSheet: name };
}

export async function habitChecks(sheet: string): Promise<Check[]> {
  const read = () => EXCEL.read(EVERYTHING, true);
  const checks: Check[] = [];
  /** Makes a change as the pane would, and compares what `look` then finds with what it should. */
  async function trial(what: string, writes: Writes, look: (book: Book) => unknown, wanted: unknown) {
    try {
      await EXCEL.write(writes, await read(), new Map());
      const [shown, right] = [await look(await read()), wanted].map((each) => JSON.stringify(each));
      checks.push({ what, fault: shown === right ? undefined : `gives ${shown}, and should give ${right}` });
    } catch (error) {
      checks.push({ what, fault: (error as Error).message });
    }
  }
  const put = (address: string, cell: Cell) => editOf({ sheet, address }, cell);
  const formulas = (book: Book) =>
    ["C2", "C3", "C4"].map((address) =>
      asShown(book, { sheet, address }, sheetNamed(book, sheet)?.cells[address]?.formula ?? ""),
    );
  const values = (book: Book, ...addresses: string[]) =>
    addresses.map((at) => sheetNamed(book, sheet)?.cells[at]?.value);

  await trial("A Table's formulas read back as written", {}, formulas, [DOUBLE, DOUBLE, DOUBLE]);
  await trial("A formula stays in its own row of a Table", { edits: [put("C3", { formula: "1+1" })] }, formulas, [
    DOUBLE,
    "1+1",
    DOUBLE,
  ]);
  const inText = { edits: [put("E6", { formula: "1+1" })] };
  await trial("A formula works in a cell that is formatted as Text", inText, (book) => values(book, "E6"), [2]);
  const moved = { name: NAME, refersTo: qualified(sheet, "$E$2") };
  const placesOf = ({ names }: Book) => names.filter(({ name }) => name === NAME);
  await trial("A name can be moved, and belongs to the workbook alone", { names: [moved] }, placesOf, [moved]);
  const longer = { name: TABLE, refersTo: qualified(sheet, "$A$1:$C$5"), table: {} };
  await trial("A Table grows", { names: [longer] }, (book) => definitionIn(book, longer)?.refersTo, longer.refersTo);

  await filterTable(TABLE, ["shown"]);
  const block = { sheet, address: "B2", cells: [7, 8, 9].map((value) => [{ value }]) };
  const numbers = (book: Book) => values(book, "B2", "B3", "B4");
  await trial("Cells are written across filtered rows", { edits: [block] }, numbers, [7, 8, 9]);
  const hidden = () => Promise.all(["A3", "A5"].map(async (at) => (await lookAt(sheet, at)).isHidden));
  await trial("A new row shows, and the filter stays", { edits: [put("A5", { value: "new" })] }, hidden, [true, false]);

  const picture = { svg: DOT, width: 8, height: 8, description: "A dot" };
  const drawings = [{ sheet, address: "G1", picture, stampAt: "E4", stamp: "drawn" }];
  await trial("A picture is placed", { drawings }, async () => (await lookAt(sheet, "A1")).pictures, 1);

  await protectAllowingSorts(sheet);
  const unlocking: Writes = { edits: [put("E1", { value: 1 })], protection: { [sheet]: "as it is" } };
  await trial("Protection keeps its options", unlocking, async () => (await lookAt(sheet, "A1")).allowsSorts, true);
  return checks;
}
