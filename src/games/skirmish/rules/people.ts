/** The people and weapons of a personal fight. Their statistics are in a book we do not have, so the examples are house defaults. */
import { NAME, oneOf, TEXT, whole, YES_OR_NO, type Field, type Filled } from "../../../lib/fields/kinds";

const attribute = (label: string) => ({ label, kind: whole(1, 20) }) as const;
const rating = (label: string) => ({ label, kind: whole(0, 20), blank: 0 }) as const;

export const COMBATANT_FIELDS = {
  name: { label: "Combatant", kind: TEXT },
  weapon: { label: "Weapon in hand", kind: TEXT, optional: true },
  strength: attribute("Strength"),
  agility: attribute("Agility"),
  endurance: attribute("Endurance"),
  marksmanship: rating("Marksmanship"),
  throwing: rating("Throwing"),
  gunnery: rating("Gunnery"),
  closeCombat: rating("Close Combat"),
  fisticuffs: rating("Fisticuffs"),
  armour: rating("Armour"),
  shield: { label: "Shield", kind: YES_OR_NO, blank: false },
  side: { label: "Side", kind: NAME, optional: true, since: 2 },
  woundLimit: { label: "Wound limit", kind: whole(1, 100) },
} as const satisfies Record<string, Field>;

/** The skill that each kind of weapon uses at a distance. */
export const SKILLS = {
  gun: "marksmanship",
  "modern rifle": "marksmanship",
  bow: "marksmanship",
  thrown: "throwing",
  "machine gun": "gunnery",
  melee: "closeCombat",
} as const;

export const WEAPON_FIELDS = {
  name: { label: "Weapon", kind: TEXT },
  kind: {
    label: "Kind",
    kind: oneOf(["gun", "modern rifle", "bow", "thrown", "machine gun", "melee"], {
      gun: ["pistol", "firearm"],
      "machine gun": ["artillery"],
    }),
  },
  range: { label: "Range, yards", kind: whole(1, 10_000), optional: true },
  wounds: { label: "Wounds", kind: whole(0, 20), blank: 1 },
  save: rating("Save"),
  strength: rating("Required Strength"),
  hitDice: rating("Hit dice"),
  reach: rating("Reach"),
  block: { label: "Blocking modifier", kind: whole(-20, 20), blank: 0 },
} as const satisfies Record<string, Field>;

export type Combatant = Filled<typeof COMBATANT_FIELDS>;
export type Weapon = Filled<typeof WEAPON_FIELDS>;

export const EXAMPLE_COMBATANTS: Partial<Combatant>[] = [
  {
    name: "McCoy",
    weapon: "Heavy revolver",
    strength: 4,
    agility: 4,
    endurance: 4,
    marksmanship: 6,
    closeCombat: 2,
    fisticuffs: 3,
    woundLimit: 4,
  },
  {
    name: "Martian",
    weapon: "Sword",
    strength: 3,
    agility: 4,
    endurance: 3,
    throwing: 2,
    closeCombat: 3,
    fisticuffs: 2,
    shield: true,
    woundLimit: 3,
  },
  { name: "Verne", strength: 3, agility: 3, endurance: 3, marksmanship: 2, fisticuffs: 2, woundLimit: 3 },
  {
    name: "Lizard-man",
    weapon: "Bow",
    strength: 4,
    agility: 3,
    endurance: 4,
    marksmanship: 3,
    closeCombat: 2,
    fisticuffs: 3,
    armour: 2,
    woundLimit: 4,
  },
];

export const EXAMPLE_WEAPONS: Partial<Weapon>[] = [
  { name: "Heavy revolver", kind: "gun", range: 15, wounds: 1, save: 2, strength: 3 },
  { name: "Rifle", kind: "modern rifle", range: 100, wounds: 2, save: 2, strength: 2 },
  { name: "Bow", kind: "bow", range: 30, wounds: 1, save: 3, strength: 3 },
  { name: "Spear", kind: "thrown", range: 10, wounds: 1, save: 2, strength: 2 },
  { name: "Sword", kind: "melee", wounds: 1, strength: 2, hitDice: 2, reach: 2, block: 1 },
];
