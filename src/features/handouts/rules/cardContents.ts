/** What a ship's card says: only what the ship carries, and what is needed in play. */
import { entriesOf, keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { formatNumber } from "../../../lib/text/words";
import { ammunitionLabel, roundsLeft } from "../../campaign/rules/ammunition";
import { STOCKS, type PublicCondition } from "../../campaign/rules/condition";
import { publicCondition } from "../../campaign/rules/conditionInWords";
import { CONSTANTS, rulesOf, type Rules } from "../../catalogue/constants";
import { constantsInRows } from "../../catalogue/entries";
import { COUNTED_KEYS, FITTINGS, partsOf, type FittingKey, type Part } from "../../catalogue/fittings";
import { HULL, HULL_WEIGHTS, PARTS } from "../../catalogue/shipTables";
import { firesInVacuum, inVacuum, weaponsOf, type Weapon } from "../../ship/rules/armament";
import { withOwnRows } from "../../ship/rules/catalogued";
import { CHOSEN_PARTS, componentLines, countLike } from "../../ship/rules/components";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { clubRowsOf, orAsInTheBook } from "../../ship/rules/record";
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

type Words = [one: string, several: string];

/** Where the labels of a part and its input would read badly after a number. */
const COUNTED_WORDS: Partial<Record<FittingKey, Words>> = {
  supplyWeeks: ["week of supplies", "weeks of supplies"],
  cargoTons: ["ton of cargo", "tons of cargo"],
  maximGuns: ["Maxim gun", "Maxim guns"],
  gatlingGuns: ["Gatling gun", "Gatling guns"],
  eightInchGuns: ["eight-inch gun", "eight-inch guns"],
  bombs: ["bomb", "bombs"],
  atmosphericPairs: ["pair of atmospheric engines", "pairs of atmospheric engines"],
};

/** The inputs that are a number of something, with their words. The engines come last, with their make. */
export const CARRIED = keysOf(FITTINGS)
  .filter((key) => key === "supplyWeeks" || (COUNTED_KEYS.includes(key) && key !== "enginePairs"))
  .map((key): [FittingKey, Words] => [
    key,
    COUNTED_WORDS[key] ?? [partsOf(key)[0]!.label.toLowerCase(), FITTINGS[key].field.label.toLowerCase()],
  ]);

export const engineWords = (make: string): Words => [
  `pair of ${make} developing engines`,
  `pairs of ${make} developing engines`,
];

export const RAM_WORDS = ["", "a ram at the bow", "rams at bow and stern"];

const CHOSEN_WORDS: Partial<Record<Part, string>> = {
  civilianControlRoom: "Civilian control room",
  militaryControlRoom: "Military control room",
  shortRadio: "a short-range radio",
  longRadio: "a long-range radio",
};

/** For a part that an input chooses. */
export const chosenWords = (part: Part) =>
  CHOSEN_WORDS[part] ?? PARTS.rows[part].label.replace(/^Navigation engine (.*)/, "a $1 navigation engine");

export function hullWords({ hull }: Design): string {
  const book = HULL.read(hull);
  return book ? HULL_WEIGHTS.rows[book].label : hull;
}

export function carriedBy(design: Design): string[] {
  const counted = (count: number, [one, several]: Words) =>
    count > 0 ? `${formatNumber(count)} ${count === 1 ? one : several}` : "";
  const [controlRoom, ...instruments] = entriesOf(CHOSEN_PARTS).map(([key, parts]) => {
    const part = parts[DESIGN_FIELDS[key].kind.options.findIndex(({ value }) => value === design[key])];
    return part ? chosenWords(part) : "";
  });
  return [
    controlRoom!,
    ...CARRIED.map(([key, words]) => counted(Number(design[key]), words)),
    RAM_WORDS[design.rams]!,
    ...instruments,
    ...design.extras.flatMap(({ name = "Extra", count }) =>
      count === 0 ? [] : count === 1 ? name : `${formatNumber(count)} × ${name}`,
    ),
    counted(design.enginePairs, engineWords(design.engineMake)),
  ].filter(Boolean);
}

export const PLATINGS = ["standard plate", "military armour"];

export const platingOf = (design: Design) => PLATINGS[Number(isArmoured(design))]!;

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
  weapons: Weapon[],
  rules: Rules,
): Record<keyof typeof DIFFICULTIES, number | false> {
  const { voyage } = rules;
  const blind = countLike("telescope", componentLines(design, rules)) === 0 ? voyage.navigating.noTelescope : 0;
  const navigation = (aid: number) => navigationDifficulty(ship.navigationModifier, 0, 0, [blind, aid], voyage);
  const isSealed = weapons.some(({ item }) => item.seals && firesInVacuum(item, design.year));
  const hasEngine = ship.navigationEngineModifier !== 0;
  return {
    navigation: navigation(0),
    babbageMade: hasEngine && navigation(ship.navigationEngineModifier),
    babbageFailed: hasEngine && navigation(voyage.navigating.failedBabbage),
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

/** The book gives the weapon of this name no number of rounds. */
export const isHouseDefault = (name: string) =>
  !!constantsInRows(CONSTANTS)
    .get(name)
    ?.some(([key, { authority }]) => key === "rounds" && authority === "house default");

/** In the campaign, the boxes are for what the ship has left. */
function storesOf(design: Design, weapons: Weapon[], condition?: PublicCondition): Store[] {
  const store = (label: string, amount: number, isDefault = false) => {
    const each = Math.ceil(amount / MOST_BOXES);
    return amount > 0 ? { label, amount, each, boxes: Math.ceil(amount / each), isHouseDefault: isDefault } : [];
  };
  return [
    ...entriesOf(STORES).flatMap(([key, stock]) => store(STOCKS[stock].label, condition?.[stock] ?? design[key])),
    ...weapons.flatMap((weapon) =>
      store(ammunitionLabel(weapon.item), roundsLeft(weapon, condition) ?? 0, isHouseDefault(weapon.item.name)),
    ),
  ];
}

export const INCENDIARY = "incendiary ";

/** Its line of the gun table. */
function gunOf({ item, count }: Weapon, year: number | undefined) {
  const { name, range = "", rate = "", burst = "", wounds = "", incendiary, note: remark = "" } = item;
  const effect = [item.effect, incendiary && `(${INCENDIARY}${incendiary})`].filter(Boolean).join(" ");
  return { count, name, range, rate, burst, effect, wounds, vacuum: inVacuum(item, year), remark };
}

function contentsOf(design: Design, condition?: PublicCondition) {
  const rules = rulesOf(design);
  const ship = shipResult(design, rules);
  const weapons = weaponsOf(design, rules);
  const difficulties = difficultiesOf(design, ship, weapons, rules);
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
    guns: weapons.map((weapon) => gunOf(weapon, design.year)),
    stores: storesOf(design, weapons, condition),
    standing: condition && publicCondition(condition, weapons),
  };
}

/** The club's rows that the ship uses, and the house rules that change something on its card. */
export function rulesAffecting(whole: Design): string[] {
  // The card is made again for each house rule, so it must not bring a long catalogue.
  const design = withOwnRows(whole);
  const current = JSON.stringify(contentsOf(design));
  const changes = entriesOf(design.houseRules).flatMap(([name, value]) => {
    const { [name]: _, ...houseRules } = design.houseRules;
    const usual = CONSTANTS.get(name);
    if (!usual || JSON.stringify(contentsOf({ ...design, houseRules })) === current) return [];
    return `${usual.label} is ${value}, and not ${usual.value}.`;
  });
  return orAsInTheBook(design, [...clubRowsOf(design), ...changes]);
}

export const cardOf = (design: Design, condition?: PublicCondition) => ({
  ...contentsOf(design, condition),
  houseRules: rulesAffecting(design),
});

export const identityOf = ({ type, year, owner, flag, base }: Design) =>
  [type, year, owner, flag, base].filter(Boolean).map(String);
