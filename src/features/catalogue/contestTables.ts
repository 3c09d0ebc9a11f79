/** The contest table, which the worldbook assumes throughout, and the smaller rules that adjust a contest. */
import { number, whole, type NumberKind } from "../../lib/fields/kinds";
import { constants, table, type Authority } from "../../lib/rules/constants";
import { worldbook } from "./source";

export const CONTEST_SOURCE = "Forgotten Futures rules";

const column = (label: string, unit: string, kind: NumberKind) => ({ label, unit, kind });

export const CONTEST_TABLE = table({
  title: "The contest table",
  source: CONTEST_SOURCE,
  columns: {
    even: column("An even match needs", "or less, on 2D6", whole(2, 12)),
    least: column("Lowest target", "on 2D6", whole(1, 12)),
    most: column("Highest target", "on 2D6", whole(2, 12)),
    hopeless: column("Impossible if behind by", "points", whole(1, 1000)),
    best: column("Best column, the target over", "divisor", whole(1, 12)),
    edge: column("Scaled above", "Effect or BODY", whole(1, 1e6)),
    scaled: column("Scaled to at most", "Effect or BODY", whole(1, 1e6)),
  },
  rows: { contest: { label: "Contests", values: [7, 2, 11, 8, 2, 18, 11], since: 3 } },
});

export type ContestTable = Record<keyof typeof CONTEST_TABLE.columns, number>;

const rule = (
  label: string,
  value: number,
  unit: string,
  kind: NumberKind,
  section: string,
  authority?: Authority,
) => ({
  label,
  value,
  unit,
  kind,
  source: worldbook(section),
  authority,
  since: 3,
});

const SIZE = number({ min: 0.001, max: 1e6 });
const DAMAGE = whole(0, 1000);

export const ADJUSTMENTS = constants({
  title: "Strain, collisions and evasion",
  source: worldbook("3.8, 3.9"),
  constants: {
    heavyAcceleration: rule("Servicing is 1 harder from", 2, "g", SIZE, "3.8.1"),
    pushPercent: rule("Pushing adds, for each point over 3", 10, "per cent", number({ min: 0, max: 100 }), "3.8.1"),
    lifeboatHolds: rule("A lifeboat overheats with more than", 5, "people", whole(1, 1000), "3.3.1"),
    rayScreening: rule("Screening divides the ray by", 2, "divisor", SIZE, "3.9"),
    ramSpeed: rule("A ram gains 1 Effect for each", 10, "mph", SIZE, "3.9.1"),
    rammedLightly: rule("A ram's column B does", 1, "hull damage", DAMAGE, "3.9.1", "house default"),
    rammedBadly: rule("A ram's column C does", 3, "hull damage", DAMAGE, "3.9.1", "house default"),
    bombEvasion: rule("Evading bombs adds, less 1 for each", 7, "to the skill", whole(0, 100), "3.9.2"),
    rockDivisor: rule("Another course divides skill by", 2, "divisor", SIZE, "3.9.3"),
  },
});
