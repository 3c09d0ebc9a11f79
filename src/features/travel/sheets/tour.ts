/** The tour that is typed on the Itinerary sheet. */
import { isoDate } from "../../../lib/dates/dates";
import { COUNT, InputError, isBlank, TEXT, type Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { AMOUNT, nameOf } from "../../../lib/rules/constants";
import { editOf, entriesEdits, spotNamed, spotsNamed, type Change } from "../../../workbook/edits/change";
import { DATE_KNOWN } from "../../../workbook/layout/dateSteps";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded, hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readFields, readNamed } from "../../../workbook/model/readCells";
import type { Rules } from "../../catalogue/constants";
import { LEG_FIELDS, type Leg, type Tour } from "../rules/itinerary";
import { readDay, readPlace } from "./journey";
import { placeField } from "./travelSteps";

export const MOST_LEGS = 10;

export const TOUR_FIELDS = {
  ItineraryFrom: placeField("Starting from"),
  ItineraryDate: { label: "Start date", kind: TEXT, known: DATE_KNOWN },
  ItineraryCrew: { label: "Crew on wages", kind: COUNT, optional: true },
  ItineraryPurse: { label: "Purse, £", kind: AMOUNT, optional: true },
} as const satisfies Record<string, Field>;

export const LEG_ENTRIES = { ...LEG_FIELDS, to: { ...placeField("To"), optional: true } } as const;

export const legNameOf = (index: number, key: string) => nameOf(`Leg${index + 1}`, key);

/** A row with no destination is no leg. */
const rowsFlown = (names: Names) =>
  upTo(MOST_LEGS).filter((index) => !isBlank(names.cell(legNameOf(index, "to"))?.value));

export function readTour(book: Book, rules: Rules): Tour {
  if (!hasTemplate(book)) throw new NoTemplateError();
  checkUpgraded(book);
  const names = new Names(book);
  if (!names.target("ItineraryFrom"))
    throw new InputError("The Itinerary sheet is gone. Tools > Audit can put it back.");
  const amount = (name: "ItineraryCrew" | "ItineraryPurse") =>
    readNamed(names, name, TOUR_FIELDS[name]) as number | undefined;
  const legs = rowsFlown(names).map((index) =>
    readFields(LEG_ENTRIES, (key, field) =>
      key === "to"
        ? readPlace(names, legNameOf(index, key), field, rules)
        : readNamed(names, legNameOf(index, key), field),
    ),
  );
  return {
    from: readPlace(names, "ItineraryFrom", TOUR_FIELDS.ItineraryFrom, rules),
    start: readDay(names, "ItineraryDate", TOUR_FIELDS.ItineraryDate),
    legs: legs as Leg[],
    crew: amount("ItineraryCrew"),
    purse: amount("ItineraryPurse"),
  };
}

/** The sheet's own legs in another order, or from another day. Each cell moves as it was typed. */
export function replan(book: Book, before: Tour, after: Tour): Change {
  const names = new Names(book);
  const rows = rowsFlown(names);
  const moved = after.legs.flatMap((leg, place) => {
    const [from, to] = [rows[before.legs.indexOf(leg)], rows[place]];
    if (from === undefined || to === undefined) throw new InputError("The legs have changed. Search again.");
    return keysOf(LEG_ENTRIES).flatMap((key) => {
      const [{ value, formula } = {}, there] = [from, to].map((row) => names.cell(legNameOf(row, key)));
      const isSame = value === there?.value && formula === there?.formula;
      return isSame ? [] : editOf(spotNamed(names, legNameOf(to, key)), formula ? { formula } : { value });
    });
  });
  const legNames = upTo(MOST_LEGS).flatMap((index) => keysOf(LEG_ENTRIES).map((key) => legNameOf(index, key)));
  return {
    title: "replanning the itinerary",
    edits: [
      ...moved,
      ...(after.start === before.start ? [] : entriesEdits(names, { ItineraryDate: isoDate(after.start) })),
    ],
    dependsOn: spotsNamed(names, [...keysOf(TOUR_FIELDS), ...legNames]),
    select: spotNamed(names, "ItineraryDate"),
  };
}
