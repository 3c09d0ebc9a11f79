/** The journal, with the columns of a ship. */
import type { Book } from "../../../spreadsheet/book";
import { readRowsOf } from "../../../spreadsheet/journal/journal";
import { journalOf } from "../../../spreadsheet/journal/list";
import { JOURNAL_FIELDS } from "../rules/campaign/condition";

export const SHIPS_JOURNAL = journalOf(JOURNAL_FIELDS);

export const readShipRows = (book: Book) => readRowsOf(book, SHIPS_JOURNAL);
