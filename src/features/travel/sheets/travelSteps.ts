/** The formulas that the Travel and Itinerary sheets share: finding a place and its direction. */
import type { Field } from "../../../lib/fields/kinds";
import type { Step } from "../../../workbook/layout/dateSteps";
import { valueOrBlank } from "../../../workbook/layout/keyed";
import { lookUpIn } from "../../../workbook/layout/lookUp";
import { PLACE_FIELDS } from "../../catalogue/travelTables";
import { DEGREES } from "../rules/journey";
import { DAYS_IN_A_CENTURY, EPOCH } from "../rules/orrery";
import { PLACE } from "../rules/places";
import { PLACES } from "./placesSheet";

export const placeField = (label: string) =>
  ({ label, kind: PLACE, known: "a place listed once on the Places sheet, with its values" }) as const satisfies Field;

const table = lookUpIn(PLACES);
const rowOf = (name: string) => `IF(${table.duplicates(name)}=1,${table.row(name)},0)`;
const found = (formula: string) => `IF({planetRow}>1,${formula},"")`;
const ofPlanet = (key: string) => valueOrBlank(table.cell("{planetRow}", key));

const ELEMENTS = ["longitude", "motion", "eccentricity", "perihelion"] as const;

/** The place that an input names: a built-in one by any spelling, or else what was typed. */
export const placeTyped = (input: string) => `IFERROR(IF(${input}Option>0,${input}Chosen,TRIM(${input})),"?")`;

export const PLACE_STEPS: Step[] = [
  ["row", "its row among the places", `IFERROR(${rowOf("{given}")},0)`],
  ["place", "its name", `IF({row}>1,${table.cell("{row}", "name")}&"","")`],
  [
    "planet",
    "its planet",
    `IF({row}>1,IF(${table.cell("{row}", "moonOf")}="",{place},TRIM(${table.cell("{row}", "moonOf")})),"")`,
  ],
  ["planetRow", "its planet's row", `IFERROR(IF({row}>1,${rowOf("{planet}")},0),0)`],
  ["orbit", "from the Sun", found(ofPlanet("orbit"))],
  ["fromPlanet", "from its planet", found(`IF({row}={planetRow},0,${valueOrBlank(table.cell("{row}", "orbit"))})`)],
  [
    "needs",
    "a call needs",
    found(`IF(${table.cell("{row}", "needs")}="",${ofPlanet("needs")},${table.cell("{row}", "needs")})`),
  ],
  ...ELEMENTS.map((key): Step => [key, PLACE_FIELDS[key].label.toLowerCase(), found(ofPlanet(key))]),
  [
    "isPlace",
    "is a place",
    `IFERROR(IF({planetRow}>1,AND(${table.cell("{planetRow}", "moonOf")}="",N({orbit})>0,ISNUMBER({fromPlanet}),${["needs", ...ELEMENTS].map((key) => `OR({${key}}="",ISNUMBER({${key}}))`).join(",")}),FALSE),FALSE)`,
  ],
];

/** The cell of one of a place's steps. */
export type PlaceCells = (key: string) => string;

const hasElements = (its: PlaceCells) => `COUNT(${its("longitude")},${its("motion")})=2`;

export const meanLongitude = (its: PlaceCells, day: string) =>
  `IF(${hasElements(its)},${its("longitude")}+${its("motion")}*(INT(${day})-${EPOCH})/${DAYS_IN_A_CENTURY},"")`;

/** The same calculation as `directionOf`. */
export function direction(its: PlaceCells, mean: string): string {
  const e = `N(${its("eccentricity")})`;
  const sine = (times: string) => `SIN(${times}RADIANS(${mean}-N(${its("perihelion")})))`;
  return `IF(${mean}="","",${mean}+DEGREES((2*${e}-${e}^3/4)*${sine("")}+5/4*${e}^2*${sine("2*")}+13/12*${e}^3*${sine("3*")}))`;
}

export const angleFormula = (one: string, other: string) =>
  `IF(COUNT(${one},${other})=2,ABS(MOD(ABS(${one}-${other})+180,360)-180),${DEGREES.opposition})`;

export const canCall = (its: PlaceCells, g: string) =>
  `IF(${its("place")}="Earth",${g}>N(${its("needs")}),${g}>=N(${its("needs")}))`;

export const isLunar = (one: PlaceCells, other: PlaceCells) =>
  `OR(AND(${one("place")}="Earth",${other("place")}="Moon"),AND(${one("place")}="Moon",${other("place")}="Earth"))`;
