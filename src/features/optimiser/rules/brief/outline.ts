/** The ship that a brief describes, before the optimiser has sized its engines. */
import { sum } from "../../../../lib/maths/numbers";
import { counted } from "../../../../lib/text/words";
import type { Rules } from "../../../catalogue/constants";
import { crewOf } from "../../../catalogue/entries";
import type { Part } from "../../../catalogue/fittings";
import { CLASSES } from "../../../catalogue/fittings";
import { battleStations, lifeboatsNeeded } from "../../../ship/rules/compiled";
import { berths, CHOSEN_PARTS, COUNTED_PARTS } from "../../../ship/rules/components";
import { designOf, type Design } from "../../../ship/rules/design";
import type { Brief } from "./brief";
import { GUNS, ROLES, type Margins } from "./roles";

/** Our own allowances, where the book gives none. */
const PASSENGERS_A_STEWARD = 10;
const LEAST_DRESSES = 2;
/** As in HMS Nova, besides the captain. */
const OFFICERS = 3;
/** Cubic yards a ton, as the book gives for ore. */
const DENSE_CARGO = 1;
/** The best first. The book calls the Mk III a fiasco. */
const NAVIGATION_MARKS = [5, 4, 2, 1] as const;

export const passengersOf = (brief: Brief) => sum(CLASSES.map((key) => brief[key]));

export const isMade = (part: Part, { year = Infinity }: Brief, rules: Rules) => rules.parts[part].year <= year;

/** Only a brick can mount naval guns, and a brick counts as a warship. */
export const hullFor = (brief: Brief) => (brief.eightInchGuns > 0 ? "brick" : ROLES[brief.role].hull);

/** The berths that the crew take, and who they are. */
export function crewFor(brief: Brief, enginePairs: number, rules: Rules) {
  const { ownerFlown, miners = 0 } = ROLES[brief.role];
  const engineers = enginePairs * Math.max(1, rules.enginePairCrew);
  const passengers = passengersOf(brief);
  if (hullFor(brief) === "brick") {
    const partsCrew = sum(GUNS.map((key) => brief[key] * crewOf(rules.parts[COUNTED_PARTS[key]], rules)));
    const stations = Math.max(enginePairs, battleStations({ enginePairs, partsCrew, extrasCrew: 0 }, rules));
    const officers = Math.min(OFFICERS, stations - 1);
    const ratings = stations - 1 - officers;
    const who = ["a captain", counted(officers, "officer"), counted(ratings, "rating")];
    return { secondClass: 1, thirdClass: officers, fourthClass: ratings, engineers, who };
  }
  const bridge = ownerFlown ? Math.max(0, rules.bridgeCrew - passengers) : rules.bridgeCrew;
  const stewards = (ownerFlown ? Math.floor : Math.ceil)(passengers / PASSENGERS_A_STEWARD);
  const who = [
    bridge > 0 && `${bridge} on the bridge`,
    counted(engineers, "engineer"),
    miners > 0 && counted(miners, "miner"),
    stewards > 0 && counted(stewards, "steward"),
  ].filter((group) => group !== false);
  return { secondClass: 0, thirdClass: bridge + engineers + miners, fourthClass: stewards, engineers, who };
}

export function outline(brief: Brief, margins: Margins, enginePairs: number, rules: Rules): Design {
  const { type, noun, fittings, allDressed, bestNavigation } = ROLES[brief.role];
  const has = (part: Part) => isMade(part, brief, rules);
  const crew = crewFor(brief, enginePairs, rules);
  const isNaval = brief.role === "warship";
  const marks = bestNavigation ? NAVIGATION_MARKS : NAVIGATION_MARKS.slice(-1);
  const design = designOf({
    ...brief,
    ...fittings,
    ...margins,
    name: brief.name ?? `${brief.to === "Earth" ? brief.from : brief.to} ${noun}`,
    type,
    hull: hullFor(brief),
    armoured: margins.armoured || hullFor(brief) === "brick",
    controlRoom: isNaval && has("militaryControlRoom") ? "military" : "civilian",
    secondClass: brief.secondClass + crew.secondClass,
    thirdClass: brief.thirdClass + crew.thirdClass,
    fourthClass: brief.fourthClass + crew.fourthClass,
    cargoYardsPerTon: brief.dense && brief.cargoTons > 0 ? DENSE_CARGO : undefined,
    bombs: has("bomb") ? margins.bombs : 0,
    airLocks: 1,
    navigationEngine: marks.find((mark) => has(CHOSEN_PARTS.navigationEngine[mark])),
    radio: has("longRadio") ? "long" : has("shortRadio") ? "short" : "none",
    enginePairs,
  });
  const people = berths(design, rules);
  return {
    ...design,
    lifeboats: !isNaval && has("lifeboat") ? lifeboatsNeeded({ peopleAboard: people }, rules) : 0,
    breathingDresses: allDressed ? people : Math.max(LEAST_DRESSES, crew.engineers),
  };
}
