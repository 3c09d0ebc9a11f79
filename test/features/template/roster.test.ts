import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { addGame } from "../../../src/features/template/addGame";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { planUpgrade, writesOf } from "../../../src/features/template/upgrade/upgrade";
import { ETHER_FLYERS } from "../../../src/games/ether/ruleSet";
import { FLYERS, readDuelSetup } from "../../../src/games/ether/sheets/duel";
import { PILOTS } from "../../../src/games/ether/sheets/pilots";
import { BACKGROUNDS, readCharacters } from "../../../src/games/prism/sheets/backgrounds";
import { applyExperiments } from "../../../src/games/prism/sheets/experiments";
import { readLedger } from "../../../src/games/prism/sheets/ledger";
import { INVENTIONS, INVENTOR_SKILLS } from "../../../src/games/prism/sheets/ledgerLists";
import { FIGHTERS, readFightSetup } from "../../../src/games/skirmish/sheets";
import { checksumOf } from "../../../src/lib/maths/checksum";
import { mapValues } from "../../../src/lib/records";
import { applied } from "../../../src/workbook/edits/applied";
import { sheetNamed } from "../../../src/workbook/model/book";
import { valuesOf } from "../../support/books";
import { withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { inList } from "../../support/fleet";
import { calculated, withAdditions } from "../../support/journal";
import { inMemory, openWriter } from "../../support/writer";

const typing = (book, cells) =>
  withCells(
    book,
    mapValues(cells, (value) => ({ value })),
  );
const namesIn = (book) => readCampaign(book).crew.map(({ name }) => name);

test("a game brings its example people, except one whose name is taken, and Undo takes them away", async () => {
  const book = withAdditions(workbookFor(ASTRONEF, "plain", []), [[PEOPLE, [{ name: "Jules", names: "Verne" }]]]);
  const { write, undo } = await openWriter(inMemory(book));
  await addGame(write, book, { needs: "Combatants" });
  expect(namesIn(book)).toEqual(["Jules", "McCoy", "Martian", "Lizard-man"]);
  expect(() => readFightSetup(book)).toThrow(inList(book, FIGHTERS, 0, "strength"));
  await undo();
  expect(namesIn(book)).toEqual(["Jules"]);
});

describe("a flyer's pilot", () => {
  const pilots = [{ name: "Zaidie", names: "Z*", skill: 7 }, { name: "Tom" }];
  const BOOK = withAdditions(workbookFor(ASTRONEF, "plain", [ETHER_FLYERS]), [[PILOTS, pilots]]);
  const kestrel = (key) => inList(BOOK, FLYERS, 0, key);

  test("flies with the Roster's skill, under any of their names", () => {
    const book = calculated(typing(BOOK, { [kestrel("pilot")]: " z*" }));
    // Ether Speed 2.6, skill 7 and Reliability 2.
    expect(valuesOf(book)("FlyerAAgility")).toBeCloseTo(11.6);
    expect(readDuelSetup(book).flyers.map(({ pilotSkill }) => pilotSkill)).toEqual([7, 3]);
  });

  test.each([
    ["pilot", "Zed", "Not on the Roster", "nobody on the Campaign sheet"],
    ["pilot", "Tom", "No skill", inList(BOOK, PILOTS, 1, "skill")],
    ["pilotSkill", undefined, "No pilot", "name a Pilot"],
  ])("is flagged if %s is %j", (key, value, flag, why) => {
    const book = calculated(typing(BOOK, { [kestrel(key)]: value }));
    expect([kestrel("skillInUse"), "EtherOK"].map(valuesOf(book))).toEqual([flag, false]);
    expect(() => readDuelSetup(book)).toThrow(why);
  });
});

describe("the four lists of format 2", () => {
  let before, book, effects;
  beforeAll(async () => {
    const saved = await savedWorkbook("lived-in-plain", { format: 2 });
    const at = (list, row, key) => inList(saved, list, row, key);
    before = typing(saved, {
      [at(FIGHTERS, 2, "name")]: "zaidie",
      [at(FIGHTERS, 2, "gunnery")]: 5,
      [at(BACKGROUNDS, 0, "name")]: "Ada",
      [at(BACKGROUNDS, 0, "wealth")]: 10,
      [at(BACKGROUNDS, 1, "name")]: "Pauper",
      [at(BACKGROUNDS, 2, "name")]: "ADA",
      [at(BACKGROUNDS, 2, "wealth")]: 15,
      [at(JOURNAL, 8, "date")]: "1909-09-10",
      [at(JOURNAL, 8, "who")]: "Ada",
      [at(JOURNAL, 8, "source")]: `Experiments, ${checksumOf(["dynamo", "ada"])}`,
    });
    const upgrade = planUpgrade(await openWorkbook(before));
    [book, effects] = [applied(before, writesOf(upgrade)), upgrade.effects];
  });

  test("become one, with a row for each name and all of each person's attributes", () => {
    expect(namesIn(book).sort()).toEqual([
      "Ada",
      "Lizard-man",
      "Martian",
      "McCoy",
      "Murgatroyd",
      "Otto Stark",
      "Pauper",
      "Zaidie",
    ]);
    const [was, is] = [before, book].map((each) => readFightSetup(each).combatants);
    expect(is).toEqual(was.with(2, { ...was[2], name: "Zaidie", gunnery: 5 }));
    expect(readCharacters(book)).toMatchObject([{ name: "Ada", wealth: 10 }, { name: "Pauper" }]);
    expect(["InventorName", "InventorSkill", "TotalRoyalties"].map(valuesOf(book))).toEqual(["Otto Stark", 12, 10]);
    expect([sheetNamed(book, "Backgrounds"), effects.results, audit(book).filter(isFault)]).toEqual([
      undefined,
      [],
      [],
    ]);
  });

  test("keep a second row of one name on the Kept sheet", () =>
    expect(effects.kept.filter((cell) => cell.startsWith("Backgrounds"))).toEqual([
      "Backgrounds!A8",
      "Backgrounds!D8",
    ]));

  test("keep experiments applied, whatever is renamed afterwards", () => {
    const ada = namesIn(book).indexOf("Ada");
    const renamed = typing(book, {
      [inList(book, INVENTIONS, 1, "name")]: "Motor",
      [inList(book, INVENTOR_SKILLS, ada, "name")]: "Ada Voss",
    });
    const work = readLedger(renamed).works[1];
    expect(work).toMatchObject({ name: "Motor", inventor: { name: "Ada Voss" } });
    expect(() => applyExperiments(renamed, work.row, work)).toThrow("applied already");
  });
});
