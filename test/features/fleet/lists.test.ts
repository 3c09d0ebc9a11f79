import { readFileSync, writeFileSync } from "node:fs";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { designTextIn } from "../../../src/features/share/readDesignFile";
import { designFromJson, designToData } from "../../../src/features/ship/rules/designFile";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { storeResults, workbookFor } from "../../../src/features/template/template";
import { areaOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { after, amending } from "../../support/copies";
import { savedWorkbook } from "../../support/fixtures";

const path = scratchFolder();
const saved = (contents, name = "list.csv") => (writeFileSync(path(name), contents), path(name));
const fleet = (contents) => astrowright("fleet", saved(contents), "--json");

async function read(contents) {
  const { status, out, err } = await fleet(contents);
  if (status !== 0) throw new Error(err);
  const designs = JSON.parse(out).map(({ design }) => design);
  return { designs, names: designs.map(({ name }) => name), err };
}

const HEAD = "Vessel,Engine pairs,Acceleration,Endurance,Cargo,Hull";
const [AUK, GULL] = ["Auk,1,0.5,10,7", "Gull,3,1.25,20,8"];
const list = (...rows) => [HEAD, ...rows].join("\n");

describe("a row that is not a ship is skipped and reported", () => {
  test.each([
    ["sums under any name", [AUK, GULL, "Whole squadron,4,1.75,30,15"], [4]],
    ["sums under none", [AUK, GULL, "", ",4,1.75,30,15"], [5]],
    ["sums of some columns", [AUK, GULL, "Together,4,,,15"], [4]],
    ["averages", [AUK, GULL, "Average,2,0.88,15,7.5"], [4]],
    ["subtotals", [AUK, "Subtotal,1,0.5,10,7", GULL, "Subtotal,3,1.25,20,8", "All,4,1.75,30,15"], [3, 5, 6]],
    ["titles", ["Yachts", AUK, "Liners,,,,,", GULL], [2, 4]],
    ["a title across merged cells", ["Yachts,Yachts,Yachts,Yachts", AUK, GULL], [2]],
    [
      "footnotes",
      [AUK, GULL, "* Laid up, for now", "Source:,the harbour master", "Built at Hull, in haste"],
      [4, 5, 6],
    ],
    ["units", ["Units,no.,(g),wks,in tons,", AUK, GULL], [2]],
    ["the headings again", [AUK, HEAD, GULL], [3]],
  ])("%s", async (_, rows, passed) => {
    const { names, err } = await read(list(...rows));
    expect(names).toEqual(["Auk", "Gull"]);
    expect([...err.matchAll(/Skipped row (\d+)/g)].map(([, row]) => Number(row))).toEqual(passed);
  });

  test("however many there are", async () => {
    const { err } = await read(list(AUK, ...Array(13).fill("A remark")));
    expect(err).toMatch(/row 12, .*\n.*rows 13, 14 and 15 too/);
  });
});

test("new headings apply to the rows below them, even if they have more columns than the first", async () => {
  const { designs } = await read(
    list(AUK, "Bombs,Cargo,Endurance,Acceleration,Engine pairs,Ship,Hull", "2,8,20,1,3,Gull"),
  );
  expect(designs).toMatchObject([
    { name: "Auk", cargoTons: 7, bombs: 0 },
    { name: "Gull", cargoTons: 8, bombs: 2, enginePairs: 3, enduranceWeeks: 20 },
  ]);
});

test.each([
  "Total,2,1,12,5",
  "Grand Total,4,1,12,5",
  "Average,2,1,12,5",
  "Endurance,2,1,12,5",
  "Note:,2,1,12,5",
  "To make room for more in Ships,2,1,12,5",
  "Petrel,4,1.75,30,15,brick",
  "Petrel,4,1.75,30,0",
])("%s is a ship", async (row) => {
  expect((await read(list(AUK, GULL, row))).names).toEqual(["Auk", "Gull", row.split(",")[0]]);
});

test("a copy of the only ship above it, with another name, is read as a ship", async () => {
  expect((await read(list(AUK, AUK.replace("Auk", "Total Eclipse")))).names).toEqual(["Auk", "Total Eclipse"]);
});

test.each([
  [
    list(AUK, GULL, "Petrel,4,1.75,30,15", "Shag,1,1,1"),
    'Row 4, "Petrel", is the sum of the rows above it, but has ships directly below',
  ],
  [list(AUK, GULL, "Total,4,1,12,15"), "adds up some of the columns above it, but not all"],
  [list(AUK, "Total,1,0.5,10,7"), "has the same numbers as the one ship above it"],
  [list(",,g,months", AUK), 'Row 2, column "Endurance": The numbers must be in weeks, but this row says "months"'],
  [list(",,,,kg", AUK), 'column "Cargo": The numbers must be in tons'],
  [list(AUK, "Gull,3"), 'Row 3, column "Acceleration": .* is blank'],
  [list(AUK, "Gull,,,,,brick"), 'Row 3, column "Engine pairs": .* is blank'],
  [list(AUK, "Gull;3;1;20"), 'Row 3, column "Engine pairs": .* is blank'],
  [list("Gull,-,1,20"), 'Row 2, column "Engine pairs"'],
  [
    list(AUK, "Ship,Endurance,Cargo", "Gull,20,8"),
    'Row 3: the headings have no column for "Developing engine pairs" or',
  ],
  [`${AUK}\n${list(GULL)}`, "Row 1 has numbers like a ship's, but is above the headings in row 2"],
])("ambiguous list %# is refused", async (text, why) => expect(await fleet(text)).toEqual(refusal(why)));

test("a dash is read as 0, or as blank where 0 is not allowed", async () => {
  const { designs } = await read(`${HEAD},Year,extra1Count,extra1Cost\nAuk,1,1,9, -  ,–,—,1, £-  `);
  expect(designs).toMatchObject([{ cargoTons: 0, hull: "cigar", extras: [{ count: 1, cost: 0 }] }]);
  expect(designs[0].year).toBeUndefined();
});

describe("text", () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const ENCODED = [
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
    ["Windows-1252", (text) => Buffer.from(text.replace("Œ", "\x8C").replace("’", "\x92"), "latin1")],
  ];

  test.each(ENCODED)("in %s keeps its accents, in a list and in a design", async (_, encoded) => {
    for (const name of ["É", "Möwe", "Søren Åsa", "Œil d’Or", "The £5 Note", "Straße"]) {
      expect((await read(encoded(list(`${name},1,1,9`)))).names).toEqual([name]);
      const design = JSON.stringify({ name, enginePairs: 1, maxAcceleration: 1, enduranceWeeks: 9 });
      expect((await astrowright("design", saved(encoded(design), "ship.json"))).out).toContain(name);
    }
  });

  test.each(ENCODED)("in %s may have its one accent at the end of a long file", async (_, encoded) => {
    const rows = Array(12).fill(`${"x".repeat(30_000)},1,1,9`);
    expect((await read(encoded(list(...rows, "Éclair,1,1,9")))).names.at(-1)).toBe("Éclair");
  });
});

