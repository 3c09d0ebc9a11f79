/** The tour that is typed on the Itinerary sheet. */
import { isoDate } from "../../../lib/dates/dates";
import { COUNT, InputError, isBlank, TEXT, YES_OR_NO, type Field } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { AMOUNT } from "../../../lib/rules/constants";
import { describeSpot, editOf, entriesEdits, spotNamed, spotsNamed, type Change } from "../../../workbook/edits/change";
import { TYPED_DATE } from "../../../workbook/layout/dateSteps";
import { blockCounts, check, withProblem } from "../../../workbook/layout/rowChecks";
import { LEFT } from "../../../workbook/layout/styles";
import { meaningOf } from "../../../workbook/layout/words";
import { list } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { checkNoStrays } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded, hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readNamed } from "../../../workbook/model/readCells";
import type { Rules } from "../../catalogue/constants";
import { LEG_FIELDS, type Leg, type Tour } from "../rules/itinerary";
import { PLACE } from "../rules/places";
import { readDay, readPlace } from "./journey";
import { placeField, rowOfPlace } from "./places";
import { WORDS } from "./words";

/** The sheet has workings for this many rows of the table. */
export const MOST_LEGS = 12;

export const TOUR_FIELDS = {
  ItineraryFrom: placeField("Starting from"),
  ItineraryDate: { label: "Start date", kind: TEXT, ...TYPED_DATE },
  ItineraryCrew: { label: "Crew on wages", kind: COUNT, optional: true },
  ItineraryPurse: { label: "Purse, £", kind: AMOUNT, optional: true },
} as const satisfies Record<string, Field>;

export const LEG_ENTRIES = { ...LEG_FIELDS, to: { ...placeField("To"), optional: true } } as const;

const HEADINGS = {
  acceleration: "g",
  stay: "Stay",
  firstClass: "First",
  secondClass: "Second",
  thirdClass: "Third",
  fourthClass: "Fourth",
  freight: "Tons",
};
/** The columns that say what each answer means, as 1 or 0. */
export const ANSWERS = { resupply: "WillResupply", recharge: "WillRecharge", newCrystals: "WillRenew" } as const;

export const LEGS = list({
  name: "Legs",
  formerly: "Leg",
  title: "Legs",
  about: `Up to ${MOST_LEGS} rows. One with no To is skipped. A blank g is 0.5. The stay is in days. Type yes where the ship resupplies, recharges or changes crystals at the leg's end. Passengers, by class, and tons of freight are carried for that leg.`,
  fields: LEG_ENTRIES,
  headings: { ...HEADINGS, newCrystals: "Crystals" },
  styles: { to: LEFT },
  examples: [{ to: "Moon", stay: 2 }, { to: "Mars", stay: 7 }, { to: "Venus", stay: 7 }, { to: "Earth" }],
  rows: MOST_LEGS,
  essential: true,
  limits: "Leg",
  order: ["to", ...keysOf(HEADINGS)],
  worked: {
    results: [],
    workings: [
      ...withProblem([
        check("to", "To", 'IFERROR(OR({name}="",{place}>0),FALSE)'),
        check("numbers", "a number", "IFERROR({outside}+{fractions}=0,FALSE)"),
        check("answers", "a yes or no", "COUNT({WillResupply}:{WillRenew})=3"),
      ]),
      ...blockCounts("Leg", "acceleration", "freight"),
      ...entriesOf(ANSWERS).map(([key, heading]) => ({
        key: heading,
        label: `${LEG_FIELDS[key].label}, as understood`,
        heading,
        formula: `1*${meaningOf(WORDS, YES_OR_NO, `{${key}}`)}`,
      })),
      {
        key: "name",
        label: "The place, as understood",
        heading: "Name",
        formula: `IFERROR(${meaningOf(WORDS, PLACE, "{to}")},TRIM({to}))`,
      },
      { key: "place", label: "Its row among the places", heading: "Place", formula: rowOfPlace("{name}") },
    ],
  },
});

/** A row with no destination is no leg. */
function rowsFlown(table: ListInBook<typeof LEG_ENTRIES>): number[] {
  checkNoStrays(table);
  const rows = table.rows.filter((row) => !isBlank(table.find(row, "to")?.cell?.value));
  const beyond = rows.find((row) => row > table.area.top + MOST_LEGS);
  if (beyond !== undefined)
    throw table.rowError(beyond, "to", `is past the table's first ${MOST_LEGS} rows, which are all that can be flown`);
  return rows;
}

export function readTour(book: Book, rules: Rules): Tour {
  if (!hasTemplate(book)) throw new NoTemplateError();
  checkUpgraded(book);
  const names = new Names(book);
  if (!names.target("ItineraryFrom"))
    throw new InputError("The Itinerary sheet is gone. Tools > Audit can put it back.");
  const amount = (name: "ItineraryCrew" | "ItineraryPurse") =>
    readNamed(names, name, TOUR_FIELDS[name]) as number | undefined;
  const table = new ListInBook(book, LEGS);
  const legs = rowsFlown(table).map((row) => ({
    ...table.read(row),
    to: readPlace(names, describeSpot(table.spotOf(row)), LEG_ENTRIES.to, rules),
  }));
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
  const table = new ListInBook(book, LEGS);
  const rows = rowsFlown(table);
  const moved = after.legs.flatMap((leg, place) => {
    const [from, to] = [rows[before.legs.indexOf(leg)], rows[place]];
    if (from === undefined || to === undefined) throw new InputError("The legs have changed. Search again.");
    return keysOf(LEG_ENTRIES).flatMap((key) => {
      const [{ value, formula } = {}, there] = [from, to].map((row) => table.find(row, key)?.cell);
      const isSame = value === there?.value && formula === there?.formula;
      return isSame ? [] : editOf(table.spotOf(to, key), formula ? { formula } : { value });
    });
  });
  return {
    title: "replanning the itinerary",
    edits: [
      ...moved,
      ...(after.start === before.start ? [] : entriesEdits(names, { ItineraryDate: isoDate(after.start) })),
    ],
    dependsOn: [...spotsNamed(names, keysOf(TOUR_FIELDS)), ...table.rows.flatMap((row) => table.inputsOn(row))],
    select: spotNamed(names, "ItineraryDate"),
  };
}
