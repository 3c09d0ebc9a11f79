/** Who is still standing, side by side. */
import { tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { quoted } from "../../../lib/text/words";
import type { Combatant } from "./people";

type Member = Pick<Combatant, "name" | "side" | "woundLimit"> & { wounds: number };

/** It has no name if it is one person alone. */
interface Side {
  name?: string;
  members: Member[];
}

export const isDown = ({ wounds, woundLimit }: Member) => wounds >= woundLimit;

const stands = ({ members }: Side) => !members.every(isDown);

function sidesOf(people: Member[]): Side[] {
  const alone = (person: Member): Side => ({ members: [person] });
  const sides = new Map<string | Member, Side>();
  for (const person of people) {
    const name = person.side?.trim() || undefined;
    const key = name ? tidy(name) : person;
    const side = sides.get(key) ?? { name, members: [] };
    sides.set(key, { ...side, members: [...side.members, person] });
  }
  // A fight within one side is a brawl.
  return sides.size > 1 ? [...sides.values()] : people.map(alone);
}

/** The places in the list of those who are not on this person's side, with any who are standing first. */
export function enemiesOf(people: Member[], place: number): number[] {
  const own = sidesOf(people).find(({ members }) => members.includes(people[place]!))?.members ?? [];
  const enemies = upTo(people.length).filter((index) => !own.includes(people[index]!));
  return enemies.sort((a, b) => Number(isDown(people[a]!)) - Number(isDown(people[b]!)));
}

export const isDecided = (people: Member[]) => sidesOf(people).filter(stands).length < 2;

/** The sides that are down, or only that of one who has just `fallen`, and who is left if that settles it. */
export function newsOfSides(people: Member[], fallen?: Member): string[] {
  const sides = sidesOf(people);
  const down = sides.filter((side) => side.name && !stands(side) && (!fallen || side.members.includes(fallen)));
  const [last] = sides.filter(stands);
  const left = last ? `Only ${last.name ? `the side ${quoted(last.name)}` : last.members[0]?.name}` : "No one";
  return [
    ...down.map(({ name }) => `The side ${quoted(name)} is down.`),
    ...(isDecided(people) ? [`${left} is left standing.`] : []),
  ];
}
