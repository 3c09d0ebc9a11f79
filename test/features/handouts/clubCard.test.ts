import { marked } from "marked";
import { rulesOf } from "../../../src/features/catalogue/constants";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { cardOf, rulesAffecting } from "../../../src/features/handouts/rules/cardContents";
import { cardPage } from "../../../src/features/handouts/rules/cardPage";
import { POSTS } from "../../../src/features/handouts/rules/post";
import { plateOf } from "../../../src/features/ship/drawing/plate";
import { designRecord } from "../../../src/features/ship/rules/record";
import { PARTS as PARTS_TABLE } from "../../../src/features/ship/sheets/catalogueSheet";
import { workbookFor } from "../../../src/features/template/template";
import { fly } from "../../../src/features/travel/rules/itinerary";
import { valuesOf } from "../../support/books";
import { cardRows, expectCard } from "../../support/card";
import { GUNBOAT, PARTS, shipWith } from "../../support/clubGuns";
import { after } from "../../support/copies";
import { withCells } from "../../support/edits";
import { reversing } from "../../support/fleet";
import { calculated } from "../../support/journal";
import { tourOf } from "../../support/tours";

const sheetOf = (design) => workbookFor(design, "plain", []);

test("a club's weapons are in the gun table, with blanks from the row that each is like", () => {
  expect(cardOf(GUNBOAT).guns.map(Object.values)).toEqual([
    [3, "Maxim gun", "", "", "", "", "", "Not till 1911", "As the core rules' machine gun."],
    [
      3,
      "Hotchkiss gun",
      "2 miles",
      "1 in 2 rounds",
      "10 ft",
      "20 (incendiary 15)",
      "F I C",
      "Not till 1909",
      "Five barrels.",
    ],
    [1, "Heat ray", "1 mile", "", "", "35", "C K K", "Never", ""],
    [4, "Small bomb", "Dropped", "", "20 ft", "22", "A:I B:C C:K", "Yes", ""],
  ]);
});

test("each has boxes for its rounds, unless it needs none", () => {
  // 3 × 10, 3 × 30 and 4 × 1.
  expect(cardOf(GUNBOAT).stores.slice(-3)).toEqual([
    { label: "Maxim bursts", amount: 30, boxes: 30, each: 1, isHouseDefault: true },
    { label: "Hotchkiss gun, rounds", amount: 90, boxes: 45, each: 2, isHouseDefault: false },
    { label: "Small bomb, rounds", amount: 4, boxes: 4, each: 1, isHouseDefault: false },
  ]);
});

test("a part that is like a telescope, or has a Navigation, changes the Difficulties", () => {
  const navigation = (...extras) =>
    cardOf(shipWith(extras))
      .difficulties.slice(0, -2)
      .map(([, value]) => Number(value));
  // 6, and 2 with no telescope. The orrery takes off 3, or adds 2 if its roll fails.
  expect([navigation(), navigation(["Refractor", 1]), navigation(["Refractor", 1], ["Orrery", 1])]).toEqual([
    [8],
    [6],
    [6, 3, 8],
  ]);
});

test("such a telescope counts on the Itinerary too", () => {
  const tour = tourOf("1909-09-01", ["Mars"]);
  const [blind, seeing] = [[], [["Refractor", 1]]].map((extras) => shipWith(extras));
  const difficulty = (design) => fly(design, tour, rulesOf(design))[0].difficulty;
  expect(difficulty(seeing)).toBe(difficulty({ ...blind, telescopes: 1 }));
  expect(difficulty(seeing)).toBeLessThan(difficulty(blind));
  expect([blind, seeing].map((design) => valuesOf(sheetOf(design))("TourAllTelescopes"))).toEqual([0, 1]);
});

const MAXIM = { name: "Maxim gun", effect: 9, wounds: "F I C", note: "As the core rules' machine gun." };
const ALL_OWN = shipWith(
  [
    ["Refractor", 1],
    ["Orrery", 1],
  ],
  { hull: "aluminium brick", engineMake: "Vickers", maximGuns: 1, houseRules: { MaximBursts: 12 } },
  [...PARTS, MAXIM],
);

test("cards, posts and the record name the club, and the rows of its that the ship uses", () => {
  expect(rulesAffecting(ALL_OWN)).toEqual([
    "The club's hull: aluminium brick.",
    "The club's engine make: Vickers.",
    "The club's part: Refractor.",
    "The club's part: Orrery.",
    "The club's Maxim gun has Effect 9, Wounds F I C.",
    "A Maxim gun has is 12, and not 10.",
  ]);
  for (const write of [...Object.values(POSTS), designRecord, cardPage]) {
    expect(write(GUNBOAT)).toMatch(/Bristol Aeronauts, version 2.*part: Heat ray/s);
    expect(write(shipWith([], { club: { name: "Bristol" } }))).toMatch(/House rules: Bristol.*None affects/s);
    expect(write(GUNBOAT)).not.toContain("Nordenfelt");
  }
});

