import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { converted } from "../../../src/apps/cli/convert";
import { audit } from "../../../src/features/audit/audit";
import { redrawingsFor, withDrawings, withItsDrawings } from "../../../src/features/handouts/sheets/drawings";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { refit } from "../../../src/features/ship/sheets/applyDesign";
import { shipEntries } from "../../../src/features/ship/sheets/shipNames";
import { workbookFor } from "../../../src/features/template/template";
import { pngOf } from "../../../src/hosts/png/node";
import { lossesIn } from "../../../src/hosts/xlsx/losses";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { applied } from "../../../src/workbook/edits/applied";
import { editOf, entriesEdits, spotNamed } from "../../../src/workbook/edits/change";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { calculating, valuesOf } from "../../support/books";
import { astrowright, scratchFolder } from "../../support/cli";
import { compared } from "../../support/copies";

const STALE = "The drawing is missing or out of date.";
const DESIGN = { ...ASTRONEF, refereeNotes: "The butler is a Martian" };
const BARE = workbookFor(DESIGN, "plain", []);
let drawn;
beforeAll(async () => (drawn = await withDrawings(BARE, pngOf)));

const typing = (book, entries) => applied(book, { edits: entriesEdits(new Names(book), entries) });
const notesIn = (book) => ["DrawingNote", "CardDrawingNote"].map(calculating(book));
const picturesIn = ({ sheets }) =>
  sheets.flatMap(({ name, pictures = [] }) =>
    pictures.map(({ description }) => `${name}: ${description.split(",")[0]}`),
  );
const svgIn = (book) => redrawingsFor(book)[0].picture.svg;

test("the Ship and Card sheets get the drawing, with alt text, and then neither says that it is missing", () => {
  expect(notesIn(BARE)).toEqual([STALE, STALE]);
  expect(picturesIn(drawn)).toEqual(["Ship: Astronef", "Card: Astronef"]);
  expect(notesIn(drawn)).toEqual(["", ""]);
  expect(["DrawingNote", "CardDrawingNote"].map(valuesOf(drawn))).toEqual(["", ""]);
});

test("the referee's notes are in no drawing, alt text or stamp", () => {
  expect(JSON.stringify([redrawingsFor(drawn), valuesOf(drawn)("DrawingThen")])).not.toMatch(/butler/i);
});

test("every change of one input that alters the drawing makes both cells say so", () => {
  const before = shipEntries(DESIGN);
  const changes = [
    ...Object.keys(before).flatMap((name) => (typeof before[name] === "number" ? { [name]: before[name] + 1 } : [])),
    ...SAMPLES.flatMap(({ design }) =>
      Object.entries(shipEntries(design)).flatMap(([name, value]) =>
        typeof value === "string" && value !== before[name] && !/^Extra/.test(name) ? { [name]: value } : [],
      ),
    ),
    { Flag: undefined },
    { FirstClass: 3, SecondClass: 1 },
    { Extra1Name: "Piano", Extra1Volume: 2, Extra1Mass: 0, Extra1Cost: 0 },
  ];
  const svg = svgIn(drawn);
  const altering = [...new Set(changes.map((each) => JSON.stringify(each)))].filter(
    (each) => svgIn(typing(drawn, JSON.parse(each))) !== svg,
  );
  expect(altering.length).toBeGreaterThan(25);
  expect(altering.filter((each) => notesIn(typing(drawn, JSON.parse(each))).includes(""))).toEqual([]);
});

test("a change that the drawing does not show leaves it up to date", () => {
  const entries = { Owner: "Zaidie", ShipNotes: "Fast", MaxAcceleration: 3, EngineMake: "Rolls Royce" };
  expect(notesIn(typing(drawn, entries))).toEqual(["", ""]);
});

test.each(["Orion", "No such ship"])("choosing %s on the Card puts only its drawing out of date", (CardShip) => {
  expect(notesIn(typing(drawn, { CardShip }))).toEqual(["", STALE]);
});

