/** A brief: what a ship is for. A sentence gives part of it, and the ship's role gives the rest. */
import { number, oneOf, tick, type Field, type Filled } from "../../../../lib/fields/kinds";
import { sum } from "../../../../lib/maths/numbers";
import { keysOf, recordOf } from "../../../../lib/records";
import { CLASSES, count } from "../../../catalogue/fittings";
import { DESIGN_FIELDS } from "../../../ship/rules/design";
import { PLACE } from "../../../travel/rules/places";
import { GUNS, ROLES, type Role } from "./roles";
import { readSentence, type ParsedSentence } from "./sentence";

export const BRIEF_FIELDS = {
  role: { label: "Role", kind: oneOf(keysOf(ROLES)) },
  from: { label: "From", kind: PLACE },
  to: { label: "To", kind: PLACE },
  stayWeeks: { label: "Stay, weeks", kind: number({ min: 0, max: 1000 }), blank: 0 },
  andBack: tick("And back"),
  firstClass: count("1st class"),
  secondClass: count("2nd class"),
  thirdClass: count("3rd class"),
  fourthClass: count("4th class"),
  cargoTons: { ...DESIGN_FIELDS.cargoTons, label: "Cargo, tons" },
  dense: tick("Dense, like ore"),
  maximGuns: count("Maxims"),
  gatlingGuns: count("Gatlings"),
  pneumaticCannon: count("Cannon"),
  eightInchGuns: count("8-inch"),
  year: DESIGN_FIELDS.year,
  budget: { label: "Budget, £", kind: number({ above: 0 }), optional: true },
  name: DESIGN_FIELDS.name,
} as const satisfies Record<string, Field>;

export type Brief = Filled<typeof BRIEF_FIELDS>;

const MOST_IN_A_YACHT = 8;
/** Tons of cargo per passenger above which the ship counts as a freighter. */
const FREIGHTER_CARGO = 10;

const totalOf = (...counts: (number | undefined)[]) =>
  counts.some((each) => each !== undefined) ? sum(counts.map((each) => each ?? 0)) : undefined;
const passengersIn = (parsed: ParsedSentence) => totalOf(parsed.passengers, ...CLASSES.map((key) => parsed[key]));
const gunsIn = (parsed: ParsedSentence) => totalOf(parsed.guns, ...GUNS.map((key) => parsed[key]));

/** Undefined if the sentence gives no load to judge by. */
function roleByLoad(parsed: ParsedSentence): Role | undefined {
  const [passengers = 0, tons = 0] = [passengersIn(parsed), parsed.cargoTons];
  if (parsed.eightInchGuns) return "warship";
  if (tons > FREIGHTER_CARGO * passengers) return "freighter";
  if (passengers > 0) return passengers > MOST_IN_A_YACHT || tons > 0 ? "liner" : "yacht";
  return gunsIn(parsed) || parsed.isArmed ? "warship" : undefined;
}

/**
 * The brief that a sentence gives, for a form to check. A role that is named, here or in the sentence, brings its
 * usual load. One that is only judged from the load brings nothing more.
 */
export function readBrief(text: string, chosen?: Role, places = PLACE): Brief & Pick<ParsedSentence, "unread"> {
  const parsed = readSentence(text, places);
  const named = chosen ?? parsed.role;
  const judged = named ? undefined : roleByLoad(parsed);
  const role = named ?? judged ?? "yacht";
  const { usual, travels, battery } = ROLES[role];
  const asUsual = (load: number) => (judged ? 0 : Math.ceil(load * (parsed.size ?? 1)));

  const passengers = parsed.passengers ?? (passengersIn(parsed) === undefined ? asUsual(usual.passengers) : 0);
  const usualGuns = parsed.isArmed ? Math.max(asUsual(usual.guns), battery.length) : asUsual(usual.guns);
  const guns = parsed.guns ?? (gunsIn(parsed) === undefined ? usualGuns : 0);
  const mounted = battery.map((gun, place) => ({ gun, count: Math.ceil((guns - place) / battery.length) }));
  const to = parsed.to ?? (parsed.from && parsed.from !== "Earth" ? "Earth" : usual.to);
  return {
    role,
    from: parsed.from ?? (to === "Earth" ? usual.to : "Earth"),
    to,
    stayWeeks: parsed.stayWeeks ?? 0,
    andBack: parsed.andBack ?? !(parsed.to ?? parsed.from),
    ...recordOf(CLASSES.map((key) => [key, (parsed[key] ?? 0) + (key === travels ? passengers : 0)])),
    cargoTons: parsed.cargoTons ?? asUsual(usual.cargoTons),
    // A freighter's stated cargo may be anything, where the others carry ore or stores.
    dense: parsed.dense ?? (usual.dense && (role !== "freighter" || parsed.cargoTons === undefined)),
    ...recordOf(
      GUNS.map((key) => [key, sum([parsed[key] ?? 0, ...mounted.map(({ gun, count }) => (gun === key ? count : 0))])]),
    ),
    year: parsed.year,
    budget: parsed.budget,
    name: parsed.name,
    unread: parsed.unread,
  };
}
