/** What a designer fits inside the hull, and the parts that it takes: Forgotten Futures II, section 3.3.1. */
import { choice, COUNT, number, oneOf, whole, type Field } from "../../lib/fields/kinds";
import { keysOf, mapValues } from "../../lib/records";
import { FACTOR, type Table } from "../../lib/rules/constants";
import type { SHIP_RULINGS } from "./rulings";

/** The cells of a part's row that no constant holds. */
interface Particulars {
  berths?: number;
  crew?: number;
  hull?: string;
  range?: string;
  rate?: string;
  burst?: string;
  wounds?: string;
  rounds?: number;
  seals?: number;
}

type RulesRow = Table["rows"][string] & { has?: Particulars };

/** Under Seals, for a weapon that can never fire in a vacuum. */
export const NEVER = 9999;

const BERTH = { has: { berths: 1 } };
export const SHELL_WOUNDS = "A:I B:C C:K";

const firingShells = (range: string, rate: string, [burst, fire]: number[], die: string, hull?: string) => ({
  has: { range, rate, burst: `${burst} ft`, wounds: SHELL_WOUNDS, hull },
  note: `An incendiary bursts ${fire} ft, and burns ${die} inches of steel a round, for ${die} rounds.`,
});

/** For a constant that is kept in a part's row. */
export const inPart = (row: string, heading: string) => ({ cell: { list: "Parts", row, heading } });

export interface Fitting<Key extends string = string> {
  field: Field;
  /** For an input that is simply a count of one part. Such a row needs nothing written anywhere else. */
  each?: RulesRow & { key: Key };
  /** For any other input. The rule, the Ship sheet and the Audit sheet each say how many of these are aboard. */
  parts?: readonly (RulesRow & { key: Key })[];
  /** Shown beside the input on the Ship sheet. */
  remark?: string;
  /** What Explain gives for its line. */
  ruling?: keyof typeof SHIP_RULINGS;
  /** The workbook format that first had this row, if not the first. Its input and its parts' values take it. */
  since?: number;
}

/** The key begins its values' names: `airLock` gives `AirLockCost`. */
const part = <Key extends string>(
  key: Key,
  label: string,
  values: [volume: number, mass: number, cost: number, year: number],
  more: Omit<RulesRow, "label" | "values"> = {},
) => ({ key, label, values, ...more });

export const count = (label: string) => ({ label, kind: COUNT, blank: 0 }) as const;

const mark = <const N extends number>(value: N, numeral: string) =>
  [value, `Mk ${numeral}`, numeral, `mk ${value}`, `mk. ${numeral}`, `mark ${numeral}`, `mark ${value}`] as const;

const NAVIGATION_ENGINE = choice(
  [0, "none", "no"],
  mark(1, "I"),
  mark(2, "II"),
  mark(3, "III"),
  mark(4, "IV"),
  mark(5, "V"),
);

const RADIO = oneOf(["none", "short", "long"], {
  none: ["no"],
  short: ["short range", "short-range", "earth-moon"],
  long: ["long range", "long-range", "interplanetary"],
});

const RAMS = choice([0, "none", "no"], [1, "bow", "forward"], [2, "bow and stern", "both"]);

