import { USUAL_RULES } from "../../../src/games/ether/rules/constants";
import { etherSpeedNeeded } from "../../../src/games/ether/rules/flyer";

test.each([
  ["Earth", "Earth orbit", 0.6],
  ["Earth", "Mars", 1.6],
  ["Earth orbit", "Mars", 1.6],
  ["Mars", "Venus", 2],
  ["Mercury", "Earth", 2.6],
])("an ether flyer from %s to %s needs Ether Speed %d", (from, to, speed) =>
  expect(etherSpeedNeeded(from, to, USUAL_RULES)).toBe(speed),
);
