/** The pack command. */
import { NO_SECRETS, readSecrets } from "../../features/fleet/sheets/secrets";
import { FoundShip, shipCalled, Wanted } from "../../features/handouts/sheets/handout";
import { PACK_PARTS, partsOffered, tablePack, usualShips } from "../../features/pack/pack";
import { shipName } from "../../features/ship/rules/record";
import { accept, InputError, oneOf, tidy } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import { keysOf } from "../../lib/records";
import { Book } from "../../workbook/model/book";
import { isOlder } from "../../workbook/model/identity";
import { checkIsCalled, loadWithBook } from "./files";

export interface PackOptions {
  ship?: string[];
  parts?: string;
  referee?: boolean;
}

export async function packOf(given: string, { ship: names = [], parts: list, referee }: PackOptions) {
  const kind = oneOf(keysOf(PACK_PARTS));
  const wanted = list?.split(",").map((each) => accept("Each of --parts", kind, each));
  const packed = (ships: Wanted[], book?: Book) =>
    tablePack({ book, ships, parts: wanted ?? partsOffered(book), forReferee: referee });
  const asked = (ship: FoundShip, { covers } = NO_SECRETS): Wanted => {
    const name = shipName(ship.design);
    if (!referee && (covers(name) || isMarked(ship.design.secret)))
      throw new InputError(`${name} is marked Secret. Add --referee to print it.`);
    return { name, read: () => ship };
  };
  const ofBook = async (file: Book) => {
    // An older workbook keeps its itinerary and its people in other places.
    const book = isOlder(file) ? (await (await import("./convert")).upgraded(file)).book : file;
    const distinct = [...new Map(names.map((name) => [tidy(name), name])).values()];
    const ships = distinct.map((name) => asked(shipCalled(book, name), readSecrets(book)));
    return packed(ships.length > 0 ? ships : usualShips(book), book);
  };
  const { design, more } = await loadWithBook(given, ofBook, names[0]);
  if (more) return more;
  for (const name of names) checkIsCalled(given, design, name);
  return packed([asked({ design })]);
}
