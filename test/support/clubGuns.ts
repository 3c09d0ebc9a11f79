import { designOf } from "../../src/features/ship/rules/design";
import { ASTRONEF } from "../../src/features/ship/rules/samples";

const part = (name, cells) => ({ name, volume: 1, mass: 0.5, cost: 100, ...cells });

export const PARTS = [
  part("Hotchkiss gun", {
    like: "Pneumatic cannon",
    effect: 20,
    rounds: 30,
    range: "2 miles",
    wounds: "F I C",
    note: "Five barrels.",
  }),
  part("Heat ray", { effect: 35, range: "1 mile", wounds: "C K K", seals: 9999 }),
  { name: "Nordenfelt", like: "Powered Gatling gun", effect: 17, wounds: "F I K" },
  { name: "Small bomb", like: "1000 lb bomb", effect: 22 },
  { name: "Refractor", like: "Telescope" },
  part("Orrery", { navigation: -3 }),
  { name: "Luxury suite", like: "First-class berth", volume: 60 },
  { name: "Pinnace", like: "Lifeboat" },
];

/** The Astronef, of 1900, with no guns and no telescope but these extras, as [name, number]. */
export const shipWith = (extras, more = {}, parts = PARTS) =>
  designOf({
    ...ASTRONEF,
    ...{ maximGuns: 0, pneumaticCannon: 0, telescopes: 0 },
    extras: extras.map(([name, count]) => ({ name, count })),
    catalogue: {
      parts,
      hulls: [{ name: "aluminium brick", like: "brick", structureShare: 0.1 }],
      makes: [{ name: "Vickers", like: "Rolls Royce" }],
    },
    ...more,
  });

export const GUNBOAT = shipWith(
  [
    ["Heat ray", 1],
    ["Hotchkiss gun", 2],
    ["Maxim gun", 2],
    ["Hotchkiss gun", 1],
    ["Small bomb", 4],
  ],
  { maximGuns: 1, club: { name: "Bristol Aeronauts", version: "2" } },
);
