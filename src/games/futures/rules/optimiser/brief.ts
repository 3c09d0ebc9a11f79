/** From a brief, such as "20 first-class passengers and 50 tons to Jupiter and back, in 1910", to a whole ship. */
import { fill, InputError, number, readField, tidy, YES_OR_NO, type Field, type Filled } from "../../../../core/kinds";
import type { LongWork } from "../../../../core/longWork";
import { figureIn } from "../../../../core/numerals";
import { keysOf } from "../../../../core/records";
import { DAYS_IN_A_WEEK } from "../../../../core/units";
import { counted, figure, listOf, quoted } from "../../../../core/words";
import type { Rules } from "../figures";
import { berths, CHOSEN_PARTS } from "../ship/components";
import { lifeboatsNeeded } from "../ship/crew";
import { DESIGN_FIELDS, designOf, type Design } from "../ship/design";
import type { Part } from "../ship/fittings";
import type { EngineMake } from "../ship/tables";
import { CRUISING_ACCELERATION, DEGREES, isLunarRun, journey, PLACE } from "../travel/journey";
import { optimise, type Candidate } from "./optimise";
import { NO_FAULTS } from "./warningLimits";

const CLASSES = ["first", "second", "third", "fourth"] as const;

const BRIEF_FIELDS = {
  firstClass: DESIGN_FIELDS.firstClass,
  secondClass: DESIGN_FIELDS.secondClass,
  thirdClass: DESIGN_FIELDS.thirdClass,
  fourthClass: DESIGN_FIELDS.fourthClass,
  cargoTons: DESIGN_FIELDS.cargoTons,
  from: { label: "The starting place", kind: PLACE, blank: "Earth" },
  to: { label: 'The destination, as in "to Mars",', kind: PLACE },
  andBack: { label: "And back", kind: YES_OR_NO, blank: false },
  stayWeeks: { label: "The stay", kind: number({ min: 0, max: 1000 }), blank: 0 },
  year: DESIGN_FIELDS.year,
} as const satisfies Record<string, Field>;

export type Brief = Filled<typeof BRIEF_FIELDS>;

const NUMBER = String.raw`(?<![\d.,/-])((?:\d+ )?\d+/\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d+(?:[.,]\d+)*)`;
const FILLERS = /\b(a|an|the|and|with|of|for|ship|carry|carrying|take|plus|one[- ]way)\b|[,.;:]/g;

/** Refuses a brief that has words left over, since a ship that ignored them would not be the one asked for. */
export function readBrief(text: string): Brief {
  let rest = tidy(text);
  const take = (pattern: string) => {
    const found = new RegExp(pattern).exec(rest);
    if (found) rest = rest.replace(found[0], " ");
    return found?.[1];
  };
  const given: Record<string, unknown> = {};
  CLASSES.forEach((word, index) => {
    given[`${word}Class`] = take(
      `${NUMBER} (?:${word}|${index + 1}(?:st|nd|rd|th))[- ]class(?: passengers?| berths?)?`,
    );
  });
  given.secondClass ??= take(`${NUMBER} (?:passengers?|people)`);
  given.cargoTons = take(`${NUMBER} tons?\\b(?: of (?:cargo|freight))?`);
  given.stayWeeks = take(`(?:staying|stay) (?:for |of )?${NUMBER} weeks?`);
  given.andBack = take(String.raw`\b(back|return|round[- ]trip)\b`) !== undefined;
  given.year = take(String.raw`\b(?:in|by) (\d{4})\b`);
  given.from = take(String.raw`\bfrom ((?:the )?[a-z]+)`);
  rest = rest.replace(/\bto (?=carry|take)/, "");
  given.to = take(String.raw`\bto ((?:the )?[a-z]+)`);
  const unread = tidy(rest.replace(FILLERS, " "));
  if (unread)
    throw new InputError(`The brief has words that mean nothing here: ${quoted(unread)}. Give numbers in figures.`);
  return fill(
    BRIEF_FIELDS,
    (key) => given[key],
    (key) => BRIEF_FIELDS[key].label,
    // The brief is in English, where 1,500 has one meaning.
    (what, field, text) =>
      readField(what, field, field.kind.type === "number" && text ? figureIn(String(text), field, ".") : text),
  );
}