test("a row's text stays text", () => {
  const withText = (words) => {
    const cells = { name: words, volume: 1, mass: 1, cost: 1, effect: 5, rounds: 2 };
    const design = shipWith([[words, 1]], { hull: words, club: { name: words, version: words } }, [
      { ...cells, range: words, rate: words, burst: words, wounds: words, note: words },
    ]);
    return { ...design, catalogue: { ...design.catalogue, hulls: [{ name: words, like: "cigar" }] } };
  };
  const [marks, plain] = ["<i>*a*</i> [b]_c_[/b]", "Plain"].map(withText);
  const tags = (design) => [
    marked.parse(POSTS.markdown(design)).match(/<\/?\w+/g),
    POSTS.bbcode(design).match(/\[[/*\w]+/g),
    cardPage(design).match(/<i\b/g).length,
  ];
  expect(tags(marks)).toEqual(tags(plain));
});

test("a long catalogue does not slow the search for house rules", () => {
  const parts = Array.from({ length: 500 }, (_, at) => ({ name: `Gun ${at}`, like: "Maxim gun" }));
  const read = jest.fn(() => "Maxim gun");
  Object.defineProperty(parts[499], "like", { get: read, enumerable: true });
  const readsUnder = (houseRules) => (
    read.mockClear(),
    rulesAffecting(shipWith([["Gun 1", 1]], { houseRules }, parts)),
    read.mock.calls.length
  );
  expect(readsUnder({ CrystalDivisor: 140, HullPrice: 400, MaximBursts: 3 })).toBe(readsUnder({ HullPrice: 400 }));
});

test("a part is drawn as what it is like, and so is a hull", () => {
  const drawn = (design) => plateOf(design).text.replace(/aria-label="[^"]*"/, "");
  const own = shipWith(
    [
      ["Refractor", 1],
      ["Pinnace", 2],
      ["Nordenfelt", 2],
      ["Small bomb", 3],
    ],
    { hull: "aluminium brick" },
  );
  expect(drawn(own)).toBe(
    drawn(shipWith([], { hull: "brick", telescopes: 1, lifeboats: 2, gatlingGuns: 2, bombs: 3 })),
  );
  const count = (part) =>
    drawn(
      shipWith(
        [
          ["Heat ray", 2],
          ["Luxury suite", 1],
        ],
        { firstClass: 0, thirdClass: 0 },
      ),
    ).split(`data-part="${part}"`).length - 1;
  expect(["cannon", "portholes", "promenade", "extra"].map(count)).toEqual([2, 1, 1, 0]);
});

describe("the Card sheet", () => {
  const BOOK = sheetOf(GUNBOAT);

  test("has the same guns, boxes and Difficulties, from a sheet or from the Fleet", () => {
    expectCard(BOOK, GUNBOAT);
    expectCard(sheetOf(ALL_OWN), ALL_OWN);
    const other = shipWith(
      [
        ["Nordenfelt", 2],
        ["Refractor", 1],
        ["Orrery", 1],
      ],
      { name: "Other", year: undefined, bombs: 1 },
    );
    const fleet = after(BOOK, (now) => addToFleet(now, [other]));
    expectCard(calculated(withCells(fleet, { CardShip: { value: "Other" } })), other);
  });

  test("names the club and its rows, and works without the About sheet", () => {
    expect(cardRows(BOOK).slice(-3, -1)).toEqual([
      ["House rules and notes", "Bristol Aeronauts, version 2"],
      [expect.stringMatching(/^The club's part: Heat ray\. The club's part: Hotchkiss gun\..* Small bomb\.$/)],
    ]);
    const names = BOOK.names.map((each) =>
      each.refersTo.startsWith("About!") ? { ...each, refersTo: "#REF!" } : each,
    );
    const without = calculated({ ...BOOK, names, sheets: BOOK.sheets.filter(({ name }) => name !== "About") });
    expectCard(without, GUNBOAT);
    expect(cardRows(without).at(-3)).toEqual(["House rules and notes"]);
  });

  test("has the same lines after the Parts table is sorted", () => {
    const lines = (book) =>
      cardRows(book)
        .map(String)
        .filter((line) => !line.includes("barrels"))
        .sort();
    expect(lines(calculated(after(BOOK, reversing(PARTS_TABLE))))).toEqual(lines(BOOK));
  });

  const gunsNamed = (names) =>
    shipWith(
      names.map((name, at) => [name, at + 1]),
      {},
      names.map((name, at) => ({ name, like: "Maxim gun", effect: 10 + at, rounds: at })),
    );

  test("takes no name for a pattern", () => {
    const design = gunsNamed(["*", "Maxim*", "Gun #2", "=1+1", "Mk ?", "~", ">0"]);
    const book = sheetOf(design);
    expectCard(book, design);
    expect(cardRows(book).join()).not.toContain("more weapons");
  });

  test("says so if there are more weapons than lines", () =>
    expect(cardRows(sheetOf(gunsNamed([..."ABCDEFGH"]))).join()).toContain("more weapons than these 7"));
});
