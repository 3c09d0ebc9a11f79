import fc from "fast-check";
import { distance, Orientation } from "honeycomb-grid";
import { USUAL_RULES } from "../../../src/games/ether/rules/constants";
import { etherSpeedNeeded } from "../../../src/games/ether/rules/flyer";
import { rangeBetween } from "../../../src/games/ether/rules/hex";

test.each([
  ["Earth", "Earth orbit", 0.6],
  ["Earth", "Mars", 1.6],
  ["Earth orbit", "Mars", 1.6],
  ["Mars", "Venus", 2],
  ["Mercury", "Earth", 2.6],
])("an ether flyer from %s to %s needs Ether Speed %d", (from, to, speed) =>
  expect(etherSpeedNeeded(from, to, USUAL_RULES)).toBe(speed),
);

test("a range in hexes is what a hex-grid library gives", () => {
  const hex = fc.record({ q: fc.integer({ min: -50, max: 50 }), r: fc.integer({ min: -50, max: 50 }) });
  const layout = { offset: -1, orientation: Orientation.FLAT };
  fc.assert(fc.property(hex, hex, (a, b) => rangeBetween(a, b) === distance(layout, a, b)));
});
