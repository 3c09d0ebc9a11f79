/** These read the drawing itself, in which a square is 20 units. */
import { planMarkup } from "../../../src/features/deckplan/drawing/plan";
import { planOf } from "../../../src/features/deckplan/rules/plan";
import { halfBreadthAt } from "../../../src/features/ship/drawing/hullForm";
import { extraOf } from "../../../src/features/ship/rules/design";
import { sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { sum } from "../../../src/lib/maths/numbers";
import { randomShips } from "../../support/shipyard";

const SHIPS = [...SAMPLES.map(({ design }) => design), ...randomShips(Number(process.env.PLAN_SHIPS ?? 6))];

/** For each deck, the strokes of one part of its drawing, each as its numbers in yards. */
function strokesOf(design, part) {
  const path = new RegExp(`data-part="${part}"(?:><path)? d="(.*?)"`);
  const decks = planMarkup(design).text.split('data-deck="').slice(1);
  return decks.map((svg) => ({
    deck: parseInt(svg),
    strokes: (path.exec(svg)?.[1].match(/M[^M]+/g) ?? []).map((stroke) => ({
      isRound: stroke.includes("a"),
      numbers: stroke.match(/-?[\d.]+/g).map((each) => each / 20),
    })),
  }));
}

const apart = ([x, y], [a, b]) => Math.abs(x - a) + Math.abs(y - b);

function blockedOn(design) {
  const { rooms, ways, decks } = planOf(design);
  const hatches = strokesOf(design, "hatches");
  return strokesOf(design, "furniture").flatMap(({ deck, strokes }, at) => {
    // A bed is begun in one of its squares, and has its pillow or its far corner in the other.
    const taken = new Set(
      strokes.flatMap(({ numbers: [x, y, long, wide, ...rest], isRound }) => [
        `${[x, y].map(Math.floor)}`,
        ...(!isRound && rest.length === 1 ? [`${[x + long, y + wide].map(Math.floor)}`] : []),
      ]),
    );
    const behindHatches = hatches[at].strokes.map(({ numbers }) => {
      const middle = [0, 1].map((axis) => sum(numbers.filter((_, index) => index % 2 === axis)) / 4);
      const column = decks[deck - 1].squares.filter(([x]) => x === Math.floor(middle[0]));
      return middle[1] < decks[deck - 1].centre ? column[0] : column.at(-1);
    });
    const inner = ways.flatMap((way) => way.squares.filter((_, end) => way.rooms[end].deck === deck));
    // A lifeboat's door and hatch are for boarding and launching it.
    return rooms
      .filter((room) => room.deck === deck && room.room !== "boats")
      .flatMap(({ id, squares }) => {
        const own = [...inner, ...behindHatches].filter((each) => squares.some((square) => apart(square, each) === 0));
        const free = squares.filter((square) => !taken.has(`${square}`));
        const reached = new Set(free.filter((square) => own[0] && apart(square, own[0]) === 0));
        for (const each of reached) for (const next of free) if (apart(each, next) === 1) reached.add(next);
        const blocked = own.filter((each) => ![...reached].some((square) => apart(square, each) === 0));
        return blocked.map((square) => `${design.name}: ${id} at ${square}`);
      });
  });
}

test("no furniture stands at a door, a hatch or a ladder, or cuts one off from another", () => {
  const stella = sampleNamed("Stella");
  // An air lock above, and a hatch on each side of the hold below.
  expect(strokesOf(stella, "hatches").map(({ strokes }) => strokes.length)).toEqual([1, 2]);
  expect(strokesOf(stella, "furniture").every(({ strokes }) => strokes.length > 10)).toBe(true);
  expect(SHIPS.flatMap(blockedOn)).toEqual([]);
});

/** Each barrel is an oblong. Its ends are given as their yards outside the plating. */
function barrelsOf(design) {
  const { hull, decks } = planOf(design);
  return strokesOf(design, "guns").flatMap(({ deck, strokes }) =>
    strokes
      .filter(({ isRound }) => !isRound)
      .map(({ numbers: [x, y, bore, long] }) => {
        const own = decks[deck - 1];
        const outside = (at) => Math.abs(at - own.centre) - halfBreadthAt(hull, own, x + bore / 2);
        return { isNaval: Math.abs(bore) > 0.2, ends: [y, y + long].map(outside).sort((a, b) => a - b) };
      }),
  );
}

test("every gun has its breech just inside the hull, and its muzzle outside", () => {
  for (const design of SHIPS) {
    const barrels = barrelsOf(design);
    const astray = barrels.filter(({ ends: [breech, muzzle] }) => breech < -1 || breech > 0 || muzzle < 0.4);
    expect([design.name, astray, barrels.filter(({ isNaval }) => isNaval).length]).toEqual([
      design.name,
      [],
      design.eightInchGuns,
    ]);
  }
  expect(barrelsOf(sampleNamed("Nova"))).toHaveLength(6);
});

test("a club's naval gun is drawn as one", () => {
  const design = {
    ...sampleNamed("Nova"),
    extras: [extraOf({ name: "Long Tom", count: 1 })],
    catalogue: { parts: [{ name: "Long Tom", like: "8-inch gun" }] },
  };
  expect(barrelsOf(design).filter(({ isNaval }) => isNaval)).toHaveLength(3);
});
