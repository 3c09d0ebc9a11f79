import { USUAL_RULES } from "../../src/features/catalogue/constants";
import { LEG_FIELDS } from "../../src/features/travel/rules/itinerary";
import { bestOrder, bestStart } from "../../src/features/travel/rules/planning";
import { fill } from "../../src/lib/fields/kinds";
import { finish } from "../../src/lib/longWork";
import { ms, timed } from "./measure";

export function tours() {
  const stops = ["Pluto", "Venus", "Uranus", "Mars", "Neptune", "Mercury", "Saturn", "Ganymede", "Earth"];
  const legs = stops.map((to) => fill(LEG_FIELDS, (key) => (key === "to" ? to : key === "stay" ? 7 : undefined)));
  const tour = { from: "Earth", start: -22_014, legs };
  console.log(`Best order of 8 stops: ${ms(timed(() => finish(bestOrder(tour, USUAL_RULES)), 5))}`);
  console.log(`Best start in 10 years: ${ms(timed(() => finish(bestStart(tour, 3652, USUAL_RULES)), 5))}`);
}
