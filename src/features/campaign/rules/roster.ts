/** Who is who in a campaign. Ships and people answer to every name that they have had, so a rename loses nothing. */
import { NAME, tidy, type Field, type Filled } from "../../../lib/fields/kinds";

export const NAME_FIELDS = {
  name: { label: "Name", kind: NAME },
  names: { label: "Names so far", kind: NAME, optional: true, since: 3 },
} as const satisfies Record<string, Field>;

export type Named = Filled<typeof NAME_FIELDS>;

export const BETWEEN_NAMES = "; ";

const isAmong = (names: string, who: string) => `; ${tidy(names)};`.includes(`; ${tidy(who)};`);

/** As the sheets' formulas match a name. */
export const answersTo = ({ name, names = "" }: Named, who = "") =>
  !!tidy(who) && isAmong(`${tidy(name)}; ${names}`, who);

/** Undefined unless just one answers to it. */
export function called<Entry extends Named>(roster: Entry[], who?: string): Entry | undefined {
  const all = roster.filter((entry) => answersTo(entry, who));
  return all.length === 1 ? all[0] : undefined;
}

/** Its names so far, with its present one. */
export const allNames = ({ name, names = "" }: Named) =>
  isAmong(names, name) ? names : [names.trim().replace(/;$/, ""), name.trim()].filter(Boolean).join(BETWEEN_NAMES);

/** The name, with a number if anyone answers to it. */
export function freeName(roster: Named[], wanted: string): string {
  let name = wanted;
  for (let copy = 2; roster.some((entry) => answersTo(entry, name)); copy++) name = `${wanted} (${copy})`;
  return name;
}
