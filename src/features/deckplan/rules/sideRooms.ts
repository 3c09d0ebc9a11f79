/** Small rooms, such as air locks and lifeboats, set against the hull so that the gangway stays clear. */

import { canTrade, trade, type Piece } from "../../ship/drawing/ration";
import { cheapest, give, isFree, SIDES, type Cell, type Floor, type Side } from "./floor";

export interface SideRoom extends Piece {
  /** Where its middle should be, and on which side. */
  x: number;
  side: Side;
  /** It has a twin on the other side. */
  isPaired: boolean;
}

/** What each fault costs, against being one yard out of place. */
const COSTS = { wrongSide: 1.5, notch: 4, alcove: 1.1, thin: 2.2, resized: 0.6, gap: 3 };

/** The most columns by which a room may miss its place. */
const FURTHEST = 40;

interface Site {
  cells: Cell[];
  cost: number;
}

/** Sites that begin at column `from`, and leave `inset` squares between themselves and the gangway. */
function sitesAt(floor: Floor, room: SideRoom, sizes: number[], from: number, side: Side, inset: number): Site[] {
  const sites: Site[] = [];
  const cells: Cell[] = [];
  const isOpen = (x: number) => floor.strip(x, side).at(-1)?.claim === undefined && floor.column(x).length > 0;
  for (let x = from; cells.length < sizes.at(-1)!; x++) {
    const strip = floor.strip(x, side).slice(inset).reverse();
    if (strip.length === 0 || !strip.every(isFree)) break;
    const before = cells.length;
    cells.push(...strip);
    const long = x - from + 1;
    const gaps = Number(isOpen(from - 1) && !isOpen(from - 2)) + Number(isOpen(x + 1) && !isOpen(x + 2));
    for (const size of sizes) {
      if (size <= before || size > cells.length) continue;
      const deep = size / long;
      const cost =
        Math.abs(from + long / 2 - room.x) +
        COSTS.wrongSide * Number(side !== room.side) * (room.isPaired ? 4 : 1) +
        COSTS.notch * Number(size < cells.length) +
        COSTS.alcove * Math.min(6, inset * long) +
        COSTS.thin * Math.max(0, Math.max(long / deep, deep / long) - 2) +
        COSTS.resized * Math.abs(size - room.squares) +
        COSTS.gap * gaps;
      sites.push({ cells: cells.slice(0, size), cost });
    }
  }
  return sites;
}

/** `bank` gives or takes the odd square that makes a room a rectangle. Undefined if there is no site. */
export function siteFor(floor: Floor, room: SideRoom, bank: Piece): Cell[] | undefined {
  const sizes = [-2, -1, 0, 1, 2]
    .filter((more) => room.squares + more > 0 && bank.squares > more && canTrade(bank, room, more))
    .map((more) => room.squares + more);
  const start = Math.round(room.x - room.squares / floor.depth / 2);
  let best: Site | undefined;
  for (let away = 0; away < Math.min(FURTHEST, (best?.cost ?? Infinity) + 1); away++)
    for (const from of away ? [start - away, start + away] : [start])
      for (const side of SIDES)
        for (let inset = 0; inset < floor.strip(from, side).length; inset++)
          for (const site of sitesAt(floor, room, sizes, from, side, inset))
            if (site.cost < (best?.cost ?? Infinity)) best = site;
  if (best) trade(bank, room, best.cells.length - room.squares);
  return best?.cells;
}

/** For a room that has no proper site: the free squares that are nearest, starting from the hull. */
export function squeezeIn(floor: Floor, room: SideRoom): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < room.squares) {
    const beside = cells.flatMap((cell) => floor.around(cell)).filter(isFree);
    const costOf = (cell: Cell) =>
      Math.abs(cell.x + 0.5 - room.x) + (beside.length === 0 && floor.around(cell).length === 4 ? 1000 : 0);
    cells.push(cheapest(beside.length > 0 ? beside : floor.cells.filter(isFree), costOf)!);
    give(cells, { of: room.of, use: "room" });
  }
  return cells;
}
