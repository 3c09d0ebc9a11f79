/** The ship that the Travel sheet checks. Its cells are inputs, initially linked to the first Ship sheet. */
import { NAME, type Field } from "../../../lib/fields/kinds";
import { AMOUNT } from "../../../lib/rules/constants";
import { editOf, spotNamed, type Change, type Edit } from "../../../workbook/edits/change";
import { absolute, qualified } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { stepCell } from "./scope";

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
  test("SuppliesLast", "Supplies last", "supplyWeeks", "RoundTripWeeks", "Supplies, weeks"),
  test("CoresLast", "Cores last", "enduranceWeeks", "RoundTripWeeks", "Cores, weeks"),
  test("EnginesSuffice", "Engines suffice", "maxAcceleration", "JourneyG", "Engines, g"),
];

/** Whether the ship's value, in `shipCell`, is enough. The engines must also be able to leave both ends. */
export function isEnough({ key, needs }: (typeof JOURNEY_TESTS)[number], shipCell: string): string {
  if (key !== "maxAcceleration") return `${shipCell}>=${needs}`;
  const cells: Record<string, string> = { Place: "HardEnd", Needs: "HardNeeds", Thrust: shipCell };
  return `AND(${shipCell}>=${needs},${stepCell("canCall", (name) => cells[name]).formula})`;
}

export const TRAVEL_SHIP: Field = { label: "Ship", kind: NAME, optional: true };

/** Both give a blank if the ship's sheet is deleted, so that the journey is still worked out. */
export const nameLink = (name: string) => `IFERROR(${name}&"","")`;
export const numberLink = (ok: string, cell: string) => `IFERROR(IF(${ok},N(${cell}),""),"")`;

const LINK = /^IFERROR\((.+&""|IF\(.+,N\(.+\),""\)),""\)$/;

/** A ship with a sheet is linked to it. For any other, the current values are copied in. */
export function showOnTravelSheet(book: Book, design: Design, sheet?: string, journey: Edit[] = []): Change {
  const names = new Names(book);
  const shipCell = (name: string) =>
    (({ sheet, address }) => qualified(sheet, absolute(address)))(spotNamed(names, name, sheet));
  const select = spotNamed(names, "TravelShipName");
  return {
    title: `putting ${shipName(design)} on the Travel sheet`,
    edits: [
      ...journey,
      editOf(select, sheet ? { formula: nameLink(shipCell("ShipName")) } : { value: shipName(design) }),
      ...JOURNEY_TESTS.map(({ cell, key, input }) =>
        editOf(
          spotNamed(names, cell),
          sheet ? { formula: numberLink(shipCell("ShipOK"), shipCell(input)) } : { value: design[key] },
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
