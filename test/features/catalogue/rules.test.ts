import fc from "fast-check";
import { rulesOf, rulesWith } from "../../../src/features/catalogue/constants";
import { arrivalsAmong } from "../../../src/features/fleet/import/arrivals";
import { readFleetFile } from "../../../src/features/fleet/import/readFile";
import { designFromLink, linkTo } from "../../../src/features/handouts/rules/link";
import { readBrief } from "../../../src/features/optimiser/rules/brief/brief";
import { shipFor } from "../../../src/features/optimiser/rules/brief/proposal";
import { lifted, startingLimits } from "../../../src/features/optimiser/rules/limits";
import { optimise } from "../../../src/features/optimiser/rules/optimise";
import { sweep } from "../../../src/features/optimiser/rules/whatIf";
import { rowsBrought } from "../../../src/features/ship/rules/catalogued";
import {
  designFromData,
  designFromJson,
  designToData,
  designToJson,
} from "../../../src/features/ship/rules/designFile";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { finish } from "../../../src/lib/longWork";
import { agree } from "../../support/books";
import { anyCatalogue, anyShipUnder, CLUB_SHIP, ROWS } from "../../support/catalogues";
import { modelOf } from "../../support/model";

const shipWith = (parts, changes) => designFromData({ ...ASTRONEF, format: 2, catalogue: { parts }, ...changes });
const picking = (part, changes = {}) => shipWith([part], { extras: [{ name: part.name }], ...changes });
const SMALL = { volume: 1, mass: 1, cost: 1 };

