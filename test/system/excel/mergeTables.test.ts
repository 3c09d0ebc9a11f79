import { compare } from "../../../src/features/compare/compare";
import { contentsOf } from "../../../src/features/compare/contents";
import { byId, merge } from "../../../src/features/compare/merge";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { SAMPLES } from "../../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import { templateFor, workbookFor } from "../../../src/features/template/template";
import { FLYERS } from "../../../src/games/ether/sheets/duel";
import { upTo } from "../../../src/lib/maths/numbers";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { after, contentsIn } from "../../support/copies";
import { openExcel } from "../../support/excel";
import { openWriter, unlike, YES } from "../../support/writer";

test("a merge inserts rows for a Table with another below it, lengthens the Fleet and its extras, and takes one Undo", async () => {
  const start = workbookFor(SAMPLES[0].design, "plain", [GAMES_BY_FOLDER.ether]);
  const flyers = (book) => new ListInBook(book, FLYERS);
  const model = flyers(start).read(flyers(start).rows[0]);
  // They differ enough not to pass for one another, renamed.
  const gnats = upTo(10).map((at) => ({
    ...model,
    name: `Gnat ${at}`,
    crew: 3 + at,
    hullBoxes: 4 + at,
    etherSpeed: 1 + at,
    pilotSkill: at < 5 ? 1 : 2,
    armour: at < 5 ? 0 : 1,
  }));
  const mine = after(start, (book) => flyers(book).add(gnats.slice(0, 5)));
  const theirs = await contentsIn(
    after(
      start,
      (book) => flyers(book).add(gnats.slice(5)),
      (book) => addToFleet(book, [{ ...SAMPLES[6].design, name: "Tern" }]),
    ),
  );
  expect(flyers(mine).roomFor(5)).not.toEqual([]);
  const excel = await openExcel(mine);
  const { writer, undo } = await openWriter();
  const comparing = (book) => compare(contentsOf({ book, template: templateFor(book) }), theirs);
  const before = await excel.now();
  const ids = [...byId(comparing(before))].flatMap(([id, { kind }]) => (kind === "added" ? id : []));
  expect(ids).toHaveLength(6);

  await merge((decide, reading) => writer.writeAfresh(decide, reading, YES), comparing, ids);
  expect(comparing(await excel.now()).lines.map(({ kind, label }) => [kind, label])).toEqual(
    gnats.slice(0, 5).map(({ name }) => ["removed", name]),
  );
  await undo();
  expect([writer.state.undos, unlike(await excel.now(), before)]).toEqual([[], []]);
});
