/** A new hull, make or part would give away the secret ship that it was made for. */
import { attempt } from "../../../lib/attempt";
import { tidy } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import type { Book } from "../../../workbook/model/book";
import { inBook } from "../../catalogue/rowChecks";
import { CATALOGUE_FIELDS, catalogueOf, rowsIn, TABLE_KEYS, type Catalogue, type TableKey } from "../../catalogue/rows";
import { namesUsed } from "../../ship/rules/catalogued";
import { shipName } from "../../ship/rules/record";
import { readInputs, shipSheets } from "../../ship/sheets/readDesign";
import { readFleet } from "./fleet";
import type { Secrets } from "./secrets";

/** By the catalogue's Table, the names that only secret ships use. */
export function secretItems(book: Book, { ships, covers }: Secrets) {
  const designs =
    ships.length === 0
      ? []
      : [
          ...shipSheets(book).flatMap((sheet) => attempt(() => readInputs(book, sheet)).value ?? []),
          ...(attempt(() => readFleet(book)).value?.ships.map(({ design }) => design) ?? []),
        ];
  const usedBy = (secrets: boolean) => designs.filter((each) => covers(shipName(each)) === secrets).map(namesUsed);
  const [secret, open] = [usedBy(true), usedBy(false)];
  return mapValues(CATALOGUE_FIELDS, (_, table) => {
    const known = new Set(open.flatMap((used) => used[table].map(tidy)));
    return secret.flatMap((used) => used[table]).filter((name) => !inBook(table, name) && !known.has(tidy(name)));
  });
}

/** The catalogue without those rows, and the names of the ones that it had. */
export function publicCatalogue(book: Book, catalogue: Catalogue | undefined, secrets: Secrets) {
  const items = secretItems(book, secrets);
  const rowsOf = (table: TableKey, isSecret: boolean) =>
    rowsIn(catalogue, table).filter((row) => items[table].some((name) => tidy(name) === tidy(row.name)) === isSecret);
  return {
    catalogue: catalogueOf((table) => rowsOf(table, false)),
    secretRows: TABLE_KEYS.flatMap((table) => rowsOf(table, true)).map(({ name }) => name),
  };
}
