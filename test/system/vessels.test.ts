import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../src/features/template/games";
import { workbookFor } from "../../src/features/template/template";
import { STARSHIPS } from "../../src/games/ascension/sheets";
import { foughtIn } from "../../src/games/ether/rules/aftermath";
import { openingPosition } from "../../src/games/ether/rules/battle";
import { FLYER_GAME, FLYERS, GUNS, readDuelSetup } from "../../src/games/ether/sheets/duel";
import { valuesOf } from "../support/books";
import { calculated } from "../support/journal";
import { lightBook, lightened } from "../support/light";
import { applied, shownIn } from "../support/vessels";
import { throughLibreOffice, withWrongResults } from "./libreoffice";
import { openPreview } from "./preview";

const LIVE = ["Campaign", "Journal"];

function afterADuel(edition) {
  const book = workbookFor(ASTRONEF, edition, [GAMES_BY_FOLDER.ether]);
  const setup = readDuelSetup(book);
  const battle = openingPosition(setup);
  Object.assign(battle.flyers[0], { hullLeft: 5, jetsOut: true }).guns[0].wrecked = true;
  return calculated(applied(book, FLYER_GAME, foughtIn(setup, battle)));
}

/** Waits for the grid's own formulas to show this. */
async function expectShown(preview, list, keys, row, wanted) {
  const read = async () => JSON.stringify(shownIn(await preview.now(), list, keys)[row]);
  await preview.settles(read, JSON.stringify(wanted));
  expect(JSON.parse(await read())).toEqual(wanted);
}

test("LibreOffice shows a flyer's damage", async () => {
  const [book] = await throughLibreOffice([withWrongResults(afterADuel("plain"))]);
  expect(shownIn(book, FLYERS, ["hullDamage", "jetsOut", "crewLost", "problem"])).toEqual([
    { "Hull damage": 3, "Jets out": 1 },
    {},
    {},
  ]);
  expect(shownIn(book, GUNS, ["wrecked"])).toEqual([{ Wrecked: "Yes" }, {}, {}, {}, {}, {}, {}]);
  expect(valuesOf(book)("FlyerAAgility")).toBe(8.6);
});

test("a flyer fights with its damage, is repaired, and flies to Mars", async () => {
  const preview = await openPreview({ book: lightened(afterADuel("add-in"), LIVE) });
  const { field, press, sees, go, unfold } = preview;
  await go("Play > Ether duel");
  await press("Start a duel");
  await sees("Jets out");
  await field("Real dice").fill("1");
  await press("Use these");
  await press("Break off");
  await press(/^Apply/);
  await sees("Applied on 4 March 1889");
  await expectShown(preview, FLYERS, ["hullDamage", "jetsOut"], 0, { "Hull damage": 3 });
  await expectShown(preview, GUNS, ["wrecked"], 0, { Wrecked: "Yes" });

  await go("Play > Campaign");
  await unfold("Ether flyers");
  await press("Repair: Long gun wrecked");
  await expectShown(preview, GUNS, ["wrecked"], 0, {});
  await press("Set its place");
  await sees("Kestrel: 4 March 1889, at Earth");
  await field("Fly to").selectOption("Mars");
  expect(await preview.faults()).toEqual([]);
  await press("Fly there");
  await sees("Kestrel leaves Earth on 4 March 1889, and flies to Mars");
  await sees(/Kestrel: \d+ May 1889, at Mars/);
  await expectShown(preview, FLYERS, ["place", "hullDamage"], 0, { Place: "Mars", "Hull damage": 3 });
  await preview.undo("Kestrel's journey");
  await preview.paste("Flyers[Flyer] 1", { value: "Merlin" });
  await press("Call it Merlin in the campaign");
  await preview.lacks("The journal calls it");
  const named = ["Guns[Aboard] 3", "Guns[Aboard] 4", "FlyerAName"].map(
    async (cell) => (await preview.cell(cell)).value,
  );
  expect(await Promise.all(named)).toEqual(["Merlin", "Bulwark", "Merlin"]);

  await press("Repair everything");
  await sees("It has no damage.");
});

test("the damage of a Battle of Ascension is applied once, and lasts until it is repaired", async () => {
  const preview = await openPreview({ book: lightBook({ games: ["ascension"], live: LIVE }) });
  const { field, press, sees } = preview;
  await preview.go("Play > Battle of Ascension");
  await press("Start a battle");
  await preview.unfold("Damage in this battle");
  await field("How many").fill("3");
  await press("Record damage");
  await sees("Destroyer 1 is hit");
  await press("End the battle");
  await field("The campaign's date, for its first row").fill("2300-01-01");
  await press(/^Apply/);
  await sees("This battle has been applied");
  await expectShown(preview, STARSHIPS, ["hullDamage"], 0, { "Hull damage": 3 });
  await sees("takes no more orders");
  expect(await preview.panel.getByRole("button", { name: "Drift" }).isDisabled()).toBe(true);
  await sees("Applied on 1 January 2300");
  expect(await preview.faults()).toEqual([]);
  await preview.reload();
  await preview.go("Play > Campaign");
  await preview.unfold("Ships of Ascension");
  await press("Repair everything");
  await expectShown(preview, STARSHIPS, ["hullDamage"], 0, {});
  await preview.undo("repairing Destroyer 1");
  await expectShown(preview, STARSHIPS, ["hullDamage"], 0, { "Hull damage": 3 });
});

test("a journey is judged for the ship as it stands, on the date that was chosen", async () => {
  const preview = await openPreview({ book: lightBook({ live: [...LIVE, "Travel", "Itinerary"] }) });
  const { field, press, sees, go } = preview;
  await go("Play > Campaign");
  await press("Add to campaign");
  // That leaves a week of supplies. Mars is 0.82 weeks there and back at its nearest, and 1.8 at its farthest.
  await field("Days").fill(String((ASTRONEF.supplyWeeks - 1) * 7));
  await press("Let time pass");
  await sees("It is now");

  await go("Travel > Journey");
  await sees("As it stands in the campaign");
  await sees("Astronef can make it there and back.");
  await preview.unfold("The orrery");
  await field("Campaign date").fill("27 September 1910");
  await sees("Leaving on 27 September 1910");
  await sees("Astronef cannot make it. Check: supplies.");
  await press("Put ship on the Travel sheet");
  await sees("using a copy of its current values");
  expect((await preview.cell("TravelShipSupplyWeeks")).value).toBeCloseTo(1);
  await preview.paste("TravelDate", { value: "24 September 1909" });
  await sees("Leaving on 24 September 1909");
  await sees("Astronef can make it there and back.");
});
