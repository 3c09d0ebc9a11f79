/** What a ship's card says: only what the ship carries, and what is needed in play. */
import { wordFor } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { formatNumber } from "../../../lib/text/words";
import { STOCKS, type PublicCondition } from "../../campaign/rules/condition";
import { CONSTANTS, rulesOf, type Rules } from "../../catalogue/constants";
import { GUNS, inVacuum, roundsAboard, WOUNDS, type Gun } from "../../ship/rules/armament";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { RESULTS, shipResult, shownResult, type ResultKey, type ShipResult } from "../../ship/rules/result";
import { isArmoured } from "../../ship/rules/ship";
import { navigationDifficulty, servicingDifficulty } from "../../travel/rules/underWay";

type Pair = [label: string, shown: string];

export const CARD_RESULTS = [
  "body",
  "platingStops",
  "mass",
  "airSpeed",
  "airDifficulty",
  "peopleAboard",
  "battleStations",
  "crystalLifeMonths",
  "crystalCost",
  "rechargeCost",
  "monthlyCost",
] satisfies ResultKey[];

/** In the order in which the book lists a ship, with the word for one and for several. */
export const CARRIED = {
  firstClass: ["first-class berth", "first-class berths"],
  secondClass: ["second-class berth", "second-class berths"],
  thirdClass: ["third-class berth", "third-class berths"],
  fourthClass: ["fourth-class berth", "fourth-class berths"],
  airLocks: ["air lock", "air locks"],
  supplyWeeks: ["week of supplies", "weeks of supplies"],
  cargoTons: ["ton of cargo", "tons of cargo"],
  strongRooms: ["strong room", "strong rooms"],
  eightInchGuns: ["eight-inch gun", "eight-inch guns"],
  pneumaticCannon: ["pneumatic cannon", "pneumatic cannon"],
  gatlingGuns: ["Gatling gun", "Gatling guns"],
  maximGuns: ["Maxim gun", "Maxim guns"],
  bombs: ["bomb", "bombs"],
  searchlights: ["searchlight", "searchlights"],
  telescopes: ["telescope", "telescopes"],
  breathingDresses: ["breathing dress", "breathing dresses"],
  lifeboats: ["lifeboat", "lifeboats"],
  atmosphericPairs: ["pair of atmospheric engines", "pairs of atmospheric engines"],
} satisfies Partial<Record<keyof Design, [string, string]>>;

/** A phrase for each option, in its order. An empty one is left out. */
export const CHOSEN = {
  rams: ["", "a ram at the bow", "rams at bow and stern"],
  navigationEngine: DESIGN_FIELDS.navigationEngine.kind.options.map(({ value, word }) =>
    value ? `a ${word} navigation engine` : "",
  ),
  radio: ["", "a short-range radio", "a long-range radio"],
};

export const HULLS: Record<string, string> = { cigar: "Cigar", cylinder: "Cylinder", brick: "Flying brick" };

export function carriedBy(design: Design): string[] {
  const counted = (count: number, [one, several]: string[]) => `${formatNumber(count)} ${count === 1 ? one : several}`;
  const make = wordFor(DESIGN_FIELDS.engineMake.kind, design.engineMake);
  return [
    `${design.controlRoom === "military" ? "Military" : "Civilian"} control room`,
    ...entriesOf(CARRIED).flatMap(([key, words]) => (design[key] > 0 ? counted(design[key], words) : [])),
    ...keysOf(CHOSEN).map(
      (key) => CHOSEN[key][DESIGN_FIELDS[key].kind.options.findIndex(({ value }) => value === design[key])] ?? "",
    ),
    ...design.extras.flatMap(({ name = "Extra", count }) =>
      count === 0 ? [] : count === 1 ? name : `${formatNumber(count)} × ${name}`,
    ),
    `${counted(design.enginePairs, ["pair", "pairs"])} of ${make} developing engines`,
  ].filter(Boolean);
}

export const platingOf = (design: Design) => (isArmoured(design) ? "military armour" : "standard plate");

/** A # stands for HeavyAcceleration. */
export const DIFFICULTIES = {
  navigation: "Navigation",
  babbageMade: "If the Babbage roll succeeds",
  babbageFailed: "If the Babbage roll fails",
  servicing: "Servicing the engines",
  heavy: "Servicing at # g or more",
  seals: "Maintaining the guns' seals",
};

