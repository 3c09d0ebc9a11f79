import {
  EXAMPLE_FLYERS,
  EXAMPLE_GUNS,
  FLYER_FIELDS,
  GUN_FIELDS,
  muster,
  type DuelSetup,
} from "../../rules/ether/forces";
import type { Book } from "../book";
import { readSetup } from "./combat";
import { list, readList } from "./list";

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
  return { flyers: muster(readList(book, FLYERS), readList(book, GUNS)), ...readSetup(book) };
}
