import { describeWarningChange, effectsOf } from "../../../src/features/compare/effects";
import { keepRevision } from "../../../src/features/compare/revisions";
import { EXTRAS } from "../../../src/features/fleet/sheets/extrasSheet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { whatIfTable } from "../../../src/features/optimiser/sheets/variantTables";
import { extraOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { convertEdition } from "../../../src/features/template/convert";
import { anotherShip, template, workbookFor } from "../../../src/features/template/template";
import { FLYERS, GUNS } from "../../../src/games/ether/sheets/duel";
import { describeSpot } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { cellAt } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { longSpelling } from "../../../src/workbook/model/tables";
import { after, amending, compared, contentsIn, duel, linesOf, step } from "../../support/copies";
import { where, withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { inList, reversing, widening } from "../../support/fleet";

const BOOK = workbookFor(ASTRONEF, "add-in");
const SHIP = "Astronef (Sheet: Ship)";
const typed = (entries, book = BOOK) =>
  withCells(book, Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, { value }])));
const differences = async (...books) => linesOf(await compared(...books));
const withSheet = (name, cells, book = BOOK) => ({ ...book, sheets: [...book.sheets, { name, cells }] });

const listNamed = (name) =>
  template()
    .sheets.flatMap(({ lists }) => lists)
    .find((list) => list.name === name);

describe("no difference is reported", () => {
  test("for the other edition, with the user's own formulas and the pane's tables", async () => {
    const own = withSheet("Mine", { A1: { formula: "ASTRO.COREMASS(52,CrystalMass)" } });
    const mine = after(own, (book) => whatIfTable(book, "Ship", "lifeboats", "totalCost", [1, 2]));
    expect(
      await differences(
        mine,
        after(mine, (book) => convertEdition(book, "plain")),
      ),
    ).toEqual([]);
  });

  test("for missing games that the other copy has not edited", async () => {
    expect(await differences(BOOK, workbookFor(ASTRONEF, "plain", []))).toEqual([]);
  });

  test("for the Fleet in another order, extras on other rows, or another spelling", async () => {
    const reversed = after(BOOK, reversing(FLEET), reversing(EXTRAS));
    const mine = typed({ Extra1Name: "Piano", Extra1Cost: 90, Hull: "cigar" });
    const theirs = typed({ Extra7Name: "Piano", Extra7Cost: 90, Extra7Count: 1, Hull: " Cigar-Shaped" }, reversed);
    expect(await differences(mine, theirs)).toEqual([]);
  });

  test.each([
    [1, "add-in", "plain"],
    [2, "add-in", "add-in"],
    [2, "plain", "add-in"],
    [2, "futures-only", "plain"],
  ])("between format %d's %s workbook and today's %s one", async (format, name, edition) => {
    const old = await savedWorkbook(name, { format });
    // The example engine of those releases had a patent.
    const patent = name === "futures-only" ? [] : [amending(listNamed("Inventions"), 0, { base: 6 })];
    const fresh = after(workbookFor(readDesign(old, undefined, ALL_CONSTANTS), edition), ...patent);
    const { lines, remarks } = await compared(old, fresh);
    expect([linesOf({ lines }), remarks]).toEqual([[], []]);
  });

  test("for a sorted catalogue or table of places, whose names are left on other rows", async () => {
    const mine = typed({ LifeboatCost: 1, MarsOrbit: 150 });
    const sorted = after(mine, ...["Parts", "Hulls", "Makes", "Places"].map((name) => reversing(listNamed(name))));
    const { lines, ships } = await compared(mine, sorted);
    expect([linesOf({ lines }), ships[0].designs[1].houseRules]).toEqual([[], { LifeboatCost: 1, MarsOrbit: 150 }]);
  });

  test("for a Table's formula in a file's spelling", async () => {
    const at = inList(BOOK, FLEET, 0, "totalCost");
    const formula = longSpelling("Fleet")(new Names(BOOK).cell(at).formula);
    expect(formula).toContain("#This Row");
    expect(await differences(BOOK, withCells(BOOK, { [at]: { formula } }))).toEqual([]);
  });

  test("for the first release's workbook in the other edition, or saved by LibreOffice", async () => {
    expect(await differences(await savedWorkbook("add-in"), await savedWorkbook("plain"))).toEqual([]);
    expect(
      await differences(await savedWorkbook("lived-in-plain"), await savedWorkbook("lived-in-libreoffice")),
    ).toEqual([]);
  });
});

