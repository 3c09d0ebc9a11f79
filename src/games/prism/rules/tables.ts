/** The printed tables of Edison's Optics. A negative cost gives points back. */
import { number, whole, type NumberKind } from "../../../lib/fields/kinds";
import { constants, table } from "../../../lib/rules/constants";
import { OPTICS } from "./source";

const row = (label: string, ...values: number[]) => ({ label, values, since: 2 });
const constant = (label: string, value: number, unit: string, kind: NumberKind) => ({
  label,
  value,
  unit,
  kind,
  since: 2,
});

const COST = { points: { label: "Cost", unit: "points", kind: whole(-1000, 1000) } };
const MONEY = number({ min: 0, max: 1e6 });
const MULTIPLE = number({ min: 0.01, max: 1000 });
const TERM = number({ min: -10_000, max: 10_000 });

export const INVENTING = constants({
  title: "Prism: inventions",
  source: OPTICS,
  constants: {
    miscBase: constant("The Misc penalty starts at", 5, "before research and success", whole(1, 100)),
    pointsAPound: constant("A royalty rises £1 for each", 5, "points of skill", whole(1, 100)),
    weakComponent: constant("A component takes 2 up to", 10, "skill", whole(1, 200)),
    fairComponent: constant("A component takes 1 up to", 20, "skill", whole(1, 200)),
  },
});

/** From the lowest to the highest. */
export const SOCIAL_LEVELS = table({
  title: "Prism: Social Level",
  source: OPTICS,
  columns: COST,
  rows: {
    "Rural Laborer": row("Rural Laborer", -30),
    "Working Class": row("Working Class", -20),
    Tradesman: row("Tradesman", -10),
    "Middle Class": row("Middle Class", 0),
    Gentry: row("Gentry", 15),
    "Wealthy Gentry": row("Wealthy Gentry", 20),
    Aristocracy: row("Aristocracy", 35),
    "Royal Family": row("Royal Family", 50),
  },
});

export const ORDERS = table({
  title: "Prism: chivalric orders",
  source: OPTICS,
  columns: COST,
  rows: {
    Companion: row("Companion", 10),
    "Knight Commander": row("Knight Commander", 15),
    "Knight Grand Cross": row("Knight Grand Cross", 20),
    "Garter, Thistle or St Patrick": row("Garter, Thistle or St Patrick", 30),
  },
});

export const MEANS = constants({
  title: "Prism: money",
  source: OPTICS,
  constants: {
    normalWealth: constant("Starting money", 350, "£", MONEY),
    pointsToDouble: { ...constant("Starting money doubles with", 5, "points of Wealth", whole(1, 100)), since: 3 },
    incomeAPoint: constant("A point of Income brings", 10, "£ a month", MONEY),
  },
});

/** Each Prism stat is an attribute times one number, plus another. */
export const CHARACTERS = table({
  title: "Prism: a character from 1889",
  source: OPTICS,
  columns: {
    conversionTimes: { label: "Times", unit: "attribute", kind: TERM },
    conversionPlus: { label: "Plus", unit: "afterwards", kind: TERM },
  },
  rows: {
    S: row("S, from Strength", 2, -7),
    E: row("E, from Endurance", 2, -7),
    D: row("D, from Agility", 2, -7),
    Q: row("Q, from Agility", 2, -7),
    I: row("I, from Intellect", 2, -7),
    W: row("W, from Charisma", 2, -7),
    R: row("R, from Intellect", 2, -7),
    Hp: row("Hp, from Endurance", 10, 20),
    LC: row("LC, from Strength", 210, -270),
    CC: { ...row("CC, from Strength", 70, -90), note: "A third of the book's LC." },
    MV: row("MV, from Agility", 10, 65),
    DB: row("DB, from Agility", 2, -7),
    Delay: row("Delay, from Agility", -4, 44),
  },
});

export const FACTORS = constants({
  title: "Prism: skills and creatures",
  source: OPTICS,
  constants: {
    prismSkillFactor: constant("A skill", 3, "times the 1889 skill or reliability", MULTIPLE),
    creatureMV: constant("A creature's MV", 5, "times its Move", MULTIPLE),
    creatureHp: constant("A creature's Hp", 15, "times its Wounds", MULTIPLE),
    creatureOB: constant("An attack's OB", 20, "times its hit number", whole(1, 1000)),
  },
});

export const TASKS = table({
  title: "Prism: a task from 1889",
  source: OPTICS,
  columns: { taskTarget: { label: "Target", unit: "number", kind: whole(1, 100) } },
  rows: {
    easy: row("Easy", 4),
    moderate: { ...row("Moderate", 8), note: "Each target is taken from this one, to give the modifier." },
    difficult: row("Difficult", 12),
    formidable: row("Formidable", 16),
    impossible: row("Impossible", 20),
  },
});
