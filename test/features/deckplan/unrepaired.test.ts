import { writeFileSync } from "node:fs";
import { sourceAt } from "../../../src/features/campaign/rules/applied";
import { rowsForEvents } from "../../../src/features/campaign/sheets/campaignEdits";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { hitsOn } from "../../../src/features/deckplan/rules/hits";
import { strikesIn } from "../../../src/features/encounters/rules/strikes";
import { handoutOf } from "../../../src/features/handouts/sheets/handout";
import { tablePack, usualShips } from "../../../src/features/pack/pack";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { astrowright, scratchFolder } from "../../support/cli";
import { withShip, withWritten } from "../../support/journal";
import { calculate, played } from "../../support/voyage";

const at = scratchFolder();

const STARTED = withShip(workbookFor(ASTRONEF, "plain", []), ASTRONEF);

const meteor = (die, values = {}) => played(calculate("A meteor", values).task, Array(6).fill(die));
const [HARMLESS, FIRST, SECOND, AT_ENGINES] = [meteor(1), meteor(4), meteor(5), meteor(6, { first: "machinery" })];

/** As the Apply button does it. */
function applied(book, session, more = {}) {
  const source = sourceAt({ name: "VoyageLog1", session }, session.entries.length - 1);
  const [[, rows]] = rowsForEvents(book, session.state.results[0].events, 0).additions;
  return withWritten(book, [[JOURNAL, rows.map((row) => ({ ...row, source, ...more }))]]);
}

const typed = (book, row) => withWritten(book, [[JOURNAL, [{ date: "1909-09-01", who: "Astronef", ...row }]]]);
const marked = (book) => hitsOn(ASTRONEF, handoutOf(book, { sheet: "Ship", design: ASTRONEF }).strikes);
const underWay = (...sessions) => hitsOn(ASTRONEF, sessions.flatMap(strikesIn));

const HOLED = applied(applied(STARTED, FIRST), SECOND);

test("an applied meteor is marked where the log had it, in the pack too", () => {
  expect(underWay(FIRST)).not.toEqual(underWay(SECOND));
  expect(marked(HOLED)).toEqual(underWay(FIRST, SECOND));
  const marks = (book) =>
    tablePack({ book, ships: usualShips(book), parts: ["plans"] }).html.split('data-part="hit"').length - 1;
  expect([STARTED, HOLED].map(marks)).toEqual([0, 2]);
});

test("the command marks them on a workbook's ship", async () => {
  writeFileSync(at("holed.xlsx"), await writeXlsx(HOLED));
  expect((await astrowright("deckplan", at("holed.xlsx"))).out.match(/data-part="hit"/g)).toHaveLength(2);
});

test("repairs take the oldest hole first, and later damage does not bring it back", () => {
  const once = typed(HOLED, { hullDamage: -1 });
  expect(marked(once)).toEqual(underWay(SECOND));
  expect(marked(typed(typed(once, { hullDamage: -1 }), { hullDamage: 3 }))).toEqual([]);
});

test("a hit on the engines stays until they run again", () => {
  const patched = typed(applied(STARTED, AT_ENGINES), { hullDamage: -1 });
  expect(marked(patched)).toEqual(underWay(AT_ENGINES));
  expect(marked(typed(patched, { pairsLost: -1 }))).toEqual([]);
});

test("a meteor that did no harm, or whose row is secret, is not marked", () =>
  expect(marked(applied(applied(STARTED, HARMLESS), FIRST, { secret: true }))).toEqual([]));
