/** Whether a member's workbook, design file or link uses the club's rules. */
import { attempt, type Attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import type { ConstantMap } from "../../lib/rules/constants";
import { counted } from "../../lib/text/words";
import { describeSpot } from "../../workbook/edits/change";
import { audit } from "../audit/audit";
import { isClean, isFault, type Finding } from "../audit/findings";
import type { Report, Section } from "../audit/report";
import { CONSTANTS, rulesOf } from "../catalogue/constants";
import { crewOf } from "../catalogue/entries";
import { isOnlyNote, rowChanges, type RowChange } from "../catalogue/rowChanges";
import { inBook } from "../catalogue/rowChecks";
import type { ClubRules } from "../catalogue/rows";
import { comparable } from "../compare/item";
import { sameExtras } from "../fleet/rules/sideBySide";
import { clubRulesOf, Extra, EXTRA_FIGURES, isOneOff, type Design, type ExtraFigures } from "../ship/rules/design";
import { shownExtra } from "../ship/rules/insight";
import { SAMPLES } from "../ship/rules/samples";
import { ALL_CONSTANTS } from "../template/allGames";
import type { Opened } from "../template/open";
import { catalogueFaults, readableRules, titleOf, type ClubTemplate } from "./clubTemplate";
import {
  BESIDE_PLACES,
  changedRules,
  listSections,
  nameOf,
  nameSection,
  pricesSection,
  rowsSection,
  rulesSection,
  type Sides,
} from "./differences";
import { priced, Ship, shipOfDesign, shipsInFleet, shipsOnSheets, usersAmong, type PricedShip } from "./ships";

export type Member = Opened | { design: Design; isLink: boolean };

export interface Check extends Report {
  /** Everything was checked, and no rule or row differs. */
  passes: boolean;
}

interface Compared {
  own?: ClubRules;
  ships: PricedShip[];
  /** Each of their rows is a fault. */
  sections: Section[];
  findings?: Finding[];
  /** Why something could not be checked. */
  unchecked?: string[];
  footnotes?: string[];
}

const SIDES: Sides = ["Member's", "Club's"];

function ruleSections(
  [own, club]: [ClubRules, ClubRules],
  ships: PricedShip[],
  constants: ConstantMap,
  isCarried: (change: RowChange, isUsed: boolean) => boolean = () => true,
): Section[] {
  const usersOf = usersAmong(ships, own, club);
  const rows = rowChanges(own.catalogue, club.catalogue).filter(
    (change) => !isOnlyNote(change) && isCarried(change, usersOf(change.table, nameOf(change)).length > 0),
  );
  return [rulesSection(changedRules(own, club, constants), SIDES), rowsSection("Catalogue", rows, usersOf, SIDES)];
}

/** Under the club's rules, a one-off that has a part's name is that part. */
const withPartsFor = (ship: Ship, club: ClubRules): Ship => ({
  ...ship,
  under(rules) {
    const design = ship.under(rules);
    const asPart = (extra: Extra) => {
      const item = rulesOf(club).items.get(tidy(extra.name ?? ""));
      return item ? { name: item.name, count: extra.count } : extra;
    };
    return rules === club ? { ...design, extras: design.extras.map(asPart) } : design;
  },
});

function compareDesign(design: Design, isLink: boolean, club: ClubTemplate): Compared {
  const own = clubRulesOf(design);
  const ships = [priced(withPartsFor(shipOfDesign(design), club), { value: own }, club)];
  // A design that lacks one of the book's rows has it as the book does.
  const isCarried = (change: RowChange, isUsed: boolean) =>
    !!change.from || (isUsed && !!inBook(change.table, nameOf(change)));
  const others = `${isLink ? "other games' house rules, " : ""}the table of places, the words for results`;
  return {
    own,
    ships,
    sections: ruleSections([own, club], ships, isLink ? CONSTANTS : ALL_CONSTANTS, isCarried),
    footnotes: [`A ${isLink ? "link" : "design file"} does not carry ${others} or rows that its ship does not use.`],
  };
}

function compareWorkbook({ book, template }: Opened, club: ClubTemplate): Compared {
  const [own, fleet, faults] = [
    attempt(() => readableRules(book, template)),
    attempt(() => shipsInFleet(book)),
    attempt(() => catalogueFaults(book)),
  ];
  const ships = [...shipsOnSheets(book), ...(fleet.value ?? [])].map((ship) =>
    priced(withPartsFor(ship, club), own, club),
  );
  const unread = (what: string, { error }: Attempt<unknown>) => (error ? [`${what}. ${error.message}`] : []);
  return {
    own: own.value,
    ships,
    sections: own.error
      ? []
      : [...ruleSections([own.value, club], ships, BESIDE_PLACES), ...listSections(own.value, club, SIDES)],
    findings: audit(book, template).filter((finding) => !isClean([finding])),
    unchecked: [
      ...unread("The rules, catalogue and places", own),
      ...(own.error ? [] : (faults.value ?? [])).flatMap((error) => unread("A row, which counts as none", { error })),
      ...unread("The Fleet", fleet),
    ],
  };
}

/** One-offs that pass for a part of the club's catalogue, but have other figures. */
function namesakes(ships: PricedShip[], club: ClubRules): Section {
  const rules = rulesOf(club);
  const rows = ships.flatMap(({ title, design }) =>
    (design?.extras ?? []).filter(isOneOff).flatMap((extra) => {
      const item = rules.items.get(tidy(extra.name ?? ""));
      if (!item) return [];
      const part = { ...item, crew: crewOf(item, rules) };
      const keys = keysOf(EXTRA_FIGURES).filter((key) => comparable(extra[key]) !== comparable(part[key]));
      const shown = (of: ExtraFigures) => keys.map((key) => `${EXTRA_FIGURES[key].label} ${of[key]}`).join(", ");
      return keys.length > 0 ? [[item.name, shown(extra), shown(part), title]] : [];
    }),
  );
  return { heading: ["One-offs with a part's name", ...SIDES, "Used by"], rows };
}

/** The club's catalogue cannot price these, so the referee must judge them. */
function oneOffs(ships: PricedShip[], club: ClubRules): Section {
  const { items } = rulesOf(club);
  const notes = ships.flatMap(({ title, design }) =>
    design && !SAMPLES.some((sample) => sameExtras(sample.design.extras, design.extras))
      ? design.extras.flatMap((extra) =>
          isOneOff(extra) && !items.has(tidy(extra.name ?? "")) ? `${title}: ${shownExtra(extra)}` : [],
        )
      : [],
  );
  return { heading: ["One-offs that the member priced"], rows: [], notes };
}

const shownFinding = ({ sheet, address, kind, text }: Finding) =>
  `${address ? describeSpot({ sheet, address }) : sheet}, ${kind}: ${text.replace(/\s+/g, " ")}`;

export function checkAgainst(member: Member, club: ClubTemplate): Check {
  const compared =
    "design" in member ? compareDesign(member.design, member.isLink, club) : compareWorkbook(member, club);
  const { own, ships, findings = [], unchecked = [], footnotes = [] } = compared;
  const differences = [...compared.sections, namesakes(ships, club)];
  const [differing, faults] = [differences.flatMap(({ rows }) => rows).length, findings.filter(isFault).length];
  const unpriced = ships.filter(({ prices }) => prices[1].error).length;
  const objections = [
    differing > 0 && `${counted(differing, "rule or row differs", "rules or rows differ")} from ${titleOf(club)}.`,
    faults > 0 && `The audit found ${counted(faults, "fault")}.`,
    unpriced > 0 && `${counted(unpriced, "ship has", "ships have")} no price under the club's rules.`,
    (unchecked.length > 0 || faults < findings.length) && "Some of the workbook could not be checked.",
  ].filter((each) => each !== false);
  const passes = objections.length === 0;
  const unlisted = oneOffs(ships, club);
  const judged =
    unlisted.notes!.length > 0
      ? [`The member priced ${counted(unlisted.notes!.length, "one-off")}, which you must judge.`]
      : [];
  const name = own ? [nameSection(own, club, SIDES)] : [];
  const clean = "design" in member ? "" : ", and the audit is clean";
  return {
    passes,
    title: "Check against the club's template",
    lead: [
      passes ? `Passes: the rules are those of ${titleOf(club)}${clean}.` : `Does not pass. ${objections.join(" ")}`,
      ...judged,
    ],
    sections: [
      { heading: ["Not checked"], rows: [], notes: unchecked },
      ...name.map((each) => ({ ...each, notes: each.rows.length > 0 ? ["This alone is not a fault."] : [] })),
      ...differences,
      unlisted,
      { heading: ["Audit"], rows: [], notes: findings.map(shownFinding) },
      pricesSection(ships, SIDES, ["has no price under the member's rules", "has no price under the club's rules"]),
    ],
    footnotes,
  };
}
