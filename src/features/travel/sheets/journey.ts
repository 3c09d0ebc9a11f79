/** The one journey on the Travel sheet. */
import { DAY, type Day } from "../../../lib/dates/dates";
import { accept, ANGLE_IN_DEGREES, isBlank, TEXT, type Field, type Kind } from "../../../lib/fields/kinds";
import { entriesEdits, spotNamed, spotsNamed, type Change } from "../../../workbook/edits/change";
import { TYPED_DATE } from "../../../workbook/layout/dateSteps";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readNamed, withCellError } from "../../../workbook/model/readCells";
import type { Rules } from "../../catalogue/constants";
import { ACCELERATION } from "../../ship/rules/design";
import { ALIGNMENT, degreesOf, type Route } from "../rules/journey";
import { degreesApart } from "../rules/orrery";
import { placesUnder, type Place } from "../rules/places";
import { placeField, readTravelRules } from "./places";

export const JOURNEY_FIELDS = {
  TravelFrom: placeField("From"),
  TravelTo: placeField("To"),
  TravelAcceleration: { label: "Average acceleration, g", kind: ACCELERATION, unit: "g" },
  TravelAlignment: { label: "Alignment", kind: ALIGNMENT, blank: "conjunction", orNumber: ANGLE_IN_DEGREES },
  TravelDate: { label: "Campaign date", kind: TEXT, optional: true, ...TYPED_DATE },
} as const satisfies Record<string, Field>;

const accepted = <T>(names: Names, name: string, field: Field, kind: Kind<T>, given: unknown): T =>
  withCellError(spotNamed(names, name), field, (what) => accept(what, kind, given));

export const readPlace = (names: Names, name: string, field: Field, rules: Rules): Place =>
  accepted(names, name, field, placesUnder(rules), readNamed(names, name, field));

/** The sheet converts an Excel date to text, since only it knows the workbook's date system. */
function dateTyped(names: Names, name: string, field: Field) {
  const typed = readNamed(names, name, field);
  return (typeof names.cell(name)?.value === "number" && names.cell(`${name}Text`)?.value) || typed;
}

export const readDay = (names: Names, name: string, field: Field): Day =>
  accepted(names, name, field, DAY, dateTyped(names, name, field));

export interface SheetJourney extends Route {
  date?: string;
  /** Set if the alignment follows the date. */
  day?: Day;
}

/** Undefined if the workbook has no Travel sheet. */
export function readJourney(book: Book): SheetJourney | undefined {
  const names = new Names(book);
  if (!hasTemplate(book) || !names.target("TravelFrom")) return undefined;
  const rules = readTravelRules(book);
  const { TravelFrom, TravelTo, TravelAcceleration, TravelAlignment, TravelDate } = JOURNEY_FIELDS;
  const [from, to] = [readPlace(names, "TravelFrom", TravelFrom, rules), readPlace(names, "TravelTo", TravelTo, rules)];
  const acceleration = readNamed(names, "TravelAcceleration", TravelAcceleration) as number;
  const alignment = readNamed(names, "TravelAlignment", TravelAlignment) as Parameters<typeof degreesOf>[0];
  const date = dateTyped(names, "TravelDate", TravelDate) as string | undefined;
  const isDated = !isBlank(date) && isBlank(names.cell("TravelAlignment")?.value) && names.target("TravelDateDay");
  const day = isDated ? readDay(names, "TravelDate", TravelDate) : undefined;
  const degrees = day === undefined ? degreesOf(alignment) : degreesApart(from, to, day, rules);
  return { from, to, acceleration, degrees, date, day };
}

/** With a date, the alignment is left to follow it. */
export function enterJourney(book: Book, { from, to, acceleration, degrees, date }: SheetJourney): Change {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  const entries = {
    TravelFrom: from,
    TravelTo: to,
    TravelAcceleration: acceleration,
    TravelAlignment: date === undefined ? degrees : undefined,
    TravelDate: date,
  };
  return {
    title: `writing ${from} to ${to} on the Travel sheet`,
    edits: entriesEdits(names, entries),
    dependsOn: spotsNamed(names, Object.keys(entries)),
    select: spotNamed(names, date === undefined ? "TravelAlignment" : "TravelDate"),
  };
}
