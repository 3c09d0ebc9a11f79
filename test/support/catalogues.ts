import fc from "fast-check";
import { designFromData } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { anyDesign } from "./designs";

/** The rows of the manual's example. */
export const ROWS = {
  hulls: [{ name: "aluminium cigar", like: "cigar", structureShare: 0.06, price: 1400 }],
  makes: [{ name: "Vickers", like: "Rolls Royce", base: 1800, share: 0.2 }],
  parts: [
    { name: "Hotchkiss gun", like: "Maxim gun", volume: 1, mass: 0.4, cost: 600, year: 1902, effect: 18, rounds: 30 },
    { name: "Luxury suite", like: "First-class berth", volume: 60, mass: 6, cost: 4000, berths: 2 },
  ],
};

export const CLUB_SHIP = designFromData({
  ...ASTRONEF,
  name: "Silver Swan",
  year: 1906,
  hull: "aluminium cigar",
  engineMake: "Vickers",
  extras: [{ name: "Hotchkiss gun", count: 2 }, { name: "Luxury suite" }],
  catalogue: ROWS,
});

/** Each would find another row, or none, in a lookup that takes it for a pattern, a comparison or a number. */
const NAMES = [
  "*",
  "c*",
  "Mk ?",
  "Mk 1",
  "Mk ~1",
  "~",
  "=1+1",
  ">0",
  "<>",
  "007",
  "7",
  "TRUE",
  "R*",
  "bric?",
  "constructor",
  "__proto__",
  "Étoile",
  "a, b",
];

const decimal = (min, max, scale = 100) => fc.integer({ min: min * scale, max: max * scale }).map((n) => n / scale);
const whole = (min, max) => fc.integer({ min, max });

/** A row that is like another may leave any figure blank. */
function anyRows(likes, required, optional) {
  const row = fc.oneof(
    fc.record({ like: fc.constantFrom(...likes), ...required, ...optional }, { requiredKeys: ["like"] }),
    fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) }),
  );
  return fc
    .tuple(
      fc.shuffledSubarray(NAMES, { minLength: 8 }),
      fc.array(row, { minLength: NAMES.length, maxLength: NAMES.length }),
    )
    .map(([names, rows]) => names.map((name, index) => ({ name, ...rows[index] })));
}

export const anyCatalogue = fc.noShrink(
  fc.record({
    hulls: anyRows(
      ["cigar", "cylinder", "brick"],
      {
        structureShare: decimal(0.03, 0.25),
        platingRate: decimal(0.002, 0.012, 1000),
        armourFactor: decimal(1, 3),
        speedFactor: decimal(0.5, 1.5),
      },
      { price: whole(0, 3000), body: whole(-10, 20), handling: whole(-2, 2), reinforcedBody: whole(0, 10) },
    ),
    makes: anyRows(
      ["Redgrave Standard", "Rolls Royce", "Tesla-Westinghouse"],
      { base: whole(0, 4000), share: decimal(0, 0.5) },
      { repair: whole(-3, 3), navigation: whole(-3, 3), year: whole(1895, 1920) },
    ),
    parts: anyRows(
      ["First-class berth", "Maxim gun", "8-inch gun", "Air lock", "Lifeboat", "Telescope"],
      { volume: decimal(0, 40), mass: decimal(0, 10), cost: whole(0, 9000) },
      {
        year: whole(1895, 1920),
        berths: whole(0, 3),
        crew: whole(0, 3),
        navigation: whole(-2, 1),
        effect: whole(1, 40),
        rounds: whole(0, 60),
        hull: fc.constantFrom("brick", "Cigar", "c*"),
      },
    ),
  }),
);

/** With up to 30 extras, picked and one-off. */
export function anyShipUnder(catalogue) {
  const nameIn = (table, ...book) => fc.constantFrom(...book, ...catalogue[table].map(({ name }) => name));
  const picked = fc.record({ name: nameIn("parts", "Air lock", "Maxim gun"), count: whole(0, 3) });
  return fc.noShrink(
    fc
      .tuple(
        anyDesign,
        nameIn("hulls", "cigar"),
        nameIn("makes", "Rolls Royce"),
        fc.array(picked, { maxLength: 20, size: "max" }),
      )
      .map(([design, hull, engineMake, more]) =>
        designFromData({ ...design, format: 2, hull, engineMake, extras: [...design.extras, ...more], catalogue }),
      ),
  );
}
