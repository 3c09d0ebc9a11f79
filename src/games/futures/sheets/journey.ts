/** The one journey on the Travel sheet. */
import { ANGLE_IN_DEGREES, TEXT, type Field, type Option } from "../../../core/kinds";
import { mapValues } from "../../../core/records";
import type { Book } from "../../../spreadsheet/book";
import { entriesEdits, spotNamed, spotsNamed, type Change } from "../../../spreadsheet/changes/change";
import { Names } from "../../../spreadsheet/names";
import { hasTemplate, NoTemplateError } from "../../../spreadsheet/ours";
import { readNamed } from "../../../spreadsheet/readCells";
import { ACCELERATION } from "../rules/ship/design";
import { ALIGNMENT, degreesOf, PLACE, type Route } from "../rules/travel/journey";

export const JOURNEY_FIELDS = {
  TravelFrom: { label: "From", kind: PLACE },
  TravelTo: { label: "To", kind: PLACE },
  TravelAcceleration: { label: "Average acceleration, g", kind: ACCELERATION, unit: "g" },
  TravelAlignment: { label: "Alignment", kind: ALIGNMENT, blank: "conjunction", orNumber: ANGLE_IN_DEGREES },
  TravelDate: { label: "Campaign date", kind: TEXT, optional: true },
} as const satisfies Record<string, Field>;

export interface SheetJourney extends Route {
  date?: string;
}

/** Undefined if the workbook has no Travel sheet. */
export function readJourney(book: Book): SheetJourney | undefined {
  const names = new Names(book);
  if (!hasTemplate(book) || !names.target("TravelFrom")) return undefined;
  const typed = mapValues(JOURNEY_FIELDS, (field, name): Option | undefined => readNamed(names, name, field));
  return {
    from: typed.TravelFrom,
    to: typed.TravelTo,
    acceleration: typed.TravelAcceleration,
    degrees: degreesOf(typed.TravelAlignment as Parameters<typeof degreesOf>[0]),
    date: typed.TravelDate,
  } as SheetJourney;
}

export function enterJourney(book: Book, { from, to, acceleration, degrees, date }: SheetJourney): Change {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  const entries = {
    TravelFrom: from,
    TravelTo: to,
    TravelAcceleration: acceleration,
    TravelAlignment: degrees,
    TravelDate: date,
  };
  return {
    title: `writing ${from} to ${to} on the Travel sheet`,
    edits: entriesEdits(names, entries),
    restsOn: spotsNamed(names, Object.keys(entries)),
    select: spotNamed(names, "TravelAlignment"),
  };
}
