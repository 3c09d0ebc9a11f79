// Workbooks that users have edited. Nothing may be silently guessed, skipped or leaked.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { CAMPAIGN_SHIPS } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { unformatted } from "../../support/books";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { overlaid, where } from "../../support/edits";
import { fixturePath } from "../../support/fixtures";
import { calculated, withAdditions } from "../../support/journal";

const path = scratchFolder();
const START = workbookFor(ASTRONEF, "plain", []);
let files = 0;
const saved = (ending, contents) => (writeFileSync(path(`${++files}.${ending}`), contents), path(`${files}.${ending}`));
const workbook = async (book) => saved("xlsx", await writeXlsx(unformatted(book)));
const design = (more) =>
  saved("json", JSON.stringify({ enginePairs: 2, maxAcceleration: 2, enduranceWeeks: 26, ...more }));
const fleet = new ListInBook(START, FLEET);
const inFleet = (row, key) => `Fleet!${fleet.spotOf(fleet.rows[0] + row, key).address}`;
const journal = (rows) =>
  withAdditions(overlaid(START, { CampaignId: { value: 1 } }), [
    [CAMPAIGN_SHIPS, [{ name: "Astronef", id: 1 }]],
    [JOURNAL, rows.map((row) => ({ who: "Astronef", ...row }))],
  ]);
async function card(book) {
  const output = path(`${++files}.html`);
  const result = await astrowright("card", await workbook(book), "-o", output);
  return result.status === 0
    ? readFileSync(output, "utf8")
        .replace(/<[^>]*>/g, " ")
        .replace(/\s+/g, " ")
    : result;
}

let start;
beforeAll(async () => (start = await workbook(START)));

describe("with the core's formula overtyped", () => {
  let file;
  const cell = where(START, "CoreMass");
  beforeAll(async () => {
    file = await workbook(
      calculated(overlaid(START, { CoreMass: { formula: "SQRT(EnduranceWeeks)*CrystalMass*CoreFactor" } })),
    );
  });

  test.each([
    ["design"],
    ["design", "--as", "bbcode"],
    ["optimise"],
    ["card", "-o", "never.html"],
    ["itinerary", "--start", "1909-01-01", "--via", "Moon"],
  ])("%s names the cell, and gives no price", async (command, ...options) =>
    expect(await astrowright(command, file, ...options)).toEqual(refusal(`Core mass, in cell ${cell}, is 79.07`)),
  );

  test("compare gives no price either", async () => {
    const { out } = await astrowright("compare", start, file);
    expect([out.includes(cell), out.includes("£177,082")]).toEqual([true, false]);
    expect(JSON.parse((await astrowright("compare", start, file, "--json")).out)).toMatchObject({
      from: null,
      to: null,
    });
  });
});

test("an overtyped price in a row of the Fleet is named", async () => {
  const file = await workbook(overlaid(START, { [inFleet(2, "totalCost")]: { value: 5 } }));
  expect(await astrowright("fleet", file)).toEqual(refusal(`Total cost, in cell ${inFleet(2, "totalCost")}, is £5`));
});

test("out-of-date results do not stop a ship from being read", async () => {
  const { out } = await astrowright("design", await workbook(overlaid(START, { Lifeboats: { value: 1 } })), "--json");
  expect(Math.round(JSON.parse(out).totalCost)).toBe(195_868);
});

describe("compare", () => {
  test("says when it skips a table, and exits with 2", async () => {
    const edited = overlaid(START, {
      [inFleet(-1, "owner")]: { value: "Owners" },
      [inFleet(4, "cargoTons")]: { value: 1 },
    });
    const { status, out, err } = await astrowright("compare", start, await workbook(edited));
    expect([status, out, err]).toEqual([
      2,
      expect.stringContaining("Not complete."),
      expect.stringContaining('heading "Owner"'),
    ]);
  });

  test.each([[], ["--json"]])(
    "%j shows neither the referee's notes, nor a secret roll, nor its seed",
    async (...flags) => {
      const roll = (seed, crystalLuck) => ({
        date: "1909-09-01",
        kind: "Crystal roll",
        source: `Seed ${seed}`,
        crystalLuck,
      });
      const withSecrets = (notes, rows) => workbook(overlaid(journal(rows), { RefereeNotes: { value: notes } }));
      const [a, b] = [
        await withSecrets("ZZ purser", [roll(77701, 5.55)]),
        await withSecrets("ZZ cook", [roll(77702, 6.66), { ...roll(77703, 7.77), date: "1909-09-02" }]),
      ];
      const { status, out } = await astrowright("compare", a, b, ...flags);
      expect([status, out.match(/ZZ|7770\d|5\.55|6\.66|7\.77/g)]).toEqual([1, null]);
    },
  );

  const [small, large] = [
    { name: "Crate", count: 3, volume: 1, mass: 0.5, cost: 10 },
    { name: "Crate", count: 1, volume: 2, mass: 1, cost: 50 },
  ];
  test.each([
    ["swapped", [large, small], []],
    ["of which the first has gone", [large], [[3, undefined]]],
    ["swapped, with one changed", [large, { ...small, count: 4 }], [[3, 4]]],
    ["with a third put first", [{ ...small, count: 9 }, small, large], [[undefined, 9]]],
  ])("matches two extras with the same name, %s", async (_, extras, counts) => {
    const { out } = await astrowright("compare", design({ extras: [small, large] }), design({ extras }), "--json");
    expect(JSON.parse(out).changes.map(({ from, to }) => [from?.count, to?.count])).toEqual(counts);
  });

  test("shows the words that differ in long texts", async () => {
    const notes = (master) =>
      design({
        notes: `${"It carried the mails without mishap. ".repeat(9)}Its master is ${master}. ${"All is well. ".repeat(9)}`,
      });
    expect((await astrowright("compare", notes("Reed"), notes("Marsh"))).out).toMatch(
      /Notes +….* is Reed\..*… +….* is Marsh\./,
    );
  });

  test("says which journal row was removed", async () => {
    const rows = [
      ["Bought coal", -40],
      ["Paid the pilot", -15],
      ["Sold stamps", 120],
    ].map(([event, money]) => ({ date: "1909-09-03", event, money }));
    const { out } = await astrowright(
      "compare",
      await workbook(journal(rows)),
      await workbook(journal(rows.toSpliced(1, 1))),
    );
    expect(out).toMatch(/1 difference\..*Removed: .*Paid the pilot.*-15/s);
  });
});