/** Our own allowances, where the book gives none. */
const PASSENGERS_A_STEWARD = 10;
const RESERVE = 1.25;
const SPARE_THRUST = 0.5;
const BREATHING_DRESSES = 2;
const SPARE_CRYSTALS = 2;
/** Price falls and then rises with the engines, but a lifeboat or a galley makes a step in it. */
const DEARER_IN_A_ROW = 25;

/** The book calls its aim unreliable over long distances, and puts it on the lunar run. */
const SHORT_RANGE_MAKE: EngineMake = "Tesla-Westinghouse";

export interface Proposal {
  design: Design;
  /** How the ship was sized, a sentence for each part. */
  reasons: string[];
}

export function* shipFor(brief: Brief, rules: Rules, houseRules: Design["houseRules"] = {}): LongWork<Proposal> {
  const { from, to, year, firstClass, secondClass, thirdClass, fourthClass, cargoTons } = brief;
  if (from === to) throw new InputError(`The ship would start at ${to}. Give another destination.`);
  const isMade = (part: Part) => rules.parts[part].year <= (year ?? Infinity);
  const firstYear = Math.min(...Object.values(rules.makes).map((make) => make.year));
  if (year !== undefined && year < firstYear)
    throw new InputError(`No developing engine was made before ${firstYear}.`);

  const { days } = journey({ from, to, acceleration: CRUISING_ACCELERATION, degrees: DEGREES.opposition }, rules);
  const weeks = Math.ceil((((brief.andBack ? 2 : 1) * days) / DAYS_IN_A_WEEK) * RESERVE + brief.stayWeeks);
  const passengers = firstClass + secondClass + thirdClass + fourthClass;
  const stewards = Math.ceil(passengers / PASSENGERS_A_STEWARD);

  const outline = (enginePairs: number) => {
    const design = designOf({
      name: `${to} ${passengers > 0 ? "packet" : "trader"}`,
      type: passengers > 0 ? "Liner" : "Freighter",
      year,
      firstClass,
      secondClass,
      thirdClass: thirdClass + rules.bridgeCrew + enginePairs * Math.max(1, rules.enginePairCrew),
      fourthClass: fourthClass + stewards,
      cargoTons,
      supplyWeeks: weeks,
      enduranceWeeks: weeks,
      airLocks: 1,
      telescopes: 1,
      searchlights: 1,
      breathingDresses: BREATHING_DRESSES,
      spareCrystals: SPARE_CRYSTALS,
      navigationEngine: isMade(CHOSEN_PARTS.navigationEngine[1]) ? 1 : 0,
      radio: isMade("longRadio") ? "long" : isMade("shortRadio") ? "short" : "none",
      enginePairs,
      maxAcceleration: rules.liftOffAcceleration + SPARE_THRUST,
      houseRules,
    });
    return { ...design, lifeboats: isMade("lifeboat") ? lifeboatsNeeded(berths(design), rules) : 0 };
  };

  const makes = keysOf(rules.makes).filter((make) => make !== SHORT_RANGE_MAKE || isLunarRun(from, to));
  const search = { vary: ["hull", "engineMake", "atmosphericPairs"], makes } as const;
  let best: Candidate | undefined;
  let pairs = 0;
  do {
    const found = yield* optimise(outline(++pairs), search, rules, NO_FAULTS);
    if (!best || found.best.totalCost < best.totalCost) best = found.best;
    yield pairs / (best.design.enginePairs + DEARER_IN_A_ROW);
  } while (pairs < best.design.enginePairs + DEARER_IN_A_ROW);
  const { design } = best;
  const crew = [
    `${rules.bridgeCrew} on the bridge`,
    counted(design.thirdClass - thirdClass - rules.bridgeCrew, "engineer"),
    counted(stewards, "steward"),
  ];
  return {
    design,
    reasons: [
      `${from} to ${to} takes at most ${figure(days, 1)} days at ${CRUISING_ACCELERATION} g. ${brief.andBack ? "Both ways" : "One way"}, with a quarter in reserve${brief.stayWeeks ? " and the stay" : ""}, that is ${counted(weeks, "week")} of supplies and cores.`,
      `She carries ${counted(passengers, "passenger")}, ${listOf(crew, "and")}, with ${counted(design.lifeboats, "lifeboat")}.`,
    ],
  };
}
