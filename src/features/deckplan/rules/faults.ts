/** How badly a deck is laid out: slivers, odd corners, cramped cabins and rooms that are hard to reach. */
import { sum } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import type { Piece } from "../../ship/drawing/ration";
import { BERTHS } from "../../ship/drawing/rooms";
import { squaresIn } from "../../ship/drawing/stowage";
import { SIDES, type Cell, type Floor } from "./floor";
import { OUT_OF_BALANCE } from "./layout";
import { berthsOf, LEAST_CABIN } from "./quarters";

const COSTS = {
  corner: 1,
  sliver: 0.7,
  washroom: 1,
  cramped: 5,
  walkThrough: 4,
  shutIn: 8,
  scrap: 3,
  noCabin: 90,
  crowded: 1.5,
  oversized: 12,
  unbalanced: 200,
};

/** In squares: half of a two-tier bunk, and somewhere to stand. */
const LEAST_BERTH = 1.6;

function faultsOfRoom(floor: Floor, cells: Cell[]): number {
  const claim = cells[0]!.claim!;
  if (claim.use === "corridor") return COSTS.scrap * Number(cells.every(({ y }) => y !== floor.gangway));
  const isOwn = (x: number, y: number) => floor.at(x, y)?.claim === claim;
  let [corners, slivers] = [0, 0];
  for (const { x, y } of cells) {
    let isBroad = false;
    for (const along of SIDES)
      for (const across of SIDES) {
        if (!isOwn(x + along, y) || !isOwn(x, y + across)) continue;
        if (isOwn(x + along, y + across)) isBroad = true;
        else if (floor.at(x + along, y + across)) corners++;
      }
    if (!isBroad && cells.length > 3) slivers++;
  }
  const isReached = cells.some((cell) => floor.around(cell).some((next) => next.claim !== claim && next.claim!.isOpen));
  const isCabin = claim.use === "cabin";
  return (
    COSTS.corner * corners * (isCabin ? 2 : 1) +
    COSTS.sliver * slivers +
    COSTS.washroom * Number(claim.use === "washroom") +
    COSTS.cramped * (isCabin ? Math.max(0, LEAST_CABIN - cells.length) : 0) +
    COSTS.walkThrough * Number(isCabin && !!claim.isOpen) +
    COSTS.shutIn * Number(!isReached) +
    COSTS.scrap * Number(!!claim.isOpen && cells.length < Math.min(LEAST_CABIN, claim.of.squares))
  );
}

/** The share of the deck's length by which the engines are too far from amidships. */
function imbalanceOf(floor: Floor): number {
  const xs = floor.cells.filter(({ claim }) => claim!.of.room === "engines").map(({ x }) => x + 0.5);
  const { middle, length } = floor.extent();
  return xs.length && Math.max(0, Math.abs(sum(xs) / xs.length - middle) / length - OUT_OF_BALANCE);
}

export function faultsOf(floor: Floor, pieces: Piece[]): number {
  const crowding = [...grouped(pieces, ({ of }) => (BERTHS.includes(of.room) ? of : undefined))].map(([of, parts]) => {
    const squares = squaresIn(parts);
    const own = floor.cells.filter(({ claim }) => claim!.of === of && claim!.use !== "corridor");
    const cabins = own.filter(({ claim }) => claim!.use === "cabin").length;
    const short = Math.max(0, LEAST_BERTH * berthsOf({ of, squares }) - cabins);
    return (
      COSTS.noCabin * Number(cabins === 0) +
      COSTS.crowded * short +
      COSTS.oversized * Math.max(0, own.length - Math.min(squares + 1, Math.floor(of.wanted + 0.95)))
    );
  });
  return (
    COSTS.unbalanced * imbalanceOf(floor) +
    sum(crowding) +
    sum(floor.patches().map((cells) => faultsOfRoom(floor, cells)))
  );
}