test("inputs, extras, house rules and rulings are listed in the games' words, each with its cell", async () => {
  const mine = typed({ Extra1Name: "Piano", Extra1Cost: 90, Extra2Name: "Bath", Extra2Mass: 1 });
  const theirs = typed({
    Lifeboats: 1,
    Hull: "cylindrical",
    Extra1Name: "Hot bath",
    Extra1Mass: 1,
    CrystalDivisor: 140,
    AngleOnReturnBlow: 1,
    TravelTo: "Venus",
  });
  const comparison = await compared(mine, theirs);
  expect(linesOf(comparison).sort()).toEqual([
    `${SHIP} | Extra: Bath | 1 × Bath (0 yd³, 1 tons, £0) | 1 × Hot bath (0 yd³, 1 tons, £0)`,
    `${SHIP} | Extra: Piano | 1 × Piano (0 yd³, 0 tons, £90) | none`,
    `${SHIP} | Hull | cigar | cylinder`,
    `${SHIP} | Lifeboats | 0 | 1`,
    "House rules and rulings | A ram's angle counts both ways | 0 | 1",
    expect.stringMatching(/^House rules and rulings \| Crystal.* \| 150 \| 140$/),
    "Travel | To | Mars | Venus",
  ]);
  const spotOf = (key) => describeSpot(comparison.lines.find((line) => line.key === key).spot);
  for (const [key, name] of [
    ["lifeboats", "Lifeboats"],
    ["extras.bath", "Extra2Name"],
    ["CrystalDivisor", "CrystalDivisor"],
  ])
    expect(spotOf(key)).toBe(where(BOOK, name));
});

test("the effects list the results that changed, and the warnings gained and lost", () => {
  const { results: results, warnings } = effectsOf([
    { ...ASTRONEF, airLocks: 0 },
    { ...ASTRONEF, telescopes: 0 },
  ]);
  expect(warnings.map(describeWarningChange)).toEqual([
    "Warning gained: No telescope, so navigation is harder.",
    "Warning lost: No air lock.",
  ]);
  expect(effectsOf([20, 21].map((people) => ({ ...ASTRONEF, people }))).warnings.map(({ fate }) => fate)).toEqual([
    "changed",
  ]);
  expect(effectsOf([ASTRONEF, { ...ASTRONEF, lifeboats: 1 }]).results[0]).toEqual([
    "Total cost",
    "£177,082",
    "£195,868",
  ]);
  expect(results.map(([label]) => label)).not.toContain("People aboard");
});

test("added, removed and renamed ships are listed, and table rows are matched by name", async () => {
  const theirs = after(
    BOOK,
    amending(FLEET, 1),
    amending(FLEET, 4, { name: "Rigel", lifeboats: 9 }),
    amending(FLEET, 8, { name: "Gig", enginePairs: 1, maxAcceleration: 2, enduranceWeeks: 4 }),
    () => ({ add: anotherShip(SAMPLES[6].design, "add-in", "Stella") }),
    amending(FLYERS, 0, { pilotSkill: 1 }),
    amending(GUNS, 19, { flyer: "=1+1", name: "Popgun", close: 1, long: 2, penetration: 0, damage: 1 }),
  );
  const { lines } = await compared(BOOK, theirs);
  expect(lines.map(({ kind, label, to }) => [kind, label, to])).toEqual([
    ["removed", "Shanghai Princess (Fleet)", undefined],
    ["input", "Name", "Rigel"],
    ["input", "Lifeboats", 9],
    ["input", expect.stringMatching(/: Pilot skill$/), 1],
    ["added", "Stella (Sheet: Stella)", "Stella"],
    ["added", "Gig (Fleet)", "Gig"],
    ["added", "=1+1, Popgun", "=1+1, Popgun: Close range: 1; Long range: 2; Damage Value: 1"],
  ]);
});

