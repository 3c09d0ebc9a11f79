import { searchFunctions } from "../../../src/features/reference/search";
import { CALLS } from "../../../src/features/template/allGames";

const found = (search) => searchFunctions([...CALLS.values()], search)?.map(({ id }) => id);

test.each([
  ["travel time", "TRAVELDAYS"],
  ["How long does the journey take?", "TRAVELDAYS"],
  ["how long to Mars", "TRAVELDAYS"],
  ["How long does it take to get from Earth to Venus?", "TRAVELDAYS"],
  ["how far to Jupiter", "TRAVELDISTANCE"],
  ["cost of my ship", "SHIP"],
  ["how much does our spaceship cost", "SHIP"],
  ["what if", "SHIP"],
  ["What-if", "SHIP"],
  ["trip duration", "TRAVELDAYS"],
  ["hull price", "HULLCOST"],
  ["price of crystals", "CRYSTALCOST"],
  ["running costs", "MONTHLYCOST"],
  ["hull mass", "HULLWEIGHT"],
  ["chance to hit", "HITODDS"],
  ["dice probability", "DICEODDS"],
  ["air speed", "AIRSPEED"],
  ["ASTRO.COREMASS(", "COREMASS"],
  ["navigation", "NAVDIFFICULTY"],
])("%s finds %s first", (search, id) => expect(found(search)[0]).toBe(id));

test("price finds every function of cost", () =>
  expect(found("price")).toEqual(expect.arrayContaining([...CALLS.keys()].filter((id) => id.endsWith("COST")))));

test("every function is found first by its own name", () => {
  for (const id of CALLS.keys()) expect(found(id)[0]).toBe(id);
});

test("nonsense finds nothing, and empty text does not start a search", () =>
  expect([found("xylophone time"), found(" ")]).toEqual([[], undefined]));