test("any ship under any catalogue has the second model's price", () => {
  fc.assert(
    fc.property(anyCatalogue.chain(anyShipUnder), (design) => {
      const result = shipResult(design);
      expect(Object.entries(modelOf(design)).filter(([key, value]) => !agree(value, result[key]))).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test("a row takes its blanks from the row that it is like, with that row's house rules", () => {
  const { makes, hulls, items } = rulesWith({ RollsRoyceRepair: -4, MaximGunMass: 9, SealsMaxim: 1899 }, ROWS);
  expect(makes.Vickers).toMatchObject({ base: 1800, repair: -4, navigation: 1, year: 1905, kind: "Rolls Royce" });
  expect(hulls["aluminium cigar"]).toMatchObject({ structureShare: 0.06, platingRate: 0.01, body: 10 });
  expect(items.get("hotchkiss gun")).toMatchObject({ mass: 0.4, seals: 1899, rounds: 30 });
});

describe("a part's", () => {
  const warnings = (design) => shipResult(design).warnings;

  test("berths and crew count, and a weapon with no crew has one gunner", () => {
    const [book, club] = [shipResult(ASTRONEF), shipResult({ ...CLUB_SHIP, people: undefined })];
    expect(club.battleStations - book.battleStations).toBe(2);
    expect(club.peopleAboard - shipResult({ ...ASTRONEF, people: undefined }).peopleAboard).toBe(2);
  });

  test("year is warned of", () =>
    expect(warnings(picking({ name: "Ray", ...SMALL, year: 1950 }))).toEqual([
      `Not yet made in ${ASTRONEF.year}: Ray.`,
    ]));

  test("hull is met by a hull that is like it", () => {
    const needing = (hull) => ({ ...ROWS, parts: [{ name: "Keel", ...SMALL, hull }] });
    const on = (hull, needs) =>
      warnings(designFromData({ ...ASTRONEF, hull, extras: [{ name: "Keel" }], catalogue: needing(needs) }));
    expect(on("aluminium cigar", "Cigar")).toEqual([]);
    expect(on("cigar", "aluminium cigar")).toEqual(["Wrong hull: Keel needs aluminium cigar."]);
  });

  test.each([
    ["Air lock", { airLocks: 0 }],
    ["Telescope", { telescopes: 0 }],
    ["Lifeboat", { year: 1905 }],
  ])("likeness to a %s answers its warning", (like, lacking) => {
    expect(warnings({ ...ASTRONEF, ...lacking })).toHaveLength(1);
    expect(warnings(picking({ name: "Ours", like }, lacking))).toEqual([]);
  });

  test("Navigation adds to the navigation engine's", () =>
    expect(
      shipResult(picking({ name: "Sextant", ...SMALL, navigation: -1 }, { navigationEngine: 2 }))
        .navigationEngineModifier,
    ).toBe(-3));
});

describe("a design file", () => {
  test("and a link carry the rows that they use, and no others", () => {
    const unused = { name: "Secret weapon", ...SMALL };
    const design = { ...CLUB_SHIP, catalogue: { ...ROWS, parts: [...ROWS.parts, unused] } };
    expect(designToData(design)).toMatchObject({ format: 2, catalogue: ROWS });
    expect(designFromJson(designToJson(design))).toEqual(CLUB_SHIP);
    expect(designFromLink(linkTo(design, "https://example.org/"))).toEqual(CLUB_SHIP);
  });

  test("carries the club's row that a used one is like", () => {
    const parts = [
      { name: "Piano", ...SMALL },
      { name: "Grand", like: "piano", cost: 9 },
    ];
    expect(designToData(shipWith(parts, { extras: [{ name: "grand" }] }))).toMatchObject({
      extras: [{ name: "Grand", count: 1 }],
      catalogue: { parts },
    });
  });

  test.each([1, undefined])("of format %s keeps an extra with only a name as a free one-off", (format) => {
    const design = designFromData({ ...ASTRONEF, format, extras: [{ name: "Telescope", count: 1 }] });
    expect(shipResult(design).totalCost).toBeCloseTo(177_082, 0);
    expect(designFromJson(designToJson(design))).toEqual(design);
  });

  test.each([
    [[{ name: "A", volume: 1, mass: 1 }], {}, 'cost of part 1 is missing for "A"'],
    [
      [
        { name: "A", ...SMALL },
        { name: " a ", ...SMALL },
      ],
      {},
      'name of part 1 is "A", and so is another row\'s',
    ],
    [[{ name: "A", like: "B" }], {}, 'like of part 1 is "B", but must name one part'],
    [
      [
        { name: "A", like: "Galley" },
        { name: "B", like: "A" },
      ],
      {},
      'like of part 2 is "A"',
    ],
    [[{ name: "A", ...SMALL, cost: -1 }], {}, "cost of part 1 must be a number from 0"],
    [[{ name: "A", ...SMALL, colour: "red" }], {}, 'part 1 has an unknown key: "colour"'],
    [[{ name: "lifeboat", cost: 1 }], {}, "Give LifeboatCost under houseRules"],
    [[{ name: "Galley", berths: 1 }], {}, "must be blank for Galley"],
    [[], { extras: [{ name: "Piano" }] }, 'Extra 1 is "Piano", which is not in the catalogue'],
    [[], { extras: [{ name: "Lifeboat", cost: 5 }] }, "Give it no figures, or all of volume, mass and cost"],
    [
      [],
      { engineMake: "Vickers" },
      'engineMake must be Redgrave Superlative, Redgrave Standard, Rolls Royce or Tesla-Westinghouse, but is "Vickers"',
    ],
    [
      [],
      { catalogue: { makes: [{ name: "Tesla", base: 1, share: 0 }] } },
      "a way to spell the book's Tesla-Westinghouse",
    ],
    [[], { catalogue: { makes: {} } }, "makes must be a list in [ ]"],
    [Array(1001).fill({}), {}, "the limit is 1,000"],
  ])("with a fault is refused: %#", (parts, changes, message) =>
    expect(() => shipWith(parts, changes)).toThrow(message),
  );
});

describe("a ship that arrives", () => {
  const dearer = { ...ROWS, hulls: [], makes: [{ ...ROWS.makes[0], base: 2800 }] };

  test("brings the rows that are new, and those that differ", () => {
    const { added, clashing } = rowsBrought(CLUB_SHIP, dearer);
    expect([added, clashing].map((each) => each.map(({ label }) => label))).toEqual([
      ["Hull: aluminium cigar"],
      ["Engine make: Vickers"],
    ]);
    expect(rowsBrought(ASTRONEF, dearer)).toEqual({ added: [], clashing: [] });
  });

  test("in a list is priced both ways, and keeps the workbook's row", () => {
    const { rows, ships, question } = arrivalsAmong([CLUB_SHIP], { houseRules: {}, catalogue: dearer });
    const price = Math.round(modelOf(CLUB_SHIP).totalCost);
    expect(rows).toEqual({ hulls: ROWS.hulls, makes: [], parts: [] });
    // Two engines, each £1,000 dearer.
    expect(shipResult(ships[0]).totalCost).toBeCloseTo(price + 2000, 0);
    const [here, there] = [price + 2000, price].map((each) => each.toLocaleString("en-GB"));
    expect(question.points).toContain(`Silver Swan costs £${here} here, and £${there} under the file's rules.`);
  });

  test("in a typed list may use the workbook's rows", async () => {
    const csv = new TextEncoder().encode(
      "Name,Make,Engine pairs,Acceleration,Endurance,Extra 1 name\nA,vickers,1,2,10,Luxury suite\n",
    );
    const { designs } = await readFleetFile(csv, ALL_CONSTANTS, ROWS);
    expect(designs).toMatchObject([{ engineMake: "Vickers", extras: [{ name: "Luxury suite", count: 1 }] }]);
    await expect(readFleetFile(csv, ALL_CONSTANTS)).rejects.toThrow("Row 2:");
  });
});

describe("the club's makes and hulls", () => {
  test("are searched by the optimiser, which finds what trying each one finds", () => {
    fc.assert(
      fc.property(anyCatalogue, (catalogue) => {
        const start = designFromData({ ...ASTRONEF, year: undefined, catalogue });
        const rules = rulesOf(start);
        const limits = lifted(startingLimits(start, rules), ["airSpeed", "handling", "body", "airEngines"]);
        const all = Object.keys(rules.hulls).flatMap((hull) =>
          Object.values(rules.makes).flatMap(({ name, navigation }) =>
            navigation <= 0 ? modelOf({ ...start, hull, engineMake: name }).totalCost : [],
          ),
        );
        const { best } = finish(optimise(start, { ...limits, vary: ["hull", "engineMake"] }, rules));
        expect(best.totalCost).toBeCloseTo(Math.min(...all), 6);
      }),
      { numRuns: 10 },
    );
  });

  test("are used for a brief, where they are cheaper than those that they are like", () => {
    const catalogue = {
      hulls: ["cigar", "cylinder"].map((like) => ({ name: `light ${like}`, like, structureShare: 0.02 })),
      makes: ["Redgrave Standard", "Redgrave Superlative", "Rolls Royce"].map((like) => ({
        name: `Cheap ${like}`,
        like,
        base: 1,
      })),
      parts: [],
    };
    const club = { houseRules: {}, catalogue };
    const { design } = finish(shipFor(readBrief("a yacht for 8 to Mars"), rulesOf(club), club));
    expect(design).toMatchObject({
      hull: expect.stringMatching(/^light /),
      engineMake: expect.stringMatching(/^Cheap /),
      catalogue,
    });
  });

  test("are among the options of What if", () =>
    expect(sweep(CLUB_SHIP, "hull", "mass", [0, 0], rulesOf(CLUB_SHIP)).map(({ value }) => value)).toEqual([
      "cigar",
      "cylinder",
      "brick",
      "aluminium cigar",
    ]));
});
