/** The constants of the rules that a list's Table holds, each found by the name of its row. */
import { attempt } from "../../lib/attempt";
import { grouped } from "../../lib/records";
import type { Constant } from "../../lib/rules/constants";
import { spotNamed } from "../../workbook/edits/change";
import type { List } from "../../workbook/lists/definition";
import { absolute, areaOf, qualified, rangeOf, type Spot } from "../../workbook/model/address";
import { whereIs } from "../../workbook/model/identity";
import type { Names } from "../../workbook/model/names";
import { tableAt } from "../../workbook/model/tables";
import type { Placement } from "../template/placement";
import { inputFinding } from "./cells";
import type { Finding } from "./findings";
import { misplacedName } from "./structure";

/** Where each constant is, if its row is there. One whose row is there twice is left out, as the list's own checks report it. */
export function constantsPlaced(names: Names, { constants = [] }: List): [Constant, Spot | undefined][] {
  return constants.flatMap((constant): [Constant, Spot | undefined][] => {
    const { value: where, error } = attempt(() => whereIs(names, constant));
    return error ? [] : [[constant, where === undefined ? undefined : spotNamed(names, where)]];
  });
}

/** By the name of each row that has been deleted. A club may delete a planet, but not a part that the Ship sheet lists. */
export const lostRows = (names: Names, list: List) =>
  grouped(
    constantsPlaced(names, list).flatMap(([constant, spot]) => (spot || list.name === "Places" ? [] : constant)),
    ({ cell }) => cell?.row,
  );

function nameFinding(names: Names, { name, cell }: Constant, spot: Spot): Finding | undefined {
  const target = names.target(name);
  const isOnSheet = target?.sheet.name === spot.sheet;
  if (isOnSheet && rangeOf(target.area) === spot.address) return undefined;
  const refersTo = qualified(spot.sheet, absolute(spot.address));
  const finding = misplacedName(names.definition(name), { name, refersTo });
  const isSorted =
    isOnSheet &&
    target.area.left === areaOf(spot.address).left &&
    tableAt(names.book, { ...spot, address: target.address })?.name === cell?.list;
  const text = `A sort has left the names of cells in the table ${cell?.list} on other rows. The template finds each row by its Name, but a formula of yours that uses those names would be wrong.`;
  return isSorted ? { ...finding, text } : finding;
}

export function listedConstantFindings(names: Names, { plan, sheet }: Placement, list: List): Finding[] {
  const present = constantsPlaced(names, list).flatMap(([constant, spot]) => {
    if (!spot) return [];
    const found = inputFinding(names, constant, { constant }, sheet.cells[spot.address], spot);
    return [found && { ...spot, ...found }, nameFinding(names, constant, spot)].flatMap((each) => each ?? []);
  });
  const gone = [...lostRows(names, list)].map(([row, constants]): Finding => ({
    kind: "broken table",
    sheet: sheet.name,
    text: `The table ${list.name} has lost its row "${row}": it was deleted or renamed.`,
    rebuild: plan.name,
    lost: constants.map((each) => ({ name: each.name, sheet: sheet.name, field: each, usual: each.value })),
  }));
  return [...present, ...gone];
}