test("a design of more than 100 extras is refused", async () => {
  const withExtras = (length) => design({ extras: Array.from({ length }, () => ({ cost: 1 })) });
  expect((await astrowright("design", withExtras(100))).status).toBe(0);
  expect(await astrowright("compare", withExtras(1000), "Astronef")).toEqual(refusal("1,000 extras: the limit is 100"));
});

test.each(["optimise", "fleet"])("%s --json has the referee's notes only when asked", async (command) => {
  const file = design({ refereeNotes: "ZZ" });
  const has = async (...flags) => (await astrowright(command, file, "--json", ...flags)).out.includes("ZZ");
  expect([await has(), await has("--referee")]).toEqual([false, true]);
});

describe("a journal", () => {
  const COMMISSIONED = { date: "1 September 1909", place: "Earth", money: 5000, supplies: 7, charge: 30 };

  test("typed by hand is on the card", async () => {
    const arrival = { date: "20 September 1909", place: "Mars", money: -600, supplies: -3 };
    expect(await card(calculated(journal([COMMISSIONED, arrival])))).toMatch(/at Mars Purse £4,400 Supplies, weeks 4 /);
  });

  test("is refused if some money has no Who", async () =>
    expect(await card(journal([COMMISSIONED, { date: "2 September 1909", who: undefined, money: -15 }]))).toEqual(
      refusal("count for nobody"),
    ));

  test("keeps its order when it is sorted by money, and is refused if it has none", async () => {
    const rows = [
      COMMISSIONED,
      { date: "1 September 1909", place: "Moon", money: -600 },
      { date: "3 September 1909", money: -40 },
    ];
    const sorted = (all) => journal(all.toSorted((a, b) => a.money - b.money));
    expect(await card(sorted(rows.map((row, index) => ({ ...row, order: index + 1 }))))).toContain("at the Moon");
    expect(await card(sorted(rows))).toEqual(refusal("Rows 6 and 8 .* order is in doubt"));
  });

  test("takes LibreOffice's date before 1900", async () => {
    const book = calculated(
      overlaid(journal([COMMISSIONED]), { "Journal!A6": { value: -3953, style: { format: "dd/mm/yyyy" } } }),
    );
    expect(await card(book)).toContain("4 March 1889, at Earth");
    expect((await astrowright("audit", await workbook(book))).status).toBe(0);
  });
});

test.each(["1889/03/04", "4th of March, 1889", "Monday 4 March 1889"])("an itinerary starts on %s", async (date) =>
  expect((await astrowright("itinerary", "Orion", "--via", "Moon", "--start", date)).out).toContain("on 1889-03-04."),
);

test("workbook lists what it did not copy", async () => {
  const { status, out } = await astrowright("workbook", fixturePath("lived-in-plain.xlsx", 2), "-o", path("new.xlsx"));
  expect(status).toBe(0);
  for (const words of [
    "holds the referee's notes",
    "The journal: 8 rows",
    "Places: 2 rows",
    "Your own sheets: Accounts",
    "Shanghai Princess",
    "Duel 1",
    "2 revisions",
    "The formulas in Ship!B",
  ])
    expect(out).toContain(words);
});

// Windows has no such pipes.
(process.platform === "win32" ? test.skip : test)(
  "-o leaves a pipe and a dangling link alone, and makes no file of a folder's name",
  async () => {
    execFileSync("mkfifo", [path("pipe")]);
    symlinkSync(path("nowhere"), path("link"));
    const write = (output) => astrowright("card", "Astronef", "--force", "-o", output);
    expect(await write(path("pipe"))).toEqual(refusal("a pipe or a device"));
    expect(await write(path("link"))).toEqual(refusal("a link to something that is not there"));
    expect(await write(`${path("folder")}/`)).toEqual(refusal("names a folder"));
    expect([
      lstatSync(path("pipe")).isFIFO(),
      lstatSync(path("link")).isSymbolicLink(),
      existsSync(path("folder")),
    ]).toEqual([true, true, false]);
  },
);
