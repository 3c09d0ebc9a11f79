import fc from "fast-check";
import { placeLabels, squareAt } from "../../src/lib/maps/labels";
import { spread } from "../../src/lib/maps/spread";

const FRAME = { x: 150, y: 110, width: 300, height: 220 };
const sides = ({ x, y, width, height }) => [x - width / 2, x + width / 2, y - height / 2, y + height / 2];

function overlap(a, b) {
  const [[left, right, top, bottom], [l, r, t, bot]] = [sides(a), sides(b)];
  return Math.min(right, r) - Math.max(left, l) > 1 && Math.min(bottom, bot) - Math.max(top, t) > 1;
}

test("a label goes to the right of what it names, or to the left at the edge", () => {
  const placed = placeLabels(
    [100, 290].map((x) => ({ text: "Kestrel", x, y: 50, clear: 10 })),
    [],
    FRAME,
  );
  expect(placed.map(({ edge, isAway }) => [edge, isAway])).toEqual([
    [{ x: 110, y: 50 }, false],
    [{ x: 280, y: 50 }, false],
  ]);
});

test.each([
  ["anywhere", 26, 274, 194],
  ["in a crowd", 100, 130, 130],
])(
  "the names of up to six ships %s are on the map, and cover neither a ship nor each other",
  (_, min, right, bottom) => {
    const ship = fc.record({ x: fc.integer({ min, max: right }), y: fc.integer({ min, max: bottom }) });
    fc.assert(
      fc.property(fc.array(ship, { maxLength: 6 }), (ships) => {
        const marks = ships.map((at) => squareAt(at, 9));
        const boxes = placeLabels(
          ships.map((at) => ({ ...at, text: "Thunderchild", clear: 15 })),
          marks,
          FRAME,
        ).map(({ box }) => box);
        for (const box of boxes) {
          expect([...boxes, ...marks].filter((other) => other !== box && overlap(box, other))).toEqual([]);
          expect(sides(box).filter((side, index) => side < -1 || side > (index < 2 ? 301 : 221))).toEqual([]);
        }
      }),
    );
  },
);

const anyShips = (most) => {
  const along = fc.constantFrom(20, 100, 104, 110, 125, 200);
  return fc.array(fc.record({ x: along, y: along }), { maxLength: most, size: "max" });
};

test("twelve ships in a crowd are all named, and no name covers another or a ship", () =>
  fc.assert(
    fc.property(anyShips(12), (ships) => {
      const drawn = spread(ships, 20, FRAME);
      const marks = drawn.map((at) => squareAt(at, 10));
      const labels = drawn.map((at) => ({ ...at, text: "Thunderchild", clear: 14 }));
      const boxes = placeLabels(labels, marks, FRAME).map(({ box }) => box);
      expect(boxes).toHaveLength(ships.length);
      expect(boxes.filter((box) => [...boxes, ...marks].some((other) => other !== box && overlap(box, other)))).toEqual(
        [],
      );
    }),
  ));

test("a label with nowhere to go is left out", () =>
  expect(placeLabels([{ text: "Kestrel", x: 100, y: 50, clear: 10 }], [FRAME], FRAME)).toEqual([]));

test("two ships in one place are drawn on either side of it, and a single ship is not moved", () => {
  const [here, there] = [100, 200].map((x) => ({ x, y: 50 }));
  expect(spread([here, there, here], 20, FRAME)).toEqual([
    { x: 90, y: 50, isAway: true },
    { ...there, isAway: false },
    { x: 110, y: expect.closeTo(50), isAway: true },
  ]);
});

test("up to 60 ships are drawn on the map, clear of each other and of the station", () =>
  fc.assert(
    fc.property(anyShips(60), (ships) => {
      const station = { x: 100, y: 100 };
      const drawn = [station, ...spread(ships, 14, FRAME, [station])];
      const isClear = (a, index) => drawn.slice(0, index).every((b) => Math.hypot(a.x - b.x, a.y - b.y) > 13.9);
      return drawn.every(isClear) && drawn.every(({ x, y }) => x >= 7 && x <= 293 && y >= 7 && y <= 213);
    }),
  ));
