import { answersTo } from "../../../features/campaign/rules/roster";
import { SPACE_1889 } from "../../../features/campaign/rules/wounds";
import { VESSELS_ABOUT } from "../../../features/campaign/sheets/vesselColumns";
import { VESSEL_FIELDS, VesselGame, fitToFight } from "../../../features/campaign/sheets/vessels";
import { tidy } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { editOf, spotsNamed } from "../../../workbook/edits/change";
import { listsSheet } from "../../../workbook/layout/lists";
import { list } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { checkNoStrays, readList } from "../../../workbook/lists/readList";
import { Spot } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { tryRead, type OnBadCell } from "../../../workbook/model/readCells";
import { CONSTANTS } from "../rules/constants";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, FLYER_FIELDS, GUN_FIELDS, armFlyers, type DuelSetup } from "../rules/forces";
import { ITEMS, gunItem, hasNoCrew } from "../rules/lasting";
import { ETHER_PORTS } from "../rules/tables";
import { FLYER_COLUMNS, GUN_COLUMNS } from "./damageColumns";
import { PILOT_COLUMNS, PILOT_FIELDS, pilotSkillOn } from "./pilots";

export const FLYERS = list({
  name: "Flyers",
  formerName: "FlyerTable",
  title: "Flyers",
  about: `Give a flyer a side to put it in the next duel. A Pilot from the Campaign sheet flies it with their own skill, in place of Pilot skill. The examples are house defaults: take real values from Sky Galleons of Mars. ${VESSELS_ABOUT}`,
  fields: { ...FLYER_FIELDS, ...PILOT_FIELDS, ...VESSEL_FIELDS },
  worked: { results: PILOT_COLUMNS.results, workings: [...FLYER_COLUMNS, ...PILOT_COLUMNS.workings] },
  order: ["name", "side", "etherSpeed", "pilotSkill", "pilot", "skillInUse"],
  examples: EXAMPLE_FLYERS,
  rows: 8,
});

export const GUNS = list({
  name: "Guns",
  formerName: "GunTable",
  title: "Guns",
  about:
    "A row for each gun, with ranges in hexes. It pierces armour no greater than its penetration. The examples are house defaults.",
  fields: GUN_FIELDS,
  worked: { results: [], workings: GUN_COLUMNS },
  examples: EXAMPLE_GUNS,
  rows: 20,
});

function readFlyers(book: Book, mark?: OnBadCell) {
  const table = new ListInBook(book, FLYERS);
  checkNoStrays(table);
  const read = (row: number) => {
    const { pilot: _, ...flyer } = table.read(row);
    return { ...flyer, pilotSkill: pilotSkillOn(book, table, row) };
  };
  return table.filledRows.flatMap((row) => tryRead(() => read(row), mark) ?? []);
}

export const FLYER_GAME: VesselGame = {
  game: SPACE_1889,
  noun: "flyer",
  list: FLYERS,
  places: ["Earth", ...keysOf(ETHER_PORTS.rows).filter((port) => port !== "Earth")],
  itemsOf(book, name) {
    const guns = readList(book, GUNS, () => {}).filter(({ flyer }) => tidy(flyer) === tidy(name));
    return [...Object.values(ITEMS), ...new Set(guns.map((gun) => gunItem(guns, gun)))];
  },
  renaming(book, entry, value) {
    const [flyers, guns] = [new ListInBook(book, FLYERS), new ListInBook(book, GUNS)];
    const nameAt = (spot: Spot) => tidy(String(cellAt(book, spot)?.value ?? ""));
    // Another flyer may have taken the old name.
    const taken = new Set(flyers.filledRows.map((row) => nameAt(flyers.spotOf(row, "name"))));
    return [
      ...guns.filledRows.map((row) => guns.spotOf(row, "flyer")),
      ...spotsNamed(new Names(book), ["FlyerAName", "FlyerBName"]),
    ]
      .filter((spot) => !cellAt(book, spot)?.formula && !taken.has(nameAt(spot)) && answersTo(entry, nameAt(spot)))
      .map((spot) => editOf(spot, { value }));
  },
};

export function readDuelSetup(book: Book, mark?: OnBadCell): DuelSetup {
  const flyers = readFlyers(book, mark);
  const known = new Set(flyers.map(({ name }) => tidy(name)));
  const guns = readList(book, GUNS, mark, ({ flyer, close, long }) =>
    known.has(tidy(flyer))
      ? long < close && ["long", "is shorter than the gun's close range"]
      : [
          "flyer",
          `is ${quoted(flyer)}, which has no valid row in the table of flyers. If that flyer was renamed, see Damage and repairs, or retype this`,
        ],
  );
  const sided = flyers.filter(({ side }) => side !== "Ashore");
  const fit = fitToFight(
    book,
    FLYER_GAME,
    sided,
    mark,
    ({ given, damage }) => hasNoCrew(given.crew, damage) && "has no crew",
  );
  const ready = flyers.map(
    (flyer) => fit.find(({ name }) => name === flyer.name) ?? { ...flyer, side: "Ashore" as const },
  );
  return { flyers: armFlyers(ready, guns), houseRules: readHouseRules(book, CONSTANTS) };
}

export const duelSheet = () =>
  listsSheet("Duel", "Ether Duel", "Space: 1889", [16, 16, 13, 14, 14, 10, 12, 9, 8, 9, 8, 9], [FLYERS, GUNS]);
