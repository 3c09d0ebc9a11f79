import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { sampleNamed } from "../../../src/features/ship/rules/samples";
import { demandsOn, isBeyondRange } from "../../../src/features/travel/rules/fitness";

const route = (to, from = "Earth") => ({ from, to, acceleration: 0.5, degrees: 180 });
const unmet = (ship, way) => demandsOn(ship, way, USUAL_RULES).filter(({ isMet }) => !isMet);
const [orion, princess] = ["Orion", "Shanghai Princess"].map(sampleNamed);

test("the Orion can just reach Jupiter, and the Shanghai Princess only the Moon", () => {
  expect(unmet(orion, route("Jupiter"))).toEqual([]);
  expect(unmet(princess, route("Moon"))).toEqual([]);
  // The book's 10.1 days each way.
  expect(unmet(princess, route("Jupiter"))).toMatchObject([
    { label: "Supplies", needs: "2.88 weeks" },
    { label: "Leaving Jupiter", needs: "3 g", has: "1.5 g" },
  ]);
  expect(["Moon", "Mars"].map((to) => isBeyondRange(princess, route(to)))).toEqual([false, true]);
});

test("1 g is not enough to leave Earth, but is enough between other planets", () => {
  const underpowered = { ...orion, maxAcceleration: 1 };
  expect(unmet(underpowered, route("Mars"))).toMatchObject([{ label: "Leaving Earth", needs: "over 1 g" }]);
  expect(unmet(underpowered, route("Mars", "Venus"))).toEqual([]);
});
