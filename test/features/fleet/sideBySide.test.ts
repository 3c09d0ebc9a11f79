import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { comparison } from "../../../src/features/fleet/rules/sideBySide";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";

const linesOf = (...designs) =>
  Object.fromEntries(comparison(designs, USUAL_RULES).flatMap(({ lines }) => lines.map((line) => [line.label, line])));
const best = ({ ships }) => ships.flatMap(({ shown, isBest }) => (isBest ? shown : []));

test("a comparison marks what differs, and gives printed values only for an unchanged published ship", () => {
  const lines = linesOf(ASTRONEF, { ...ASTRONEF, lifeboats: 1 });
  expect(lines["Total cost, £"]).toEqual({
    label: "Total cost, £",
    differs: true,
    ships: [{ shown: "177,082", printed: "177,082", isBest: true }, { shown: "195,868" }],
  });
  expect(lines.Hull.differs).toBe(false);
  expect(best(lines["Maximum acceleration, g"])).toEqual([]);
});

test("the best is the cheapest, the strongest or the best handling, and tied ships are all marked", () => {
  const lines = linesOf(...["Astronef", "Hartley Rennick", "HMS Nova"].map(sampleNamed));
  expect(lines["Running cost a month, £"].ships[0]).toEqual({ shown: "3,128", printed: "3,116", isBest: true });
  expect(best(lines.BODY)).toEqual(["105"]);
  expect(best(lines["Air speed, mph"])).toEqual(["138"]);
  expect(best(lines["Handling in air"])).toEqual(["-1", "-1"]);
  expect(best(lines["Mass, tons"])).toEqual([]);
  expect(lines.Year.ships.map(({ shown }) => shown)).toEqual(["1900", "1903", "1905"]);
});

test("a ship that cannot fly in air is not marked as the best handling", () => {
  const lines = linesOf({ ...ASTRONEF, atmosphericPairs: 0 }, sampleNamed("Orion"));
  expect(best(lines["Handling in air"])).toEqual(["+3"]);
});
