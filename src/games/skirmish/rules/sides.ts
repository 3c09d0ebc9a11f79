/** Who is still standing on each side. */
import { tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { quoted } from "../../../lib/text/words";
import type { Combatant } from "./people";

type Member = Pick<Combatant, "name" | "side" | "woundLimit"> & { wounds: number };

/** A person fighting alone is a side with no name. */
interface Side {
  name?: string;
  members: Member[];
}

export const isDown = ({ wounds, woundLimit }: Member) => wounds >= woundLimit;

const isStanding = ({ members }: Side) => !members.every(isDown);

function sidesOf(people: Member[]): Side[] {
  const alone = (person: Member): Side => ({ members: [person] });
  const sides = new Map<string | Member, Side>();
  for (const person of people) {
    const name = person.side?.trim() || undefined;
    const key = name ? tidy(name) : person;
    const side = sides.get(key) ?? { name, members: [] };
    sides.set(key, { ...side, members: [...side.members, person] });
  }
  // If everyone is on the same side, each fights alone.
  return sides.size > 1 ? [...sides.values()] : people.map(alone);
}

/** The indexes of this person's enemies, with those still standing first. */
export function enemiesOf(people: Member[], personIndex: number): number[] {
  const own = sidesOf(people).find(({ members }) => members.includes(people[personIndex]!))?.members ?? [];
  const enemies = upTo(people.length).filter((index) => !own.includes(people[index]!));
  return enemies.sort((a, b) => Number(isDown(people[a]!)) - Number(isDown(people[b]!)));
}

export const isDecided = (people: Member[]) => sidesOf(people).filter(isStanding).length < 2;

/** Reports the sides that are down (only `fallen`'s side, if given), and who is left if the fight is decided. */
export function newsOfSides(people: Member[], fallen?: Member): string[] {
  const sides = sidesOf(people);
  const down = sides.filter((side) => side.name && !isStanding(side) && (!fallen || side.members.includes(fallen)));
  const [last] = sides.filter(isStanding);
  const left = last ? `Only ${last.name ? `the side ${quoted(last.name)}` : last.members[0]?.name}` : "No one";
  return [
    ...down.map(({ name }) => `The side ${quoted(name)} is down.`),
    ...(isDecided(people) ? [`${left} is left standing.`] : []),
  ];
}
