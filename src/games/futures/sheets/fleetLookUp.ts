/** Formulas that find a ship in the Fleet by her name and her inputs by their headings, so that it may be sorted. */
import { literal } from "../../../spreadsheet/formula/syntax";
import { columnsOf } from "../../../spreadsheet/layout/columns";
import { FLEET } from "./fleetTable";

const HEADINGS = new Map(columnsOf(FLEET).map(({ key, heading }) => [key, heading]));

const columnOf = (key: string) => `MATCH(${literal(HEADINGS.get(key) ?? key)},INDEX(${FLEET.name},1,0),0)`;

/** `row` counts from the headings. */
export const inFleet = (row: string, key: string) => `INDEX(${FLEET.name},${row},${columnOf(key)})`;

// MATCH would take a ? or a * in her name for any letter.
const areHers = (name: string) => `(${inFleet("0", "name")}&""=${name}&"")`;

export const namesakesInFleet = (name: string) => `SUMPRODUCT(${areHers(name)}*1)`;

/** Her row, if she has just one. */
export const rowInFleet = (name: string) =>
  `SUMPRODUCT(${areHers(name)}*ROW(${inFleet("0", "name")}))-ROW(INDEX(${FLEET.name},1,1))+1`;