/** A Difficulty that does not apply to this ship is false. */
function difficultiesOf(
  design: Design,
  ship: ShipResult,
  rules: Rules,
): Record<keyof typeof DIFFICULTIES, number | false> {
  const { voyage } = rules;
  const blind = design.telescopes === 0 ? voyage.navigating.noTelescope : 0;
  const navigation = (aid: number) => navigationDifficulty(ship.navigationModifier, 0, 0, [blind, aid], voyage);
  const isSealed = entriesOf(GUNS).some(
    ([key, gun]) =>
      design[key] > 0 && typeof gun.seals === "string" && (design.year ?? Infinity) >= voyage.seals[gun.seals],
  );
  return {
    navigation: navigation(0),
    babbageMade: design.navigationEngine > 0 && navigation(ship.navigationEngineModifier),
    babbageFailed: design.navigationEngine > 0 && navigation(voyage.navigating.failedBabbage),
    servicing: servicingDifficulty(ship.repairModifier, 0, 0, [], voyage),
    heavy:
      design.maxAcceleration >= voyage.heavyAcceleration &&
      servicingDifficulty(ship.repairModifier, voyage.heavyAcceleration, 0, [], voyage),
    seals: isSealed && voyage.seals.upkeep,
  };
}

/** A year of weeks. More than that, and each box stands for several. */
export const MOST_BOXES = 52;

export interface Store {
  label: string;
  amount: number;
  boxes: number;
  each: number;
  isHouseDefault: boolean;
}

/** By design key, with the journal's column for what is left of each. */
export const STORES = { supplyWeeks: "supplies", enduranceWeeks: "charge", spareCrystals: "spareCrystals" } as const;

export const isHouseDefault = ({ rounds }: Gun) => !!rounds && rounds !== "eightInchShells";

/** In the campaign, the boxes are for what the ship has left. */
function storesOf(design: Design, rules: Rules, condition?: PublicCondition): Store[] {
  const store = (label: string, amount: number, isDefault = false) => {
    const each = Math.ceil(amount / MOST_BOXES);
    return amount > 0 ? { label, amount, each, boxes: Math.ceil(amount / each), isHouseDefault: isDefault } : [];
  };
  return [
    ...entriesOf(STORES).flatMap(([key, stock]) => store(STOCKS[stock].label, condition?.[stock] ?? design[key])),
    ...entriesOf(GUNS).flatMap(([key, gun]) =>
      store(gun.ammunition, condition?.[key] ?? roundsAboard(design, key, rules), isHouseDefault(gun)),
    ),
  ];
}

function contentsOf(design: Design, condition?: PublicCondition) {
  const rules = rulesOf(design);
  const ship = shipResult(design, rules);
  const difficulties = difficultiesOf(design, ship, rules);
  return {
    ship,
    statistics: [
      [DESIGN_FIELDS.maxAcceleration.label, inUnit(design.maxAcceleration, "g", 3)],
      ...CARD_RESULTS.map((key): Pair => [RESULTS[key].label, shownResult(ship, key, rules).replace(/ people$/, "")]),
    ] satisfies Pair[],
    difficulties: entriesOf(DIFFICULTIES).flatMap(([key, label]): Pair[] =>
      difficulties[key] === false
        ? []
        : [[label.replace("#", String(rules.voyage.heavyAcceleration)), String(difficulties[key])]],
    ),
    aWeek: rules.voyage.navigating.aWeek,
    guns: entriesOf<Record<keyof typeof GUNS, Gun>>(GUNS).flatMap(([key, gun]) =>
      (design[key] > 0 ? gun.shots : []).map((shot) => ({
        ...shot,
        count: design[key],
        effect: shot.effect && rules.voyage.fighting[shot.effect],
        wounds: shot.effect ? WOUNDS : "",
        vacuum: inVacuum(gun, design.year, rules),
      })),
    ),
    stores: storesOf(design, rules, condition),
  };
}

/** The house rules that change something on the ship's card. */
export function rulesAffecting(design: Design): string[] {
  const current = JSON.stringify(contentsOf(design));
  return entriesOf(design.houseRules).flatMap(([name, value]) => {
    const { [name]: _, ...houseRules } = design.houseRules;
    const usual = CONSTANTS.get(name);
    if (!usual || JSON.stringify(contentsOf({ ...design, houseRules })) === current) return [];
    return `${usual.label} is ${value}, and not ${usual.value}.`;
  });
}

export const cardOf = (design: Design, condition?: PublicCondition) => ({
  ...contentsOf(design, condition),
  houseRules: rulesAffecting(design),
});

export const identityOf = ({ type, year, owner, flag, base }: Design) =>
  [type, year, owner, flag, base].filter(Boolean).map(String);
