import type { Book } from "../../../spreadsheet/book";
import { listsSheet } from "../../../spreadsheet/layout/lists";
import { list, readList } from "../../../spreadsheet/list";
import { readHouseRules } from "../../../spreadsheet/ours";
import { FIGURES } from "../rules/figures";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, FLYER_FIELDS, GUN_FIELDS, muster, type DuelSetup } from "../rules/forces";

export const FLYERS = list({
  name: "FlyerTable",
  title: "Flyers",
  about:
    "Give a flyer a side to put her in the next duel. The examples are house defaults: take real figures from Sky Galleons of Mars.",
  fields: FLYER_FIELDS,
  examples: EXAMPLE_FLYERS,
  rows: 8,
});

export const GUNS = list({
  name: "GunTable",
  title: "Guns",
  about:
    "A row for each gun, with ranges in hexes. It pierces armour no greater than its penetration. The examples are house defaults.",
  fields: GUN_FIELDS,
  examples: EXAMPLE_GUNS,
  rows: 20,
});

export function readDuelSetup(book: Book): DuelSetup {
  return { flyers: muster(readList(book, FLYERS), readList(book, GUNS)), houseRules: readHouseRules(book, FIGURES) };
}

export const duelSheet = () =>
  listsSheet("Duel", "Ether Duel", "Space: 1889", [16, 16, 13, 14, 11, 9, 11, 9, 8, 9], [FLYERS, GUNS]);
