import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { BOOK_CELLS } from "../../src/features/catalogue/entries";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { workbookFor } from "../../src/features/template/template";
import { cardRows, expectCard } from "../support/card";
import { GUNBOAT, shipWith } from "../support/clubGuns";
import { after } from "../support/copies";
import { withCells } from "../support/edits";
import { withAdditions, withShip } from "../support/journal";
import { lightened } from "../support/light";
import { throughLibreOffice, withWrongResults } from "./libreoffice";
import { openPreview } from "./preview";

test("in LibreOffice, the Card sheet has a club's weapons, whatever their names, and the rounds that are left", async () => {
  const names = ["*", "Maxim*", "Gun #2", "=1+1", "7", "~", ">0"];
  const parts = names.map((name, at) => ({ name, like: "Pneumatic cannon", effect: 10 + at, rounds: at }));
  const awkward = shipWith(
    names.map((name, at) => [name, at + 1]),
    { name: "Other", year: undefined },
    parts,
  );
  const inFleet = after(workbookFor(shipWith([], {}, parts), "plain", []), (now) => addToFleet(now, [awkward]));
  const book = workbookFor(GUNBOAT, "plain", []);
  const fired = { date: "1909-09-01", who: "Astronef", weapon: "hotchkiss gun ", rounds: -41, maximGuns: -5 };
  const played = withAdditions(withShip(book, GUNBOAT), [[JOURNAL, [fired]]]);
  const books = [book, withCells(inFleet, { CardShip: { value: "Other" } }), played];
  const theirs = await throughLibreOffice(books.map(withWrongResults));
  expectCard(theirs[0], GUNBOAT);
  expectCard(theirs[1], awkward);
  expect(cardRows(theirs[2]).map(([first]) => first)).toEqual(
    expect.arrayContaining(["Maxim bursts: 25*", "Hotchkiss gun, rounds: 49", "Small bomb, rounds: 4"]),
  );
  expect(cardRows(theirs[2]).join()).toMatch(/^(?!.*not counted).*Bristol Aeronauts, version 2/s);
});

test("a club's gun is fired in a fight, and loaded again in port", async () => {
  const preview = await openPreview({
    book: lightened(workbookFor(GUNBOAT, "add-in", []), ["Card", "Campaign", "Journal"]),
  });
  const { field, press, sees, go } = preview;
  await preview.paste("MaximGuns", { value: 2 });
  expectCard(await preview.now(), { ...GUNBOAT, maximGuns: 2 });
  await go("Play > Campaign");
  await press("Add to campaign");
  await sees("Hotchkiss gun, rounds");

  await go("Play > Ship combat");
  await sees("Five barrels.");
  await press("Start the roll");
  await field("Real dice").fill("6 6");
  await press("Use these");
  await sees("Hotchkiss gun, rounds -1");
  await press(/^Apply Astronef attacks/);
  await sees("Applied on");
  expectLine(await preview.now(), "Hotchkiss gun, rounds: 89 (2 to a box)");

  // The ship in play keeps its gun, though its design has lost that row.
  const where = `Parts[Name] ${BOOK_CELLS.parts.length + 1}`;
  await preview.paste(where, { value: "Renamed" });
  await go("Play > Campaign");
  await sees("not in the catalogue");
  await sees("Hotchkiss gun, rounds");
  await preview.paste(where, { value: "Hotchkiss gun" });
  await preview.lacks("not in the catalogue");

  await preview.unfold("In port");
  await field("Fill magazines").check();
  await press("Buy and load");
  await sees("The ship loads 1 round for the Hotchkiss gun.");
  expectLine(await preview.now(), "Hotchkiss gun, rounds: 90 (2 to a box)");
  expect(await preview.faults()).toEqual([]);
});

const expectLine = (book, line) => expect(cardRows(book).map(([first]) => first)).toContain(line);
