import { readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { repairRows } from "../../../src/features/campaign/sheets/vesselEdits";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import { workbookFor } from "../../../src/features/template/template";
import { foughtIn } from "../../../src/games/ascension/rules/aftermath";
import { ASCENSION, describeEnd, whyNotOrder } from "../../../src/games/ascension/rules/scenario";
import { readScenarioSetup, STARSHIP_GAME, STARSHIPS } from "../../../src/games/ascension/sheets";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { calculated } from "../../support/journal";
import { feed } from "../../support/play";
import { applied, retyped, shownIn, vesselIn, withRows } from "../../support/vessels";

const EMPTY = workbookFor(ASTRONEF, "plain", [GAMES_BY_FOLDER.ascension]);
const hit = (ship, part, count) => ({ order: "damage", ship, part, count });
const battle = (book, ...orders) =>
  feed(
    new Session(
      ASCENSION,
      readScenarioSetup(book, () => {}),
      0,
    ),
    ...orders,
  );
const after = (book, { setup, state }) => applied(book, STARSHIP_GAME, foughtIn(setup, state));
const shipIn = (book, name) => battle(book).state.ships.find((ship) => ship.name === name);

// Destroyer 1 has two beams fore. Ship 3 is Escort 1, with one, and 9 is Carrier 1.
const FIRST = battle(
  EMPTY,
  hit(0, "hull", 4),
  hit(0, "fore", 1),
  hit(3, "fore", 1),
  { order: "destroy", ship: 9 },
  { order: "end" },
);
const FOUGHT = after(EMPTY, FIRST);

test("damage is logged, and a battle can end with ships on both sides", () => {
  expect([describeEnd(battle(EMPTY).state), describeEnd(FIRST.state)]).toEqual([
    undefined,
    "The battle is broken off.",
  ]);
  expect(replay(ASCENSION, FIRST.entries).state).toEqual(FIRST.state);
  expect(whyNotOrder(FIRST.state, hit(0, "fore", 2))).toBe("Destroyer 1 has 1 beam in that arc.");
  expect(readCampaign(FOUGHT).journal.slice(1)).toMatchObject([
    { who: "Destroyer 1", kind: "Result", hullDamage: 4, weapon: "Beams lost fore", rounds: 1, game: "Starships" },
    { who: "Escort 1", kind: "Result", weapon: "Beams lost fore", rounds: 1 },
    { who: "Carrier 1", kind: "Wreck" },
  ]);
});

test("the next battle starts with the damage and without the wreck, after a rename and a sort", () => {
  const book = retyped(FOUGHT, STARSHIPS, (all) =>
    all
      .with(0, { ...all[0], name: "Vengeance" })
      .with(1, { ...all[1], name: "Destroyer 1" })
      .toReversed(),
  );
  expect(() => readScenarioSetup(book)).toThrow("Carrier 1 is wrecked");
  expect(["Vengeance", "Destroyer 1", "Carrier 1"].map((name) => shipIn(book, name)?.fore)).toEqual([1, 2, undefined]);
  const { state } = battle(book);
  const ship = state.ships.findIndex(({ name }) => name === "Escort 1");
  expect(whyNotOrder(state, { order: "mark", ship, enemy: 0, offensive: true })).toMatch("has no beams");

  const again = after(book, battle(book, hit(15, "hull", 2)));
  expect(vesselIn(again, STARSHIP_GAME, "Vengeance").damage).toEqual({ "Hull damage": 6, "Beams lost fore": 1 });
  const shown = shownIn(calculated(again), STARSHIPS, ["name", "place", "hullDamage", "foreLost", "problem"]);
  expect(shown.filter((row) => Object.keys(row).length > 1)).toEqual([
    { Ship: "Carrier 1", Place: "(wrecked)" },
    { Ship: "Escort 1", "Beams lost fore": 1 },
    { Ship: "Vengeance", "Hull damage": 6, "Beams lost fore": 1 },
  ]);
});

test("a repair from the pane or a typed row brings a ship back", () => {
  const book = withRows(FOUGHT, [
    ...repairRows(vesselIn(FOUGHT, STARSHIP_GAME, "Carrier 1"), STARSHIP_GAME, undefined, "Ascension"),
    { date: "1889-04-01", who: "Destroyer 1", weapon: "Beams lost fore", rounds: -1 },
  ]);
  expect(readScenarioSetup(book).ships).toHaveLength(17);
  expect(shipIn(book, "Destroyer 1")).toMatchObject({ fore: 2, damage: { "Hull damage": 4 } });
});