test("when two sheets have the same ship name, the edited one is reported", async () => {
  const mine = after(BOOK, () => ({ add: anotherShip(ASTRONEF, "add-in", "Copy") }));
  expect(await differences(mine, typed({ Lifeboats: 1 }, mine))).toEqual([`${SHIP} | Lifeboats | 0 | 1`]);
});

test("altered formulas, stray names and notes in the margin are listed, unless both copies have them", async () => {
  const theirs = withCells(BOOK, {
    CoreCost: { formula: "CoreMass*2" },
    HullCost: { value: 5 },
    [inList(BOOK, FLEET, 2, "totalCost")]: { value: 1 },
    "Ship!Z9": { value: "Too dear" },
  });
  theirs.names = theirs.names.map((each) => (each.name === "Rams" ? { ...each, refersTo: "Ship!$Z$30" } : each));
  expect((await differences(BOOK, theirs)).filter((line) => !line.includes("Steel rams")).sort()).toEqual([
    `${SHIP} | Hull cost | the template's | 5`,
    `${SHIP} | One core | the template's | =CoreMass*2`,
    expect.stringContaining("The name Rams | the template's | Rams points at Ship!$Z$30"),
    `${SHIP} | Typed in Z9 | none | "Too dear"`,
    expect.stringMatching(/\(Fleet\) \| Total cost \| the template's \| 1$/),
  ]);
  expect(await differences(theirs, theirs)).toEqual([]);
});

test("an unreadable input is listed as typed, and its ship is not reported as removed", async () => {
  const { lines, ships } = await compared(BOOK, typed({ Lifeboats: "lots" }));
  expect(lines).toEqual([
    expect.objectContaining({ theirs: '"lots"', bar: expect.stringContaining("Lifeboats must be") }),
  ]);
  expect(ships[0].designs).toBeUndefined();
});

test("a table with a missing heading is skipped, with a note", async () => {
  const { lines, remarks } = await compared(BOOK, typed({ [inList(BOOK, FLEET, -1, "name")]: "Vessel" }));
  expect([lines, remarks]).toEqual([[], [expect.stringContaining('has lost its heading "Name"')]]);
});

test("logs are reported as longer, diverged or new", async () => {
  const started = after(BOOK, duel(), step({ move: "fight" }));
  const [six, five] = [6, 5].map((die) => after(started, step({ dice: [die] })));
  expect(await differences(started, six)).toEqual([
    expect.stringMatching(/^Logs \| .* 1: one has more steps \| \d steps? \| \d steps$/),
  ]);
  expect(await differences(five, six)).toEqual([expect.stringMatching(/: they differ after step \d/)]);
  expect(await differences(six, after(six, duel(8)))).toEqual([expect.stringMatching(/ 2 \| none \| \d steps?$/)]);
});

test("the user's own sheets are compared by contents, not by name", async () => {
  const cells = {
    A1: { value: "Fares" },
    A2: { value: 5 },
    A3: { formula: "A2*2" },
    A4: { value: 7 },
    A5: { value: 1 },
  };
  const mine = withSheet("Fares", cells);
  expect(await differences(mine, withSheet("Takings", { ...cells, A3: { formula: "$a$2 * 2", value: 10 } }))).toEqual(
    [],
  );
  expect(await differences(mine, withSheet("Takings", { ...cells, A2: { value: 6 }, B1: { value: 1 } }))).toEqual([
    "Your own sheets | Fares: column B added | none | 1",
    "Your own sheets | Fares: cell A2 | 5 | 6",
  ]);
  expect(await differences(BOOK, mine)).toEqual(["Your own sheets | Fares | none | 5 cells"]);
});

describe("with a common base copy", () => {
  const mine = typed({ Lifeboats: 1, Bombs: 2, Rams: 2, ShipName: "Mine" });
  const theirs = typed({ Lifeboats: 2, Bombs: 2, AirLocks: 3, CrystalDivisor: 140 });
  const sides = ({ lines }) => Object.fromEntries(lines.map(({ key, side }) => [key, side]));
  const SIDES = { lifeboats: "conflict", rams: "mine", name: "mine", airLocks: "theirs", CrystalDivisor: "theirs" };

  test("only what both changed differently is a conflict", async () => {
    expect(sides(await compared(mine, theirs, BOOK))).toEqual(SIDES);
  });

  test("a revision in both copies is used as the base, but a revision only in mine is not", async () => {
    const keep = (book) => after(book, (now) => keepRevision(now, ASTRONEF, "As sent", "1909-09-24 13:30"));
    expect(sides(await compared(keep(mine), keep(theirs)))).toEqual(SIDES);
    const renamed = [mine, theirs].map((book) => keep(typed({ ShipName: "Astronef II" }, book)));
    expect(sides(await compared(...renamed))).toEqual({ ...SIDES, name: undefined });
    expect(Object.values(sides(await compared(keep(mine), theirs))).filter(Boolean)).toEqual([]);
  });

  test("a ship that one removed and the other changed is a conflict", async () => {
    const ours = after(BOOK, amending(FLEET, 1, { bombs: 5 }), amending(FLEET, 3));
    const others = after(BOOK, amending(FLEET, 1), amending(FLEET, 2));
    expect(sides(await compared(ours, others, BOOK))).toEqual({
      "Shanghai Princess": "conflict",
      "Hartley Rennick": "theirs",
      "HMS Nova": "mine",
    });
  });
});

test("extras with the same name are matched by their order", async () => {
  const extras = (cost) => [1, cost].map((each) => extraOf({ name: "Boat", cost: each }));
  const [mine, theirs] = [2, 3].map((cost) => workbookFor({ ...ASTRONEF, extras: extras(cost) }, "add-in", []));
  expect((await compared(mine, theirs)).lines.map(({ key }) => key)).toEqual(["extras.boat (2)"]);
});

test("revisions are not differences, so a merge cannot lose one or make theirs the base", async () => {
  const mine = after(BOOK, (book) => keepRevision(book, ASTRONEF, "As sent", "1909-09-24 13:30"));
  expect([await differences(mine, BOOK), await differences(BOOK, mine)]).toEqual([[], []]);
});

test("a used workbook of format 2 differs from a new one by what its README lists", async () => {
  const old = await savedWorkbook("lived-in-plain", { format: 2 });
  const { lines, remarks } = await compared(BOOK, old);
  const labelsOf = (...kinds) => lines.filter(({ kind }) => kinds.includes(kind)).map(({ label }) => label);
  expect(remarks).toEqual([]);
  expect(
    lines
      .filter(({ kind }) => /rul/.test(kind))
      .map(({ key }) => key)
      .sort(),
  ).toEqual(["BaseWidth", "CloseHit", "HullPrice", "LifeboatVolume", "MarsOrbit", "SpinEndsWithTurn"]);
  expect(lines.filter(({ group }) => group === "Places").map(({ label }) => label)).toEqual(["Vulcan", "Phobos"]);
  expect(labelsOf("added")).toContain("Tern (Fleet)");
  expect(labelsOf("formula", "removed")).toEqual([]);
  expect((await contentsIn(old)).whole.revisions.map(({ name }) => name)).toEqual(["Club rules", "As first drawn"]);
});

describe("in a table that holds rules", () => {
  const PARTS = listNamed("Parts");

  test("a changed number is one house rule, even after a sort", async () => {
    const theirs = after(typed({ LifeboatVolume: 16, MarsOrbit: 150 }), reversing(PARTS));
    const { lines } = await compared(theirs, BOOK);
    expect(lines.map(({ key, from, to }) => [key, from, to])).toEqual([
      ["LifeboatVolume", 16, 24],
      ["MarsOrbit", 150, 139.5],
    ]);
    expect(cellAt(theirs, lines[0].spot).value).toBe(16);
  });

  test("an orbit typed over in format 2's table is that same rule", async () => {
    const old = await savedWorkbook("futures-only", { format: 2 });
    const theirs = typed({ [inList(old, listNamed("Places"), 1, "orbit")]: 70 }, old);
    expect((await compared(old, theirs)).lines.map(({ key, to }) => [key, to])).toEqual([["VenusOrbit", 70]]);
  });

  test("an added row and a column of the user's own are differences", async () => {
    const theirs = after(
      BOOK,
      amending(PARTS, 99, { name: "Piano", volume: 3, mass: 1, cost: 90, year: 1900 }),
      widening(PARTS, "Maker", { value: "Armstrong" }),
    );
    expect((await compared(BOOK, theirs)).lines.map(({ kind, label }) => [kind, label])).toEqual([
      ["row", "Part: Piano"],
      ["note", expect.stringMatching(/\. Your column "Maker"$/)],
    ]);
  });

  test("a deleted or repeated part is reported, and no ship is then priced", async () => {
    const repeated = await compared(
      BOOK,
      after(BOOK, amending(PARTS, 99, { name: "Lifeboat", volume: 1, mass: 1, cost: 1, year: 1900 })),
    );
    const deleted = await compared(BOOK, after(BOOK, amending(PARTS, 0)));
    expect(repeated.remarks).toEqual([expect.stringContaining("two rows called Lifeboat")]);

    expect(deleted.lines.map(({ label }) => label)).toEqual(["Part: Control room, civilian"]);
    expect([repeated, deleted].map(({ ships }) => ships[0].designs)).toEqual([undefined, undefined]);
  });
});

test("legs are compared in order, with those in format 2's named cells too", async () => {
  const old = typed(
    { Leg2To: "Venus", Leg3To: "Mars", Leg7To: "Moon" },
    await savedWorkbook("futures-only", { format: 2 }),
  );
  expect((await differences(BOOK, old)).filter((line) => line.startsWith("Legs"))).toEqual([
    "Legs | Leg 2: To | Mars | Venus",
    "Legs | Leg 3: To | Venus | Mars",
    expect.stringMatching(/^Legs \| Leg 5 \| none \| To: Moon/),
  ]);
});

describe("the Fleet's extras", () => {
  const carrying = (list, ...extras) =>
    after(BOOK, amending(FLEET, 0, { extras: list }), (book) =>
      new ListInBook(book, EXTRAS).add(extras.map((extra) => ({ list, ...extra }))),
    );
  const PIANO = { name: "Piano", cost: 90 };

  test("are their ship's, whatever their list is called", async () => {
    expect(await differences(carrying("Music", PIANO), carrying("Saloon", PIANO))).toEqual([]);
    expect(await differences(BOOK, carrying("Music", PIANO))).toEqual([
      "Astronef (Fleet) | Extra: Piano | none | 1 × Piano (0 yd³, 0 tons, £90)",
    ]);
  });

  test("are rows, if no ship carries them", async () =>
    expect(await differences(BOOK, after(carrying("Music", PIANO), amending(FLEET, 0, { extras: undefined })))).toEqual(
      [expect.stringMatching(/^Lists of extras \| Music, Piano \| none \| .*90/)],
    ));

  test("leave a ship with no price, if their list is missing", async () => {
    const { lines, ships } = await compared(BOOK, carrying("Music"));
    expect(lines).toMatchObject([{ label: "List of extras", bar: expect.stringContaining("names no list") }]);
    expect(ships[1].designs).toBeUndefined();
  });

  test("have their formulas compared", async () => {
    const mine = carrying("Music", PIANO);
    expect(await differences(mine, typed({ [inList(mine, EXTRAS, 3, "costTotal")]: 1 }, mine))).toEqual([
      "Astronef (Fleet) | Extra: Piano. All cost | the template's | 1",
    ]);
  });
});
