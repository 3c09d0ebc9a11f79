/** Choosing who may be hurt. */
import { oneOf, whole, type Filled } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import type { Opponent } from "../../campaign/rules/craft";
import { isDead } from "../../campaign/rules/crew";
import type { VoyageRules } from "../../catalogue/encounterTables";
import { woundCounts, woundOdds, WOUNDS, type Victim, type WoundColumns } from "../rules/wounds";

export const [SOMEONE, NOBODY] = ["someone", "nobody"];

export function victimFields(
  { crew = [] }: Opponent,
  rules: VoyageRules,
  label: string,
  ...anonymous: [string, ...string[]]
) {
  const living = crew.filter((member) => !isDead(member, rules)).map(({ name }) => name);
  return {
    victim: { label, kind: oneOf([...anonymous, ...living]), blank: anonymous[0] },
    body: { label: "BODY, if not usual", kind: whole(1, 1000), optional: true },
  } as const;
}

export function victimOf(
  { victim, body }: Filled<ReturnType<typeof victimFields>>,
  { crew = [] }: Opponent,
  columns: WoundColumns,
  rules: VoyageRules,
): Victim | undefined {
  const member = crew.find(({ name }) => name === victim);
  if (!member && victim === NOBODY) return undefined;
  return {
    name: member?.name ?? "Someone",
    body: body ?? member?.body ?? rules.harm.usualBody,
    columns,
    counts: member && woundCounts(rules),
  };
}

export const woundBars = (effect: number, victim: Victim, { contest }: VoyageRules) => ({
  title: `${victim.name}, of BODY ${victim.body}, under Effect ${effect}`,
  of: entriesOf(woundOdds(effect, victim, contest)).flatMap(([wound, value]) =>
    value > 0 ? { label: capitalised(WOUNDS[wound]), value } : [],
  ),
});
