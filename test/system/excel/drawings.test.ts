/** The pane's drawings, through office.js.  */
import { chooseShip } from "../../../src/features/fleet/sheets/chooseShip";
import { replaceShip } from "../../../src/features/fleet/sheets/fleet";
import { redraw, withDrawings, withItsDrawings } from "../../../src/features/handouts/sheets/drawings";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";
import { buildShip } from "../../../src/features/template/build";
import { workbookFor } from "../../../src/features/template/template";
import { pngOf } from "../../../src/hosts/png/node";
import { sheetNamed } from "../../../src/workbook/model/book";
import { PROFILES } from "../../../tools/preview/host/profiles";
import { withCanvas } from "../../support/canvas";
import { openExcel } from "../../support/excel";
import { openWriter, YES } from "../../support/writer";

const STALE = "The drawing is missing or out of date.";
const ORION = sampleNamed("Orion");

withCanvas();

async function opened(book, options) {
  const excel = await openExcel(book, options);
  const { writer, undo } = await openWriter();
  writer.complete = async (change, before) => withItsDrawings(change, before);
  return {
    excel,
    writer,
    undo,
    write: (decide) => writer.writeAfresh(decide, {}, YES),
    pictures: () =>
      excel.grid.sheets.flatMap(({ name, extras: { pictures = [] } }) =>
        pictures.map(({ description }) => `${name}: ${description.split(",")[0]}`),
      ),
    notes: async () => [await excel.value("DrawingNote"), await excel.value("CardDrawingNote")],
  };
}

const drawn = () => withDrawings(workbookFor(ASTRONEF, "plain", []), pngOf);

test("building draws each ship where a file has it, and one Undo takes a sheet away again", async () => {
  const { excel, write, undo, pictures, notes } = await opened();
  await write((book) => buildShip(book, ASTRONEF, "add-in"));
  expect(await notes()).toEqual(["", ""]);
  const picturesOf = ({ sheets }) => sheets.flatMap(({ pictures = [] }) => pictures);
  expect(picturesOf(await excel.now())).toEqual(picturesOf(await drawn()));

  await write((book) => buildShip(book, ORION, "add-in"));
  expect(pictures()).toEqual(["Ship: Astronef", "Card: Astronef", "Orion: Orion"]);
  expect(await excel.value("DrawingNote", "Orion")).toBe("");
  await undo("Orion");
  expect(pictures()).toEqual(["Ship: Astronef", "Card: Astronef"]);
});

test.each(["windows", "manual"])(
  "on protected sheets, loading a ship or choosing one brings its drawing, and Undo the old one: %s",
  async (profile) => {
    const { excel, write, undo, pictures, notes } = await opened(await drawn(), { profile: PROFILES[profile] });
    expect(await notes()).toEqual(["", ""]);
    await write((book) => replaceShip(book, "Ship", ORION));
    expect([pictures(), await notes()]).toEqual([
      ["Ship: Orion", "Card: Orion"],
      ["", ""],
    ]);
    await write((book) => chooseShip(book, "Card", sampleNamed("Stella"), {}));
    expect([pictures(), await notes()]).toEqual([
      ["Ship: Orion", "Card: Stella"],
      ["", ""],
    ]);

    excel.grid.sheetNamed("Ship").rename("Yard");
    await undo("Ship");
    await undo("Yard");
    expect([pictures(), await notes()]).toEqual([
      ["Yard: Astronef", "Card: Astronef"],
      ["", ""],
    ]);
  },
);

test("a redraw follows inserted rows, leaves the user's pictures and copies of ours, and can be undone", async () => {
  const book = await drawn();
  const [ours] = sheetNamed(book, "Ship").pictures;
  const theirs = [
    { ...ours, name: "Picture 1", description: "Mine" },
    { ...ours, address: "M2", description: "Copy" },
  ];
  sheetNamed(book, "Ship").pictures = [...theirs, ours];
  const { excel, write, undo, pictures, notes } = await opened(book);
  excel.type("ShipName", "=Fury <*>");
  expect(await notes()).toEqual([STALE, STALE]);

  await write((open) => redraw(open, "Ship"));
  expect(pictures()).toEqual(["Ship: Mine", "Ship: Copy", "Ship: =Fury <*>", "Card: =Fury <*>"]);
  expect(await notes()).toEqual(["", ""]);

  excel.grid.sheetNamed("Ship").shift("row", 61, 2);
  await undo("Ship");
  expect(pictures()).toEqual(["Ship: Mine", "Ship: Copy", "Ship: Astronef", "Card: Astronef"]);
  expect(await notes()).toEqual([STALE, STALE]);
  const [mine, , restored] = excel.grid.sheetNamed("Ship").extras.pictures;
  expect(restored).toEqual({ ...ours, address: mine.address });
  expect(restored.address).not.toBe(ours.address);
});

test("if no picture can be placed, the ship is still loaded, and both the pane and the sheets say so", async () => {
  const { excel, writer, write, notes } = await opened(await drawn(), { apiMinor: 9 });
  await write((book) => replaceShip(book, "Ship", ORION));
  expect(await excel.value("ShipName")).toBe("Orion");
  expect(writer.state.formattingFailures).toEqual(["Ship", "Card"].map((sheet) => ({ sheet, what: "drawing" })));
  expect(await notes()).toEqual([STALE, STALE]);
});

test("a picture waits for a cell that the user has begun to edit meanwhile", async () => {
  let [isEditing, hasTyped] = [false, false];
  const onBatch = (batch) => {
    if (hasTyped || !JSON.stringify(batch).includes("Shapes")) return;
    isEditing = hasTyped = true;
    setTimeout(() => (isEditing = false), 500);
  };
  const { writer, write, notes } = await opened(undefined, { onBatch, isEditing: () => isEditing });
  await write((book) => buildShip(book, ASTRONEF, "add-in"));
  expect([hasTyped, writer.state.formattingFailures, await notes()]).toEqual([true, [], ["", ""]]);
});
