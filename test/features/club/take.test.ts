import { checkAgainst } from "../../../src/features/club/check";
import { readClubTemplate } from "../../../src/features/club/clubTemplate";
import { previewOf } from "../../../src/features/club/newVersion";
import { takeVersion } from "../../../src/features/club/take";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { openWorkbook } from "../../../src/features/template/open";
import { storeResults } from "../../../src/features/template/template";
import { upTo } from "../../../src/lib/maths/numbers";
import { editOf, spotNamed } from "../../../src/workbook/edits/change";
import { Names } from "../../../src/workbook/model/names";
import { valuesOf } from "../../support/books";
import {
  addingPlaces,
  ASTRONEF_PRICE,
  bookOf,
  changingPlace,
  ETHER_RULE,
  LEEDS,
  part,
  rewording,
  shipUnder,
  templateOf,
  under,
  withParts,
} from "../../support/club";
import { copyOf } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { inMemory, openWriter, unlike, YES } from "../../support/writer";

const MINE = {
  ...withParts([part("=Gilding*", 600), part("Bunting", 5), part("Piano", 40)]),
  houseRules: { LifeboatCost: 1000, MoonRunHours: 5 },
};
const SECOND = {
  ...withParts([part("=Gilding*", 700), part("Organ", 90)]),
  club: { name: "Leeds Aeronauts", version: "2.0" },
  houseRules: { LifeboatCost: 1200, [ETHER_RULE.name]: ETHER_RULE.value + 1 },
};

const member = bookOf(
  shipUnder(MINE, { name: "=Gilding*", count: 2 }, { name: "Piano" }),
  (book) => addToFleet(book, [{ ...shipUnder(MINE), name: "Tern", lifeboats: 1 }]),
  addingPlaces({ name: "Vulcan", orbit: 13 }),
);
const club = templateOf(
  SECOND,
  addingPlaces(...upTo(4).map((at) => ({ name: `Rock ${at}`, orbit: 200 + at }))),
  changingPlace("Mars", { orbit: 141 }),
  changingPlace("Pluto"),
  rewording("Adrift"),
);

async function taken(start, template, deleted) {
  const book = copyOf(start);
  const { writer, undo } = await openWriter(inMemory(book));
  await takeVersion((decide, reading) => writer.writeAfresh(decide, reading, YES), template, deleted);
  return { book, writer, undo };
}

test("the member is shown each change, what is kept, and each ship's price", () => {
  const preview = previewOf(member, club);
  expect(preview.lead[0]).toMatch(/^Taking Leeds Aeronauts, version 2.0 makes 13 changes/);
  expect(preview.lead[1]).toMatch(/^It adds the sheets for /);
  expect(under("House rules", preview)).toEqual([
    "Lifeboat: cost | 1000 | 1200",
    "A planet to its moon | 5 | 10",
    expect.stringContaining(ETHER_RULE.label),
    expect.stringContaining("replace all of yours"),
  ]);
  expect(under("Changed rows", preview)[0]).toBe("Part: =Gilding* | Cost 600 | Cost 700 | Astronef (Sheet: Ship)");
  expect(under("New rows", preview)).toEqual(["Part: Organ | none | Volume 0, Mass 0, Cost 90 | no ship"]);
  expect(under("Kept", preview).slice(0, -1)).toEqual([
    "Part: Bunting | no ship",
    "Part: Piano | Astronef (Sheet: Ship)",
    "Place: Vulcan | ",
  ]);
  // With a lifeboat at the book's £1,500, the Astronef costs £195,868.
  expect(under("Prices", preview)).toEqual(
    expect.arrayContaining(["Astronef (Sheet: Ship) | £178,322 | £178,522", "Tern (Fleet) | £195,368 | £195,568"]),
  );
});

test("taking it leaves only the member's own rows as differences, and one Undo takes it back", async () => {
  const { book, writer, undo } = await taken(member, club);
  const now = storeResults(copyOf(book));
  expect(valuesOf(now)("TotalCost")).toBeCloseTo(ASTRONEF_PRICE + 2 * 700 + 40, 0);
  const { lead, sections } = checkAgainst(await openWorkbook(now), club);
  expect(lead[0]).not.toMatch(/audit|checked/);
  expect(
    sections.flatMap(({ heading, rows }) => (heading[0] === "Prices" ? [] : rows.map(([label]) => label))),
  ).toEqual(["Part: Bunting", "Part: Piano", "Place: Vulcan"]);
  expect(previewOf(now, club).lead).toEqual(["This workbook already has all of Leeds Aeronauts, version 2.0."]);
  await undo();
  expect([writer.state.undos, unlike(book, member)]).toEqual([[], []]);
});

test("rows that the template lacks can be deleted, but not one that a ship uses or that such a row is like", async () => {
  const rules = withParts([part("Bunting", 5), part("Piano", 40), { name: "Pianola", like: "Piano" }]);
  const start = bookOf(shipUnder(rules, { name: "Pianola" }));
  const preview = previewOf(start, club, true);
  expect(under("Deleted rows", preview)).toEqual(["Part: Bunting | Volume 0, Mass 0, Cost 5 | none | no ship"]);
  const { book } = await taken(start, club, preview.unused);
  expect(readClubTemplate(book).catalogue.parts.map(({ name }) => name)).toEqual([
    "Piano",
    "Pianola",
    "=Gilding*",
    "Organ",
  ]);
});

test("a ship that would lose its price is named first, with the cell", () => {
  const typing = (book) => ({
    edits: Object.entries({ Extra9Name: "Organ", Extra9Cost: 3 }).map(([name, value]) =>
      editOf(spotNamed(new Names(book), name), { value }),
    ),
  });
  const preview = previewOf(bookOf(shipUnder(LEEDS), typing), club);
  expect(preview.lead.at(-1)).toBe("Astronef (Sheet: Ship) would have no price.");
  expect(under("Prices", preview).at(-1)).toMatch(
    /would have no price\. Extra 9, in cell Ship!\w+, is "Organ", a part/,
  );
});

test("a planet that the club deleted stays while the member has a moon of it", () => {
  const start = bookOf(shipUnder(LEEDS), addingPlaces({ name: "Charon", moonOf: "Pluto", orbit: 0.01 }));
  expect(under("Kept", previewOf(start, club))).toEqual(
    expect.arrayContaining(["Place: Pluto | ", "Place: Charon | "]),
  );
});

test("it is refused, with the reason, if the member's own rows would not fit", async () => {
  const start = bookOf(shipUnder(withParts([part("Organ", 1), { name: "Harmonium", like: "Organ" }])));
  const likened = templateOf(withParts([{ name: "Organ", like: "Lifeboat" }]));
  await expect(taken(start, likened)).rejects.toThrow('The part "Harmonium" would not fit this catalogue');

  const makes = upTo(995).map((at) => ({ name: `Make ${at}`, base: at, share: 0.1 }));
  const own = {
    ...LEEDS,
    catalogue: { ...LEEDS.catalogue, makes: [...LEEDS.catalogue.makes, { ...makes[0], name: "A" }] },
  };
  expect(() => previewOf(bookOf(shipUnder(own)), { ...club, catalogue: { ...club.catalogue, makes } })).toThrow(
    /there would be 1,00\d engine makes: the limit is 1,000/,
  );
  const old = await savedWorkbook("plain", { format: 2 });
  expect(() => previewOf(old, club)).toThrow("Choose Upgrade");
});
