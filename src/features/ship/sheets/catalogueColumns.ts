/** How any formula finds a row of the catalogue, and its figures. */
import { keysOf } from "../../../lib/records";
import { CATALOGUE_FIELDS, type TableKey } from "../../catalogue/rows";

/** The figures that other sheets read for any row. */
export const RESOLVED: Record<TableKey, string[]> = {
  hulls: keysOf(CATALOGUE_FIELDS.hulls).slice(2, -1),
  makes: keysOf(CATALOGUE_FIELDS.makes).slice(2, -1),
  parts: ["volume", "mass", "cost", "year", "berths", "crew", "navigation", "hull"],
};

/** The column that has a row's figure, or else that of the row which it is like. */
export const itsHeading = (heading: string) => `Its ${heading.toLowerCase()}`;

/** A formula for the row that has a name and no fault, or #N/A. MATCH alone would take a ? or a * for any letter. */
export const rowCalled = (table: string, name: string) => `SUMPRODUCT(MATCH(TRUE,${table}[Usable]=TRIM(${name}),0))`;
