/** The ship that the Travel sheet judges. Its cells for her are inputs, linked to the first Ship sheet to begin with. */
import { NAME, type Field } from "../../../lib/fields/kinds";
import { AMOUNT, nameOf } from "../../../lib/rules/constants";
import { editOf, spotNamed, type Change, type Edit } from "../../../workbook/edits/change";
import { absolute, qualified } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { canCall } from "./travelSteps";

const test = (
  name: string,
  label: string,
  key: "supplyWeeks" | "enduranceWeeks" | "maxAcceleration",
  needs: string,
  has: string,
) => ({
  name,
  label,
  key,
  needs,
  input: shipNameOf(key),
  /** The Travel sheet's own cell for that input. */
  cell: `TravelShip${shipNameOf(key)}`,
  field: { label: has, kind: AMOUNT, optional: true } satisfies Field,
});

export const JOURNEY_TESTS = [
  test("SuppliesLast", "Supplies last", "supplyWeeks", "RoundTripWeeks", "Her supplies, weeks"),
  test("CoresLast", "Cores last", "enduranceWeeks", "RoundTripWeeks", "Her cores, weeks"),
  test("EnginesSuffice", "Engines suffice", "maxAcceleration", "TravelAcceleration", "Her engines, g"),
];

/** Whether her figure, in the cell `hers`, is enough. Her engines must also lift her from either end. */
export function isEnough({ key, needs }: (typeof JOURNEY_TESTS)[number], hers: string): string {
  if (key !== "maxAcceleration") return `${hers}>=${needs}`;
  const ends = ["TravelFrom", "TravelTo"].map((end) => canCall((step) => nameOf(end, step), hers));
  return `AND(${hers}>=${needs},${ends.join(",")})`;
}

export const TRAVEL_SHIP: Field = { label: "Ship", kind: NAME, optional: true };

/** Both give a blank if her sheet is deleted, so that the journey is still worked out. */
export const nameLink = (name: string) => `IFERROR(${name}&"","")`;
export const numberLink = (ok: string, figure: string) => `IFERROR(IF(${ok},N(${figure}),""),"")`;

const LINK = /^IFERROR\((.+&""|IF\(.+,N\(.+\),""\)),""\)$/;

/** A ship with a sheet is linked to it. Any other is written in as she stands. */
export function judgeOnTravel(book: Book, design: Design, sheet?: string, journey: Edit[] = []): Change {
  const names = new Names(book);
  const hers = (name: string) =>
    (({ sheet, address }) => qualified(sheet, absolute(address)))(spotNamed(names, name, sheet));
  const select = spotNamed(names, "TravelShipName");
  return {
    title: `putting ${shipName(design)} on the Travel sheet`,
    edits: [
      ...journey,
      editOf(select, sheet ? { formula: nameLink(hers("ShipName")) } : { value: shipName(design) }),
      ...JOURNEY_TESTS.map(({ cell, key, input }) =>
        editOf(
          spotNamed(names, cell),
          sheet ? { formula: numberLink(hers("ShipOK"), hers(input)) } : { value: design[key] },
        ),
      ),
    ],
    replacesOurs:
      journey.every((spot) => !cellAt(book, spot)?.formula) &&
      ["TravelShipName", ...JOURNEY_TESTS.map(({ cell }) => cell)].every((name) =>
        LINK.test(names.cell(name)?.formula ?? nameLink("A1")),
      ),
    select,
  };
}
