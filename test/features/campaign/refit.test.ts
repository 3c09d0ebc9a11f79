import { presentAcceleration } from "../../../src/features/campaign/rules/craft";
import { needsRefit, refitCost, refitRows } from "../../../src/features/campaign/rules/refit";
import { campaignShip, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { timePassing } from "../../../src/features/campaign/sheets/passing";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { anotherShip, workbookFor } from "../../../src/features/template/template";
import { after, amending } from "../../support/copies";
import { typed, withCells } from "../../support/edits";
import {
  expectStanding,
  onCardPage,
  onCardSheet,
  sorting,
  statusOf,
  typingIn,
  withAdditions,
  withResults,
  withShip,
  withWritten,
} from "../../support/journal";
import { modelOf } from "../../support/model";

const TWO_PAIRS = { ...ASTRONEF, enginePairs: 2 };
const started = (design) => withShip(workbookFor(design, "plain", []), design, { purse: 50_000 });
const [STARTED, TWIN] = [ASTRONEF, TWO_PAIRS].map(started);

const retyped = (book, entries) => withCells(book, typed(entries));
const withRow = (book, row) => withAdditions(book, [[JOURNAL, [{ date: "1909-09-01", who: "Astronef", ...row }]]]);
const shipIn = (book) => campaignShip(book, readCampaign(book), "Astronef");
const acceleration = (book) => presentAcceleration({ ...shipIn(book).design, condition: shipIn(book).condition });

function refitted(book, isFree = false) {
  const [ship, wanted] = [shipIn(book), readDesign(book)];
  return withWritten(book, [[JOURNAL, refitRows(ship, wanted, isFree ? undefined : refitCost(ship, wanted))]]);
}

/** Whether the pane, the Campaign sheet and the two cards say that the design differs. */
const says = (book) => [
  needsRefit(shipIn(book), readDesign(book)),
  /offers a refit or a correction for: Astronef$/.test(statusOf(book)),
  ...[onCardSheet(book), onCardPage(book)].map((card) => card.includes("not yet refitted")),
];
const [ALL_DO, NONE_DOES] = [true, false].map((each) => Array(4).fill(each));

test("a ship whose design goes from 2 pairs to 4 and back plays as it entered, and says so meanwhile", () => {
  const changed = retyped(TWIN, { EnginePairs: 4 });
  expect([shipIn(changed), acceleration(changed), says(changed)]).toEqual([shipIn(TWIN), 5, ALL_DO]);
  const flown = withWritten(changed, [
    [JOURNAL, timePassing(changed, { ship: "Astronef", days: 7, isAloft: true }, []).rows],
  ]);
  const back = retyped(flown, { EnginePairs: 2 });
  expect([shipIn(back).design.enginePairs, shipIn(back).condition.pairsLost, says(back)]).toEqual([2, 0, NONE_DOES]);
});

test("a refit costs the rise in price, and a fall refunds half", () => {
  // With a lifeboat, £177,082 becomes £195,868, and the crystals are larger.
  const book = refitted(retyped(withRow(STARTED, { crystalAge: 3, crystalLuck: -2 }), { Lifeboats: 1 }));
  expect(shipIn(book)).toMatchObject({
    design: { lifeboats: 1 },
    condition: { money: 50_000 - 18_786, crystalAge: 0, crystalLuck: 0 },
  });
  expect(readJournal(book).at(-1)).toMatchObject({
    kind: "Refit",
    event: "Astronef is refitted, for £18,786. It has new crystals.",
  });
  expect(says(book)).toEqual(NONE_DOES);

  const back = refitted(retyped(book, { Lifeboats: 0 }));
  expect([shipIn(back).condition.money, says(back)]).toEqual([50_000 - 9393, NONE_DOES]);
  expectStanding(withResults(back));
});

test("a house rule sets the refund", () => {
  const book = refitted(retyped(started({ ...ASTRONEF, lifeboats: 1 }), { Lifeboats: 0, RefitRefund: 1 }));
  expect(shipIn(book).condition.money).toBe(50_000 + 18_786);
});

test("a correction is free, and keeps the crystals", () => {
  const book = refitted(retyped(withRow(STARTED, { crystalAge: 3 }), { Lifeboats: 1 }), true);
  expect(shipIn(book)).toMatchObject({ design: { lifeboats: 1 }, condition: { money: 50_000, crystalAge: 3 } });
  expect([readJournal(book).at(-1).kind, says(book)]).toEqual(["Correction", NONE_DOES]);
});

test("new engines all work, and those that are taken out are the lost ones", () => {
  const four = refitted(retyped(withRow(TWIN, { pairsLost: 1 }), { EnginePairs: 4 }));
  const fall = modelOf(TWO_PAIRS).totalCost - modelOf({ ...ASTRONEF, enginePairs: 4 }).totalCost;
  expect([acceleration(four), shipIn(four).condition.money]).toEqual([3.75, 50_000 + Math.round(fall / 2)]);
  expect(acceleration(refitted(retyped(four, { EnginePairs: 2 })))).toBe(5);
});

test.each([
  [30, 20],
  [20, 16],
  [10, 10],
])("with 16 of its 26 weeks of supplies left, a ship that is refitted for %i has %i", (SupplyWeeks, left) =>
  expect(shipIn(refitted(retyped(withRow(STARTED, { supplies: -10 }), { SupplyWeeks }))).condition.supplies).toBe(left),
);

test("a new name, owner or note is no refit", () =>
  expect(says(retyped(STARTED, { ShipName: "Zephyr", Owner: "Zaidie", ShipNotes: "Fast." }))).toEqual(NONE_DOES));

test("deleting a refit's row gives back the old ship and the money", () => {
  const book = after(refitted(retyped(STARTED, { Lifeboats: 1 })), amending(JOURNAL, 1));
  expect([shipIn(book), says(book)]).toEqual([shipIn(STARTED), ALL_DO]);
});

test("two refits on one day keep their order when the journal is sorted", () => {
  const book = refitted(retyped(refitted(retyped(STARTED, { Lifeboats: 1 })), { Lifeboats: 2 }));
  expect(
    shipIn(
      after(
        book,
        sorting(JOURNAL, (rows) => rows.toReversed()),
      ),
    ).design.lifeboats,
  ).toBe(2);
});

test("the Campaign sheet sees a change to a design in the Fleet, or on a second sheet", () => {
  const [orion, stella] = [SAMPLES[4].design, SAMPLES[6].design];
  const wider = after(STARTED, () => ({ add: anotherShip(stella, "plain", "Second") }));
  const both = withShip(
    withShip(wider, stella, {}, { sheet: "Second" }),
    orion,
    {},
    { row: readFleet(wider).ships[4].row },
  );
  expect(statusOf(both)).not.toContain("refit");
  const changed = after(retyped(both, { "Second!Lifeboats": 9 }), typingIn(FLEET, 4, { lifeboats: 9 }));
  expect(statusOf(changed)).toMatch(/correction for: Stella, Orion$/);
});