describe("our own output can be read back", () => {
  function fleetAsCsv(book) {
    const rows = [];
    for (const [address, { value }] of Object.entries(sheetNamed(book, "Fleet").cells)) {
      const { top, left } = areaOf(address);
      (rows[top] ??= [])[left] = value?.error ?? value;
    }
    return Array.from(rows, (row = []) =>
      Array.from(row, (cell = "") => `"${String(cell).replaceAll('"', '""')}"`).join(),
    ).join("\r\n");
  }

  test("the Fleet sheet as CSV, which says whose extras are on another sheet", async () => {
    const book = storeResults(after(workbookFor(ASTRONEF, "plain", []), amending(FLEET, 0)));
    const ships = SAMPLES.slice(1).map(({ design }) => design);
    const { designs, err } = await read(fleetAsCsv(book));
    expect(designs).toEqual(ships.map((design) => designToData({ ...design, extras: [] })));
    expect(err).toMatch(/^.*The extras of .* are left out.*Import the whole workbook.*\n$/);
    expect(ships.filter(({ name }) => err.includes(name))).toEqual(ships.filter(({ extras }) => extras.length > 0));
  });

  test.each([1, 2])("format %d's Fleet sheet as CSV", async (format) => {
    const book = await savedWorkbook("plain", { format });
    const { designs, err } = await read(fleetAsCsv(book));
    expect([designs, err]).toEqual([
      readFleet(book).ships.map(({ design }) => designToData({ ...design, houseRules: {} })),
      "",
    ]);
  });

  test("the output of fleet --json, which is a design too if it has one ship", async () => {
    const [one, two] = [(await fleet(list(AUK))).out, (await fleet(list(AUK, GULL))).out];
    expect((await fleet(two)).out).toBe(two);
    expect((await astrowright("design", saved(one))).out).toContain("Auk");
    expect(await astrowright("design", saved(two))).toEqual(refusal("a list of 2 ships"));
    expect(await fleet(two.replace('"enginePairs": 3', '"enginePairs": 0'))).toEqual(refusal("Ship 2: "));
  });

  test("the output of optimise --json", async () => {
    const { out } = await astrowright("optimise", "Astronef", "--json");
    expect(JSON.parse((await astrowright("design", saved(out), "--json")).out)).toEqual(JSON.parse(out).result);
    expect(JSON.parse((await fleet(out)).out)).toEqual([JSON.parse(out)]);
  });

  test("a workbook, as a design to import", async () => {
    const design = { ...ASTRONEF, lifeboats: 2, houseRules: { HullPrice: 600 } };
    await astrowright("workbook", saved(JSON.stringify(designToData(design))), "-o", path("ship.xlsx"));
    expect(designFromJson(await designTextIn(readFileSync(path("ship.xlsx")), ALL_CONSTANTS))).toEqual(design);
  });
});

