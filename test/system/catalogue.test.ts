/** A club's rows, in LibreOffice and in the pane. */
import fc from "fast-check";
import { rulesOf } from "../../src/features/catalogue/constants";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { designToJson } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { readCatalogue } from "../../src/features/ship/sheets/clubRules";
import {
  anotherShip,
  designEntries,
  filledTemplate,
  template,
  withCatalogue,
} from "../../src/features/template/template";
import { departures } from "../support/books";
import { anyCatalogue, anyShipUnder, CLUB_SHIP, ROWS } from "../support/catalogues";
import { expectFleetRight } from "../support/fleet";
import { modelOf } from "../support/model";
import { withChange } from "../support/writer";
import { throughLibreOffice, withWrongResults } from "./libreoffice";
import { openPreview } from "./preview";

test("LibreOffice agrees with the rules on 6 random catalogues, each with 10 ships on sheets and in the Fleet", async () => {
  const clubs = fc
    .sample(anyCatalogue, { numRuns: 6, seed: 1994 })
    .map((catalogue, seed) =>
      fc.sample(anyShipUnder(catalogue), { numRuns: 10, seed }).map((ship, at) => ({ ...ship, name: `Ours ${at}` })),
    );
  const sheetOf = (at) => (at ? `Ship ${at}` : "Ship");
  const books = clubs.map(([first, ...others]) => {
    const own = filledTemplate("plain", designEntries(first), withCatalogue(template([]), first));
    const all = [
      withChange(own, addToFleet(own, [first, ...others])),
      ...others.slice(0, 3).map((ship, at) => anotherShip(ship, "plain", sheetOf(at + 1))),
    ];
    return withWrongResults({ sheets: all.flatMap(({ sheets }) => sheets), names: all.flatMap(({ names }) => names) });
  });
  (await throughLibreOffice(books)).forEach((book, index) => {
    const ships = clubs[index];
    expect(ships.slice(0, 4).flatMap((ship, at) => departures(book, ship, sheetOf(at)))).toEqual([]);
    expect(expectFleetRight(book, rulesOf(ships[0]))).toBe(17);
  });
});

test("a make is typed and picked, a one-off is kept, and an import asks about its rows", async () => {
  const preview = await openPreview();
  const price = async () => (await preview.cell("TotalCost")).value;
  for (const [column, text] of Object.entries({ Name: "Vickers", Like: "Rolls Royce", Base: "900" }))
    await preview.type(`Makes[${column}] 5`, text);
  await preview.paste("EngineMake", { value: "Vickers" });
  const cheap = { name: "Vickers", like: "Rolls Royce", base: 900 };
  const typed = { ...ASTRONEF, engineMake: "Vickers", catalogue: { hulls: [], makes: [cheap], parts: [] } };
  expect(await price()).toBeCloseTo(modelOf(typed).totalCost, 4);

  for (const [key, value] of Object.entries({ Name: "Piano", Volume: 3, Mass: 0.3, Cost: 90 }))
    await preview.paste(`Extra1${key}`, { value });
  const withPiano = await price();
  await preview.go("Design > Ship");
  await preview.unfold("Add to catalogue");
  await preview.press("Add Piano to catalogue");
  await preview.sees("This ship has no one-off");
  expect([await price(), readCatalogue(await preview.now()).parts]).toEqual([
    withPiano,
    [{ name: "Piano", volume: 3, mass: 0.3, cost: 90 }],
  ]);

  await preview.go("Design > Share");
  await preview.unfold("Import a design");
  await preview.field("Paste a design file or a link").fill(designToJson(CLUB_SHIP));
  await preview.sees("This ship needs 3 rows");
  const shown = (ship) => `the ship costs £${Math.round(modelOf(ship).totalCost).toLocaleString("en-GB")}`;
  await preview.sees(`Keep this workbook's: ${shown({ ...CLUB_SHIP, catalogue: { ...ROWS, makes: [cheap] } })}`);
  await preview.panel.getByRole("radio", { name: `for every ship here: ${shown(CLUB_SHIP)}` }).check();
  expect(await preview.faults()).toEqual([]);
  await preview.press("Add 3 rows and replace");
  await preview.sees("The catalogue has 3 new rows.");
  expect(await price()).toBeCloseTo(modelOf(CLUB_SHIP).totalCost, 4);
  await preview.undo("putting Silver Swan on Ship");
  expect([await price(), readCatalogue(await preview.now()).makes]).toEqual([withPiano, [cheap]]);
});

test("any changed figure of one of the book's rows is a house rule that can be put back, but a note is not", async () => {
  const preview = await openPreview();
  await preview.paste("Hulls[Note] 1", { value: "Ask Tom." });
  await preview.paste("Hulls[Price] 1", { value: 900 });
  await preview.sees("under 1 house rule");
  await preview.unfold("House rules");
  await preview.sees('has Price 900, Note "Ask Tom.", in place of Price blank');
  await preview.press("Put back the book's value for cigar");
  await preview.sees("under the book's rules");
  await preview.sees("£177,082");
  expect((await preview.cell("Hulls[Note] 1")).value).toBe("Ask Tom.");
  await preview.go("Tools > Audit");
  await preview.press(/^Audit$/);
  await preview.sees("Clean");
  await preview.lacks("House rule.");
});