/** By design key. Their order is that of a design file, the Ship sheet's lines, the Fleet's columns and the Rules sheet. */
export const FITTINGS = {
  controlRoom: {
    field: { label: "Control room", kind: oneOf(["civilian", "military"], { civilian: ["civil"] }), blank: "civilian" },
    parts: [
      part("civilianControlRoom", "Control room, civilian", [8, 2, 1700, 1900]),
      part("militaryControlRoom", "Control room, military", [16, 5, 2500, 1903]),
    ],
  },
  firstClass: {
    field: count("First-class berths"),
    each: part("firstClass", "First-class berth", [25, 3, 1000, 1900], BERTH),
  },
  secondClass: {
    field: count("Second-class berths"),
    each: part("secondClass", "Second-class berth", [12, 1.2, 300, 1900], BERTH),
  },
  thirdClass: {
    field: count("Third-class berths"),
    each: part("thirdClass", "Third-class berth", [8, 0.6, 120, 1900], BERTH),
  },
  fourthClass: {
    field: count("Fourth-class berths"),
    each: part("fourthClass", "Fourth-class berth", [6, 0.4, 90, 1900], BERTH),
  },
  people: {
    field: { label: "People aboard", kind: COUNT, optional: true },
    parts: [
      part("galley", "Galley", [6, 1, 200, 1900]),
      part("galleyExtension", "Galley extension", [3, 0.5, 100, 1900]),
    ],
    remark: "Leave blank for one person to each berth",
    ruling: "galley",
  },
  supplyWeeks: {
    field: { label: "Weeks of supplies", kind: number({ min: 0, max: 10_000 }), blank: 0, unit: "weeks" },
    parts: [part("supplies", "Supplies, one person for a week", [1, 0.5, 10, 1900])],
    remark: "For everyone aboard",
    ruling: "supplies",
  },
  cargoTons: {
    field: { label: "Tons of cargo", kind: number({ min: 0, max: 1e6 }), blank: 0, unit: "tons" },
    parts: [part("cargo", "Cargo space, one ton", [3, 1, 30, 1900], { note: "A design may set its own volume." })],
    ruling: "cargo",
  },
  cargoYardsPerTon: { field: { label: "Cubic yards a ton", kind: number({ min: 0.001, max: 1000 }), optional: true } },
  airLocks: { field: count("Air locks"), each: part("airLock", "Air lock", [3, 0.5, 450, 1900]) },
  strongRooms: { field: count("Strong rooms"), each: part("strongRoom", "Strong room", [16, 3, 1500, 1900]) },
  maximGuns: {
    field: count("Maxim guns"),
    each: part("maximGun", "Maxim gun", [0.1, 0.05, 250, 1900], { note: "As the core rules' machine gun." }),
  },
  gatlingGuns: {
    field: count("Powered Gatling guns"),
    each: part("gatlingGun", "Powered Gatling gun", [0.2, 0.1, 525, 1900], {
      has: { seals: NEVER },
      note: "As the core rules' mini gun. Each burst needs a luck roll.",
    }),
  },
  pneumaticCannon: {
    field: count("Pneumatic cannon"),
    each: part(
      "pneumaticCannon",
      "Pneumatic cannon",
      [2, 1, 400, 1900],
      firingShells("4 miles", "1 in 2 rounds", [10, 15], "1D6/2"),
    ),
  },
  eightInchGuns: {
    field: count("8-inch guns"),
    each: part(
      "eightInchGun",
      "8-inch gun",
      [20, 25, 15000, 1905],
      firingShells("7 miles", "1 in 3 rounds", [20, 30], "1D6", "brick"),
    ),
    remark: "Only a brick hull can mount them",
  },
  bombs: {
    field: count("1000 lb bombs"),
    each: part("bomb", "1000 lb bomb", [2, 0.6, 800, 1905], {
      has: { crew: 0, range: "Dropped", burst: "20 ft", wounds: SHELL_WOUNDS, rounds: 1 },
    }),
  },
  rams: { field: { label: "Steel rams", kind: RAMS, blank: 0 }, each: part("ram", "Steel ram", [5, 10, 3000, 1900]) },
  lifeboats: {
    field: count("Lifeboats"),
    each: part("lifeboat", "Lifeboat", [24, 2.5, 1500, 1903], {
      authority: "ruling",
      note: "As in the published ships. The table prints 16 and 2.0.",
    }),
    ruling: "lifeboat",
  },
  navigationEngine: {
    field: { label: "Navigation engine", kind: NAVIGATION_ENGINE, blank: 0 },
    parts: [
      part("navigationMk1", "Navigation engine Mk I", [2, 1, 1500, 1905]),
      part("navigationMk2", "Navigation engine Mk II", [2, 1, 2300, 1909]),
      part("navigationMk3", "Navigation engine Mk III", [2, 1, 3500, 1910]),
      part("navigationMk4", "Navigation engine Mk IV", [2, 1, 3500, 1912]),
      part("navigationMk5", "Navigation engine Mk V", [2, 1, 4500, 1917]),
    ],
  },
  radio: {
    field: { label: "Radio", kind: RADIO, blank: "none" },
    parts: [
      part("shortRadio", "Radio, Earth-Moon range", [2, 1, 1000, 1902]),
      part("longRadio", "Radio, interplanetary", [4, 2, 2500, 1907]),
    ],
    remark: "Short: to the Moon. Long: to the planets",
  },
  searchlights: { field: count("Searchlights"), each: part("searchlight", "Searchlight", [0, 0.05, 175, 1900]) },
  telescopes: { field: count("Telescopes"), each: part("telescope", "Telescope", [1, 0.1, 350, 1900]) },
  breathingDresses: {
    field: count("Breathing dresses"),
    each: part("breathingDress", "Breathing dress", [0, 0, 320, 1900]),
  },
  atmosphericPairs: {
    field: count("Atmospheric engine pairs"),
    each: part("atmosphericPair", "Atmospheric engines, a pair", [4, 2, 2500, 1900]),
  },
  enginePairs: {
    field: { label: "Developing engine pairs", kind: whole(1, 100_000) },
    each: part("enginePair", "Developing engines, a pair", [24, 2.5, 0, 1900], {
      // Every ship has a pair, so this keeps its mass and volume above 0.
      kinds: { volume: FACTOR, mass: FACTOR },
      note: "Crystals, cores and machinery are priced separately.",
    }),
    remark: "Priced under Engines, below",
  },
} as const satisfies Record<string, Fitting>;

type Fittings = typeof FITTINGS;
export type FittingKey = keyof Fittings;
export type CountedKey = { [Key in FittingKey]: Fittings[Key] extends { each: unknown } ? Key : never }[FittingKey];
export type Part =
  Fittings[CountedKey]["each"]["key"] | Extract<Fittings[FittingKey], { parts: unknown }>["parts"][number]["key"];

export const isCounted = (key: FittingKey): key is CountedKey => "each" in FITTINGS[key];

/** A part that came later than its row keeps a `since` of its own. */
const dated = <T extends object>(item: T, since?: number): T => (since ? { since, ...item } : item);

export const FITTING_FIELDS = mapValues(FITTINGS, ({ field, since }: Fitting) => dated(field, since)) as {
  [Key in FittingKey]: Fittings[Key]["field"];
};

export function partsOf(key: FittingKey) {
  const { each, parts = [], since }: Fitting<Part> = FITTINGS[key];
  return (each ? [each] : parts).map((part) => dated(part, since));
}

export const CLASSES = ["firstClass", "secondClass", "thirdClass", "fourthClass"] as const;

/** The inputs that are typed as a number of one part. */
export const COUNTED_KEYS: FittingKey[] = keysOf(FITTINGS).filter(
  (key) => key === "cargoTons" || (isCounted(key) && key !== "rams"),
);