test.each(["02-Jan", "Jan-02", "02/01/2026", "2.1.2026", "01:30"])(
  "%s, saved in place of a number, is reported as a date",
  async (date) => {
    expect(await fleet(list(`Auk,1,0.5,10,${date}`))).toEqual(
      refusal(`Row 2, column "Cargo": It holds a date or a time, ${date}`),
    );
  },
);

test("a mass just under a BODY band is not shown as the band's edge", async () => {
  const ballast = (tons) => `Tern,1,2,4,Ballast,1,${tons}`;
  const rows = [
    "Name,Engine pairs,Acceleration,Endurance,extra1Name,extra1Count,extra1Mass",
    ballast(83.8),
    ballast(83.84),
  ];
  const { out } = await astrowright("fleet", saved(rows.join("\n")));
  expect(out).toMatch(/ 99\.96 tons +70 .*\n.* 100 tons +80 /);
});

test.each([
  ["ditto marks", [`${AUK},"`, `${GULL},"`]],
  ["an open quotation mark", [`"${AUK}`, GULL, '"Skua",1,1,1,1']],
])("%s cannot cause a ship to be lost", async (_, rows) => {
  expect(await fleet(list(...rows))).toEqual(refusal("Row 2: a quotation mark encloses the rows below it"));
});

test.each(["Squadron,4,1.8,30,15", "Average,2,0.9,15,7.5"])("the rounded row %s is not read as a ship", async (row) => {
  expect(await read(list(AUK, GULL, row))).toMatchObject({
    names: ["Auk", "Gull"],
    err: expect.stringContaining("row 4"),
  });
});

test("the error names a heading that has the wrong unit", async () => {
  expect(await fleet("Engine pairs,Acceleration,Endurance (months)\n1,2,6")).toEqual(refusal("must be in weeks"));
});
