import { writeFileSync } from "node:fs";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const scratch = scratchFolder();
const itinerary = (design, via, ...more) =>
  astrowright("itinerary", design, "--start", "1909-09-24", "--via", via, ...more);

test("--json prints the legs", async () => {
  const { status, out } = await itinerary("Orion", "mars:50, the asteroids", "--json");
  // 46.5 million miles, and then 396.5.
  const near = (value) => expect.closeTo(value, 2);
  expect([status, JSON.parse(out)]).toEqual([
    0,
    {
      legs: [
        {
          from: "Earth",
          to: "Mars",
          days: near(2.86),
          arrives: "1909-09-26",
          supplyWeeksLeft: near(6.592),
          chargeWeeksLeft: near(29.592),
        },
        {
          from: "Mars",
          to: "Ceres",
          days: near(8.347),
          arrives: "1909-11-24",
          supplyWeeksLeft: near(-1.744),
          chargeWeeksLeft: near(28.399),
        },
      ],
      firstFailure: 2,
    },
  ]);
});

test("the text output says why the voyage fails", async () => {
  expect((await itinerary("Orion", "Mars:50,Ceres")).out).toContain(
    "Leg 2, Mars to Ceres, fails: the supplies fall 1.75 weeks short.",
  );
});

test("a workbook's own places can be used", async () => {
  const book = workbookFor(ASTRONEF, "plain", []);
  const table = new ListInBook(book, PLACES);
  for (const [key, value] of Object.entries({ name: "Vesta", orbit: 257 }))
    table.sheet.cells[table.spotOf(table.rows.at(-1), key).address] = { value };
  writeFileSync(scratch("own.xlsx"), await writeXlsx(book));
  expect(JSON.parse((await itinerary(scratch("own.xlsx"), "Vesta", "--json")).out).legs[0].days).toBeCloseTo(7.8425, 3);
});

test.each([
  ["Mars,Vesta", "Stop 2 of --via must be Mercury"],
  ["Mars,", "Stop 2 of --via must be"],
  ["Mars:-1", "The stay at stop 1 of --via must be a number"],
  ["Mars:1:2", "PLACE:DAYS"],
])("--via %s is refused", async (via, words) => expect(await itinerary("Orion", via)).toEqual(refusal(words)));

test("an ambiguous date is refused", async () => {
  expect(await astrowright("itinerary", "Orion", "--start", "3/4/1889", "--via", "Mars")).toEqual(
    refusal("--start must be a real date"),
  );
});
