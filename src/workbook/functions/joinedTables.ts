/** A Table as it reaches a function: a row of `HouseRules` for each column, which holds that column's cells as one text. */
import { InputError } from "../../lib/fields/kinds";

export const BETWEEN_CELLS = "¦";
/** In place of a column that could not be joined. An error in the range would stop every call. */
export const NOT_JOINED = "#";
/** `Makes[Base]` */
export const JOINED_KEY = /^(\w+)\[(.+)\]$/;

/** By heading. */
export type JoinedTable = Record<string, unknown>;
