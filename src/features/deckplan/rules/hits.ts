/** Where a meteor strikes. The book leaves that to the referee, so this is a suggestion, and it takes no dice. */
import { checksumOf } from "../../../lib/maths/checksum";
import { counted } from "../../../lib/text/words";
import type { Point } from "../../ship/drawing/polygon";
import type { Design } from "../../ship/rules/design";
import { cheapest, SIDES, type Side } from "./floor";
import { planOf, type Plan, type PlanRoom } from "./plan";

export interface Strike {
  /** Anything that is fixed for this strike, and differs for another. */
  seed: unknown[];
  /** The referee has ruled that it meets machinery. */
  isAtEngines?: boolean;
}

export interface Hit {
  room: PlanRoom;
  /** The square just inside the hull. */
  square: Point;
  side: Side;
}

/** From 0 up to 1. The checksum is taken twice, since its high bits follow a short input too closely. */
const chance = (...seed: unknown[]) => parseInt(checksumOf([checksumOf(seed), ...seed]).slice(1), 36) / 2 ** 32;

/** It is a point of the hull, so a change to the design barely moves it. */
function hitOn({ rooms, decks }: Plan, { seed, isAtEngines }: Strike): Hit {
  const side = SIDES[Math.floor(chance("side", ...seed) * 2)]!;
  const height = chance("deck", ...seed) * decks.length + 0.5;
  const targets = rooms.filter(({ room }) => !isAtEngines || room === "engines");
  const { deck } = cheapest(targets, (room) => Math.abs(room.deck - height))!;
  const places = targets
    .filter((room) => room.deck === deck)
    .flatMap((room) => room.squares.map((square): Hit => ({ room, square, side })));
  const [first, last] = [Math.min, Math.max].map((end) => end(...places.map(({ square: [x] }) => x))) as Point;
  const along = first + Math.floor(chance("along", ...seed) * (last - first + 1));
  return cheapest(places, ({ square: [x, y] }) => Math.abs(x - along) * 100 - side * y)!;
}

export const hitsOn = (design: Design, strikes: Strike[] = []) => strikes.map((each) => hitOn(planOf(design), each));

/** "Galley, deck 2, port side, 14 yards from the stern" */
export function placeOf(design: Design, { room, square: [x], side }: Hit): string {
  const stern = Math.min(...planOf(design).decks.map((deck) => deck.stern));
  const along = counted(Math.round(x + 0.5 - stern), "yard");
  return `${room.name}, deck ${room.deck}, ${side < 0 ? "port" : "starboard"} side, ${along} from the stern`;
}