test("the Card draws the ship of the Fleet that it names, and a ship that cannot be read is not drawn", () => {
  const described = (entries) => redrawingsFor(typing(drawn, entries)).map(({ picture }) => picture.description);
  expect(described({ CardShip: " orion", FirstClass: "many" })).toEqual([expect.stringMatching(/^Orion, /)]);
  expect(described({ CardShip: "No such ship" })).toEqual([expect.stringMatching(/^Astronef, /)]);
});

test("a change of the pane's brings only the drawings that it alters", () => {
  const sheetsFor = (book, design) =>
    withItsDrawings(refit(book, "Ship", design), book).drawings.map(({ sheet }) => sheet);
  expect(sheetsFor(drawn, { ...DESIGN, lifeboats: 2 })).toEqual(["Ship", "Card"]);
  expect(sheetsFor(drawn, { ...DESIGN, enduranceWeeks: 30 })).toEqual([]);
  expect(sheetsFor(typing(drawn, { CardShip: "Orion" }), { ...DESIGN, lifeboats: 2 })).toEqual(["Ship"]);
  const live = applied(drawn, {
    edits: [editOf(spotNamed(new Names(drawn), "Bombs"), { formula: "Lifeboats", value: 0 })],
  });
  expect(sheetsFor(live, { ...DESIGN, lifeboats: 2 })).toEqual([]);
});

test("a drawing is no fault, difference or loss", async () => {
  expect(audit(drawn)).toEqual(audit(BARE));
  expect((await compared(BARE, drawn)).lines).toEqual([]);
  const { book, notes } = await converted(await writeXlsx(drawn), "add-in");
  expect(notes).toEqual([]);
  expect(picturesIn(await withDrawings(book, pngOf))).toEqual(["Ship: Astronef", "Card: Astronef"]);
  expect(sheetNamed(book, "Ship").pictures).toEqual(sheetNamed(drawn, "Ship").pictures);
});

test("a picture of the user's is left by a redraw, and a file shares one part between it, ours and a chart", async () => {
  const ship = sheetNamed(drawn, "Ship");
  const own = { ...ship.pictures[0], name: "Picture <1>", address: "M2" };
  const axis = { title: "", range: "I8:I9" };
  const charts = [{ range: "M20:P30", title: "Mine", x: axis, y: axis, colour: "#000000" }];
  const mine = { ...ship, charts, pictures: [own, ...ship.pictures] };
  const book = await withDrawings({ ...drawn, sheets: drawn.sheets.with(1, mine) }, pngOf);
  expect(book.sheets[1].pictures).toEqual(mine.pictures);

  const bytes = await writeXlsx(book);
  const ids = strFromU8(unzipSync(bytes)["xl/drawings/drawing2.xml"]).match(/(?<=cNvPr id=")\d+/g);
  expect(new Set(ids).size).toBe(3);
  expect(await lossesIn(bytes, await readXlsx(bytes, { looks: true }))).toEqual(["1 chart", "1 picture"]);
});

describe("the command", () => {
  const path = scratchFolder();

  test.each([
    ["a new workbook", ["workbook", "Orion"], /^Orion$/],
    ["an upgrade", ["convert", "test/fixtures/format-2/lived-in-plain.xlsx"], /./],
    ["a club's template", ["convert", "test/fixtures/format-2/lived-in-plain.xlsx", "--club-template"], /^Unnamed/],
  ])("draws the ships of %s", async (kind, argv, first) => {
    const file = path(`${kind}.xlsx`);
    await astrowright(...argv, "-o", file);
    const book = await readXlsx(readFileSync(file), { looks: true });
    const framed = book.names.filter(({ name }) => /DrawingNote$/.test(name));
    expect(framed.length).toBeGreaterThan(1);
    expect(picturesIn(book)).toHaveLength(framed.length);
    expect(picturesIn(book)[0].split(": ")[1]).toMatch(first);
    expect(framed.map(({ name, scope }) => calculating(book, scope)(name))).toEqual(framed.map(() => ""));
  });
});
