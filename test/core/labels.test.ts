import fc from "fast-check";
import { placeLabels, squareAt } from "../../src/core/labels";

const FRAME = { x: 150, y: 110, width: 300, height: 220 };
const sides = ({ x, y, width, height }) => [x - width / 2, x + width / 2, y - height / 2, y + height / 2];

function overlap(a, b) {
  const [[left, right, top, bottom], [l, r, t, bot]] = [sides(a), sides(b)];
  return Math.min(right, r) - Math.max(left, l) > 1 && Math.min(bottom, bot) - Math.max(top, t) > 1;
}

test("a label stands to the right of what it names, or to the left at the edge", () => {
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
