import { readFileSync } from "node:fs";
import { withDrawings } from "../../src/features/handouts/sheets/drawings";
import { SAMPLES } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { pngOf } from "../../src/hosts/png/node";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { Names } from "../../src/workbook/model/names";
import { valuesOf } from "../support/books";
import { convert } from "./libreoffice";
import { openPreview } from "./preview";

const picturesIn = ({ sheets }) =>
  sheets.flatMap(({ name, pictures = [] }) =>
    pictures.map(({ description }) => `${name}: ${description.split(",")[0]}`),
  );

test("LibreOffice finds each drawing up to date, and keeps it in a file that it saves", async () => {
  const designs = SAMPLES.map(({ design }) => design).filter(({ name }) => /Astronef|Nova|Stella/.test(name));
  const drawn = await Promise.all(designs.map((design) => withDrawings(workbookFor(design, "plain", []), pngOf)));
  for (const book of drawn) new Names(book).cell("DrawingCheck").value = "Not recalculated";
  const saved = convert(await Promise.all(drawn.map((book) => writeXlsx(book))));
  for (const [index, { name }] of designs.entries()) {
    const book = await readXlsx(saved[index], { looks: true });
    expect(["DrawingCheck", "CardDrawingCheck"].map(valuesOf(book))).toEqual(["", ""]);
    expect(picturesIn(book)).toEqual([`Ship: ${name}`, `Card: ${name}`]);
  }
});

test("the preview shows the drawing, and the pane redraws it for good", async () => {
  const preview = await openPreview();
  const { page } = preview;
  expect(picturesIn(await preview.now())).toEqual(["Ship: Astronef", "Card: Astronef"]);
  expect((await preview.cell("DrawingNote")).value).toBe("");

  await preview.paste("ShipName", { value: "Zaidie" });
  await preview.sees("Zaidie");
  expect((await preview.cell("DrawingNote")).value).toBe("The drawing is missing or out of date.");
  await preview.select("CardDrawingNote");
  // Below the cell that says it is out of date, so only the picture can differ.
  const seen = async () => {
    await page.waitForTimeout(500);
    return page.screenshot({ clip: { x: 380, y: 550, width: 500, height: 90 } });
  };
  const before = await seen();
  await preview.press("Redraw on the sheets");
  await preview.sees("Redrawn.");
  const after = await seen();
  expect(after.equals(before)).toBe(false);

  await preview.reload();
  expect((await seen()).equals(after)).toBe(true);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download", exact: true }).click(),
  ]);
  const book = await readXlsx(readFileSync(await download.path()), { looks: true });
  expect(picturesIn(book)).toEqual(["Ship: Zaidie", "Card: Zaidie"]);
  const png = Buffer.from(book.sheets[1].pictures[0].png, "base64");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1240, 324]);
});

test("a ship that the pane builds is drawn", async () => {
  const preview = await openPreview({ book: { sheets: [{ name: "Sheet1", cells: {} }], names: [] } });
  await preview.go("Design > New ship");
  await preview.press(/^Orion/);
  await preview.sees("On the sheet");
  expect(picturesIn(await preview.now())).toEqual(["Ship: Orion", "Card: Orion"]);
  expect((await preview.cell("CardDrawingNote")).value).toBe("");
});
