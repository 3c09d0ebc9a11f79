/** A brief: what a ship is for. A sentence gives part of it, and her role gives the rest. */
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
/** Tons to a passenger, past which she lives by her hold. */
const FREIGHTER_CARGO = 10;

const totalOf = (...counts: (number | undefined)[]) =>
  counts.some((each) => each !== undefined) ? sum(counts.map((each) => each ?? 0)) : undefined;
const passengersIn = (said: ParsedSentence) => totalOf(said.passengers, ...CLASSES.map((key) => said[key]));
const gunsIn = (said: ParsedSentence) => totalOf(said.guns, ...GUNS.map((key) => said[key]));

/** Undefined if the sentence gives her no load to judge by. */
function roleByLoad(said: ParsedSentence): Role | undefined {
  const [passengers = 0, tons = 0] = [passengersIn(said), said.cargoTons];
  if (said.eightInchGuns) return "warship";
  if (tons > FREIGHTER_CARGO * passengers) return "freighter";
  if (passengers > 0) return passengers > MOST_IN_A_YACHT || tons > 0 ? "liner" : "yacht";
  return gunsIn(said) || said.isArmed ? "warship" : undefined;
}

/**
 * The brief that a sentence gives, for a form to check. A role that is named, here or in the sentence, brings its
 * usual load. One that is only judged from the load brings nothing more.
 */
export function readBrief(text: string, chosen?: Role, places = PLACE): Brief & Pick<ParsedSentence, "unread"> {
  const said = readSentence(text, places);
  const named = chosen ?? said.role;
  const judged = named ? undefined : roleByLoad(said);
  const role = named ?? judged ?? "yacht";
  const { usual, travels, battery } = ROLES[role];
  const asUsual = (load: number) => (judged ? 0 : Math.ceil(load * (said.size ?? 1)));

  const passengers = said.passengers ?? (passengersIn(said) === undefined ? asUsual(usual.passengers) : 0);
  const usualGuns = said.isArmed ? Math.max(asUsual(usual.guns), battery.length) : asUsual(usual.guns);
  const guns = said.guns ?? (gunsIn(said) === undefined ? usualGuns : 0);
  const mounted = battery.map((gun, place) => ({ gun, count: Math.ceil((guns - place) / battery.length) }));
  const to = said.to ?? (said.from && said.from !== "Earth" ? "Earth" : usual.to);
  return {
    role,
    from: said.from ?? (to === "Earth" ? usual.to : "Earth"),
    to,
    stayWeeks: said.stayWeeks ?? 0,
    andBack: said.andBack ?? !(said.to ?? said.from),
    ...recordOf(CLASSES.map((key) => [key, (said[key] ?? 0) + (key === travels ? passengers : 0)])),
    cargoTons: said.cargoTons ?? asUsual(usual.cargoTons),
    // A freighter's stated cargo may be anything, where the others carry ore or stores.
    dense: said.dense ?? (usual.dense && (role !== "freighter" || said.cargoTons === undefined)),
    ...recordOf(
      GUNS.map((key) => [key, sum([said[key] ?? 0, ...mounted.map(({ gun, count }) => (gun === key ? count : 0))])]),
    ),
    year: said.year,
    budget: said.budget,
    name: said.name,
    unread: said.unread,
  };
}
