import ExcelJS from "exceljs";
import { writeFileSync } from "node:fs";
import { designFromData } from "../../../src/features/ship/rules/designFile";
import { shipResult } from "../../../src/features/ship/rules/result";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const path = scratchFolder();
const fleet = (contents, name = "fleet.csv") => (
  writeFileSync(path(name), contents),
  astrowright("fleet", path(name), "--json")
);

const HEAD =
  "name,enginePairs,maxAcceleration,enduranceWeeks,cargoTons,hull,engineMake,armoured,extra1Count,extra1Cost";
const CLEAN = `${HEAD}\nÉtoile,2,1.5,26,1200,cylinder,Rolls Royce,true,1,1500\n007,1,4,52,,brick,,,,\n`;
const SHIPS = [
  {
    name: "Étoile",
    enginePairs: 2,
    maxAcceleration: 1.5,
    cargoTons: 1200,
    hull: "cylinder",
    engineMake: "Rolls Royce",
    armoured: true,
    extras: [{ count: 1, cost: 1500 }],
  },
  { name: "007", enginePairs: 1, enduranceWeeks: 52, cargoTons: 0, hull: "brick", armoured: false },
];

test.each([
  ["as written by a program", CLEAN],
  ["with a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["with CR, a title and empty rows", `Our fleet; 1910\n\n${CLEAN.replaceAll("\n", "\n,,,\n")}`.replaceAll("\n", "\r")],
  ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["with tabs", CLEAN.replaceAll(",", "\t")],
  [
    "with semicolons and decimal commas",
    `${HEAD.replaceAll(",", ";")}\nÉtoile;2;1,5;26;1.200;cylinder;Rolls Royce;yes;1;£1.500\n007;1;4;52;;brick`,
  ],
  [
    "in people's own words and order",
    'HULL, Ship ,Engine pairs,Acceleration (g),Core endurance,Cargo (tons),Make,Armored,Extra 1 number,Extra 1 cost (£)\ncylindrical,Étoile ,2,1.5 g,26 weeks,"1,200",Rolls-Royce,armored,1,"£1,500"\nflying brick,007,1,4,52',
  ],
  [
    "with extras as JSON",
    CLEAN.replace("extra1Count,extra1Cost", "extras").replace("1,1500", '"[{""count"":1,""cost"":1500}]"'),
  ],
])("a list %s gives the same ships", async (_, text) => {
  const { status, out, err } = await fleet(text);
  expect([status, err]).toEqual([0, ""]);
  expect(JSON.parse(out).map(({ design }) => design)).toMatchObject(SHIPS);
});

test("an .xlsx list gives the same ships, on any sheet", async () => {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Notes").addRow(["name"]);
  const rows = [
    ["Our fleet"],
    [],
    HEAD.split(","),
    ["Étoile", 2, { formula: "3/2", result: 1.5 }, 26, "1 200", "cylinder", "Rolls", true, 1, "£1,500"],
    ["007", 1, 4, 52, null, "brick"],
  ];
  workbook.addWorksheet("Ships").addRows(rows.map((row) => [null, ...row]));
  const { out } = await fleet(Buffer.from(await workbook.xlsx.writeBuffer()), "fleet.xlsx");
  expect(JSON.parse(out).map(({ design }) => design)).toMatchObject(SHIPS);
});

test("one of our workbooks gives its Fleet", async () => {
  await astrowright("workbook", "-o", path("ours.xlsx"));
  const { out } = await astrowright("fleet", path("ours.xlsx"));
  expect(out).toMatch(/^HMS Nova +£1,097,626 +£16,207 /m);
});

test("an unknown column is reported", async () => {
  const { status, err } = await fleet(CLEAN.replace("hull", "hul"));
  expect([status, err]).toEqual([0, expect.stringContaining('Skipped an unknown column: "hul".')]);
});

test("a row of totals is not read as a ship", async () => {
  const { out, err } = await fleet(`${CLEAN}Total,3,5.5,78,1200`);
  expect([JSON.parse(out).length, err]).toEqual([2, expect.stringContaining("Skipped row 4, which is a total.")]);
});

const SHORT = "name;enginePairs;maxAcceleration;enduranceWeeks";

test.each([
  [`${SHORT}\nA;1;1,500;26`, 'Row 2, column "maxAcceleration": "1,500" could be 1500 or 1.5'],
  [`Title\n\n${SHORT}\nA;1;2;26\nB;0;2;26`, 'Row 5, column "enginePairs": It must be a whole number'],
  [`${SHORT}\nA;1;2;6 months`, 'Row 2, column "enduranceWeeks": .*"6 months"'],
  [`${SHORT}\nA;1;2`, 'Row 2, column "enduranceWeeks": .* is blank'],
  [`${SHORT.replaceAll(";", ",")}\nA,1,1,5,26`, 'Row 2, column 5: "26" has no heading'],
  [`${SHORT};Engine pairs\nA;1;2;26;1`, '"enginePairs" and "Engine pairs" mean the same'],
  [`${SHORT}\n"A;1;2;26`, "Row 2: a quotation mark is not closed"],
  ["name;hull\nA;cigar", 'no column for "Developing engine pairs", "Maximum acceleration" or "Core endurance"'],
  [SHORT, "no ships"],
  ["", "not a list of ships"],
  [Buffer.from([1, 0, 3, 0, 0, 255, 2, 5, 0]), "not a list of ships"],
  [Buffer.from([0, 0, 2, 0, 6, 4]), "Lotus"],
])("bad list %# is refused", async (text, why) => expect(await fleet(text)).toEqual(refusal(why)));

describe("optimise", () => {
  const best = async (...options) => JSON.parse((await astrowright("optimise", "Astronef", "--json", ...options)).out);

  test("gives a design and the result calculated from it", async () => {
    const { design, result } = await best();
    // Three people can operate three pairs, and only the Standard was made in 1900.
    expect(design).toMatchObject({
      enginePairs: 3,
      engineMake: "Redgrave Standard",
      maxAcceleration: 5,
      firstClass: 4,
    });
    expect(result).toEqual(shipResult(designFromData(design)));
    expect(result.warnings).toEqual([]);
  });

  test("varies only what --vary names", async () => {
    expect((await best("--vary", "hull", "--lift", "all")).design).toMatchObject({ enginePairs: 1, hull: "cylinder" });
  });

  test("keeps the starting limits, except those that are removed or set", async () => {
    // As a cylinder the ship would reach about 125 mph, with handling +1 and BODY 65.
    const hull = async (...options) => (await best("--vary", "hull", ...options)).design.hull;
    expect(await hull()).toBe("cigar");
    expect(await hull("--lift", "handling,air-speed")).toBe("cigar");
    expect(await hull("--lift", "handling,air-speed,body")).toBe("cylinder");
    expect(await hull("--lift", "airSpeed", "--handling", "1", "--body", "65")).toBe("cylinder");
    expect(await hull("--lift", "all", "--body", "75")).toBe("cigar");
  });

  test("prints speed, handling and BODY beside the price, and the saving from removing each limit", async () => {
    const { out } = await astrowright("optimise", "Astronef");
    expect(out).toMatch(
      /Total cost +£177,082 +£111,159\n.*\nAir speed +138 mph .*\nHandling in air +-1 +-1\nBODY +75 /,
    );
    const saved = (await best()).result.totalCost - (await best("--lift", "handling")).result.totalCost;
    expect(out).toMatch(new RegExp(`Handling at most -1 +handling +£${Math.round(saved).toLocaleString("en-GB")}\n`));
    expect(out).toMatch(/Air speed at least 124.3 mph +air-speed +nothing/);
    expect((await astrowright("optimise", "HMS Nova")).out).toContain("Nothing needs to change.");
  });

  test.each([
    [["--vary", "cargoTons"], "Each key of --vary must be enginePairs"],
    [["--lift", "price"], "Each key of --lift must be"],
    [["--vary", "acceleration"], "give the least acceleration"],
    [["--budget", "100"], "Budget cannot be met"],
    [["--air-speed", "fast"], "--air-speed must be a number"],
  ])("refuses %j", async (options, why) =>
    expect(await astrowright("optimise", "Astronef", ...options)).toEqual(refusal(why)),
  );
});

test.each([
  ["extra1Cost", "5", 1],
  ["extra1Cost;EXTRA1COUNT", "5;", 1],
  ["extra1Cost;EXTRA1COUNT", "5;0", 0],
])("under %s, an extra of %s is counted as %d", async (headings, cells, count) => {
  const { out } = await fleet(`${SHORT};${headings}\nA;1;2;26;${cells}`);
  expect(JSON.parse(out)[0].design.extras).toMatchObject([{ count, cost: 5 }]);
});
