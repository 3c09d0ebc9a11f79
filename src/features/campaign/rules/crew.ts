/** A ship's people. Their skills and wounds are in the core rules, which we lack, so wounds are counted by house defaults. */
import { NAME, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { isMarked, SECRET_MARK } from "../../../lib/fields/secret";
import type { VoyageRules } from "../../catalogue/encounterTables";
import { answersTo, NAME_FIELDS, Named } from "./roster";

const rating = (label: string) => ({ label, kind: whole(1, 100), optional: true }) as const;

export const SKILLS = {
  pilot: rating("Pilot"),
  mechanic: rating("Mechanic"),
  gunnery: rating("Gunnery"),
  luck: rating("Luck"),
};

export type Skill = keyof typeof SKILLS;

export const CREW_FIELDS = {
  name: NAME_FIELDS.name,
  ship: { label: "Aboard", kind: NAME, optional: true },
  body: rating("BODY"),
  ...SKILLS,
  secret: SECRET_MARK,
  names: NAME_FIELDS.names,
} as const satisfies Record<string, Field>;

export interface CrewMember extends Filled<typeof CREW_FIELDS> {
  wounds: number;
}

export const aboard = (crew: CrewMember[], ship: Named) => crew.filter((member) => answersTo(ship, member.ship));

export const isDead = ({ wounds }: CrewMember, { hurts }: VoyageRules) => wounds >= hurts.killed;

export const isFit = ({ wounds }: CrewMember, { hurts }: VoyageRules) => wounds < hurts.critical;

/** Considers only those who are fit to work. A secret person comes last, since the players would see the roll. */
export function bestAt(crew: CrewMember[], skill: Skill, rules: VoyageRules): CrewMember | undefined {
  const able = crew.filter((member) => member[skill] !== undefined && isFit(member, rules));
  return able.toSorted(
    (a, b) => Number(isMarked(a.secret)) - Number(isMarked(b.secret)) || (b[skill] ?? 0) - (a[skill] ?? 0),
  )[0];
}
