/** The table of places, and the rules as a workbook has them with it. */

import { tidy, type Field } from "../../../lib/fields/kinds";
import { rowsOf } from "../../../lib/rules/constants";
import { rowInTable } from "../../../workbook/layout/columns";
import { blockCounts, check, withProblem } from "../../../workbook/layout/rowChecks";
import { STYLES } from "../../../workbook/layout/styles";
import { list, type Worked } from "../../../workbook/lists/definition";
import { hasList } from "../../../workbook/lists/listInBook";
import { readList } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate } from "../../../workbook/model/identity";
import { CONSTANTS, rulesOf, USUAL_RULES, type Rules } from "../../catalogue/constants";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { PLACE_FIELDS, PLACE_HEADINGS, PLANETS, type PlaceRow } from "../../catalogue/travelTables";
import { readClubRules } from "../../ship/sheets/clubRules";
import { PLACE, PLANET_NAMES, rowsUnder } from "../rules/places";

/** These two need what the Rules sheet says, unless their rows give a number. */
const FROM_RULES = { earth: "liftOffAcceleration", jupiter: "jovianAcceleration" } as const;
export const ruleFor = (name: string) => FROM_RULES[tidy(name) as "earth"] as "liftOffAcceleration" | undefined;

const NOTES: Record<string, string> = {
  Earth: "Needs: see Rules",
  Jupiter: "Needs: see Rules",
  Pluto: "A house default",
};
const isInBook = (name: string) => name === "Moon" || PLANET_NAMES.some((planet) => planet === name);

const worked = (key: string, label: string, heading: string, formula: string): Worked => ({
  key,
  label,
  heading,
  formula,
  rulings: [TRAVEL_RULINGS.places],
});
const shown = (column: Worked, format: string): Worked => ({
  ...column,
  style: { ...STYLES.result, size: 10, fill: undefined, format },
});
const ofPlanet = (heading: string) => `INDEX(Places[${heading}],{planet})`;

const EXAMPLES = rowsUnder(USUAL_RULES).map((row) => ({
  ...row,
  needs: ruleFor(row.name) ? undefined : row.needs,
  note: NOTES[row.name] ?? (isInBook(row.name) ? undefined : "A house default"),
}));

export const PLACES = list({
  name: "Places",
  formerName: "PlaceTable",
  title: "Places",
  about:
    "Type your own underneath. Orbit is in millions of miles from the Sun, or a moon's from its planet. Needs is the g for a call; if blank, a moon has its planet's, and Earth and Jupiter follow the Rules sheet. Pluto and the last six are house defaults. Longitude (in 2000), motion (degrees a century), eccentricity and perihelion are NASA JPL's approximate elements, not the book's. They give a direction on a date. Without the first two, a place counts as farthest.",
  fields: PLACE_FIELDS,
  headings: PLACE_HEADINGS,
  order: [
    "name",
    "moonOf",
    "orbit",
    "needs",
    "longitude",
    "motion",
    "perihelion",
    "eccentricity",
    "call",
    "isDated",
    "problem",
    "note",
  ],
  styles: {
    longitude: { format: "0.000" },
    motion: { format: "0.00" },
    eccentricity: { format: "0.0000" },
    perihelion: { format: "0.000" },
  },
  examples: EXAMPLES,
  rows: EXAMPLES.length + 2,
  constants: [...rowsOf(PLANETS).flat(), CONSTANTS.get("MoonDistance")!],
  distinct: "name",
  limits: "Place",
  parent: { key: "moonOf", noun: "planet" },
  worked: {
    results: [],
    workings: [
      ...withProblem(
        [
          check("numbers", "a number", "IFERROR(AND({outside}=0,{orbit}>0),FALSE)"),
          check("name", "Name", "SUMPRODUCT(--(Places[Key]={key}))=1"),
          check("moonOf", "Moon of", `TRIM(${ofPlanet("Moon of")})=""`),
        ],
        '{key}=""',
      ),
      blockCounts("Place", "orbit", "eccentricity")[0]!,
      worked("key", "Its name, tidied", "Key", "TRIM({name})"),
      worked("row", "Its row", "Row", rowInTable("Places", "Name")),
      worked(
        "planet",
        "Its planet's row, or else its own",
        "Planet",
        'IF(TRIM({moonOf})="",{row},IFERROR(MATCH(TRIM({moonOf}),Places[Key],0),{row}))',
      ),
      worked(
        "usable",
        "Its row, if it can be used",
        "Usable",
        `{row}*AND({key}<>"",{problem}&${ofPlanet("To correct")}="")`,
      ),
      worked(
        "ownNeeds",
        "What it needs itself",
        "Own needs",
        'IF({needs}="",SWITCH({key},"Earth",LiftOffAcceleration,"Jupiter",JovianAcceleration,""),{needs})',
      ),
      shown(
        worked(
          "call",
          "What a call needs",
          "Call",
          `IF({usable}=0,0,IF({ownNeeds}="",N(${ofPlanet("Own needs")}),{ownNeeds}))`,
        ),
        '[=0]"·";General',
      ),
      worked("fromPlanet", "From its planet", "From planet", "IF({planet}={row},0,{orbit})"),
      shown(
        worked("isDated", "Has a direction on a date", "Dated", 'IF(COUNT({longitude},{motion})=2,"Yes","")'),
        "General",
      ),
    ],
  },
});

export const placeField = (label: string) =>
  ({
    label,
    kind: PLACE,
    known: "a place listed once in the table of places, with its values",
  }) as const satisfies Field;

/** A formula for the row of the place of that name, or 0. MATCH would take a ? or a * for any letter. */
export const rowOfPlace = (name: string) => `SUMPRODUCT((Places[Key]=${name})*Places[Usable])`;

/** A workbook that has no such table uses the built-in places. */
export function readPlaces(book: Book, rules: Rules): PlaceRow[] | undefined {
  if (!hasTemplate(book) || !hasList(book, PLACES)) return undefined;
  return readList(book, PLACES).map((row) => {
    const rule = ruleFor(row.name);
    return rule ? { ...row, needs: row.needs ?? rules[rule] } : row;
  });
}

export function readTravelRules(book: Book): Rules {
  const rules = rulesOf(readClubRules(book));
  return { ...rules, places: readPlaces(book, rules) };
}
