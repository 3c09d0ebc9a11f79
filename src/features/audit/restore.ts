import { entryFor, InputError, type Option } from "../../lib/fields/kinds";
import { entriesOf, grouped } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import {
  cellsWritten,
  describeSpot,
  editOf,
  joined,
  keepingProtection,
  type Change,
  type Writes,
} from "../../workbook/edits/change";
import { EVERYTHING } from "../../workbook/edits/reading";
import type { Write } from "../../workbook/edits/write";
import { referencesIn } from "../../workbook/formula/syntax";
import { type Template } from "../../workbook/layout/plan";
import { absolute, qualified, spotIn } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { cellAt } from "../../workbook/model/book";
import { NeedsUpgradeError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { withStructured } from "../../workbook/model/tables";
import { FACTS } from "../ship/sheets/facts";
import { sheetsFor, withTablesUsed } from "../template/addGame";
import { placements } from "../template/placement";
import { POINTERS, templateFor } from "../template/template";
import { lossOn, rowsWritten, type Loss } from "./lostRows";

import { audit } from "./audit";
import type { Finding, LostInput } from "./findings";

/** Audits again, and fixes the wanted findings. Inputs are not changed. */
export function restoreFindings(
  book: Book,
  isWanted: (finding: Finding) => boolean,
  made = templateFor(book),
): Change & { fixed: number } {
  return applyFixes(book, audit(book, made).filter(isWanted));
}

export function applyFixes(book: Book, findings: Finding[]): Change & { fixed: number } {
  // A changed formula that is also unbound needs only the first of its fixes.
  const all = findings.flatMap(({ fix }) => fix ?? []);
  const bySpot = grouped(
    all.filter((fix) => "cells" in fix),
    describeSpot,
  );
  const edits = [...bySpot.values()].map(([first]) => first!);
  const names = all.filter((fix) => "refersTo" in fix);
  if (all.length === 0) throw new InputError("There is nothing to fix: the workbook has changed since it was audited.");
  const fixed = cellsWritten({ edits }).length + names.length;
  return {
    title: `restoring ${counted(fixed, "cell or name", "cells and names")}`,
    anyFormat: true,
    names,
    edits,
    protection: keepingProtection(
      book,
      [...edits, ...names.flatMap(({ table, refersTo }) => (table ? spotIn(refersTo) : []))].map(({ sheet }) => sheet),
    ),
    fixed,
  };
}

/** The value that the user enters for an input of a deleted row. */
export type Recalled = [LostInput, Option | undefined];

/** The inputs that `rebuild` would bring back for these sheets of the template. */
export const lostOn = (findings: Finding[], sheets: string[]) =>
  findings.flatMap(({ rebuild = "", lost = [] }) => (sheets.includes(rebuild) ? lost : []));

/** An input that followed a deleted Table follows it again. */
const relinked = (book: Book, made: Template) =>
  placements(new Names(book), made).flatMap((placement) =>
    entriesOf(placement.plan.cells).flatMap(([planned, { link }]) => {
      const spot = link && { sheet: placement.sheet.name, address: placement.address(planned) ?? "" };
      const isCutOff = spot && cellAt(book, spot)?.formula === withStructured(link, () => "#REF!");
      const isBack =
        spot && link.includes("[") && referencesIn(link).every((each) => new Names(book).target(each, spot.sheet));
      return isCutOff && isBack ? editOf(spot, { formula: link }) : [];
    }),
  );

/** Rebuilds a deleted sheet or, if it is there, puts back the rows that it and its copies have lost. One Undo takes it all back. */
export async function rebuild(write: Write, made: Template, sheet: string, recalled: Recalled[] = []): Promise<void> {
  const plan = made.sheets.find(({ name }) => name === sheet)!;
  // An upgrade lays every sheet out afresh, but is offered only once the About sheet says which format this is.
  if (made.format < WORKBOOK_FORMAT && plan !== made.sheets[0]) throw new NeedsUpgradeError();
  let joinsLast = false;
  const step = async (decide: (book: Book) => Writes) => {
    const { change } = await write((book) => {
      const writes = decide(book);
      const touched = [...(writes.insert ?? []), ...(writes.edits ?? [])].map((each) => each.sheet);
      const protection = keepingProtection(book, touched);
      return { ...writes, title: `rebuilding ${sheet}`, protection, anyFormat: true, replacesOurs: true, joinsLast };
    }, EVERYTHING);
    joinsLast ||= !!change.add || [change.insert, change.edits].some((each) => each?.length);
  };

  let losses: Loss[] = [];
  await step((book) => {
    const names = new Names(book);
    const placed = placements(names, made);
    const gone = made.sheets.filter((each) => !placed.some((other) => other.plan === each && !other.scope));
    if (gone.includes(plan)) return { add: sheetsFor(book, withTablesUsed(book, [plan], gone)) };
    losses = placed.flatMap((placement) => (placement.plan === plan ? lossOn(names, placement) : []));
    return { insert: losses.flatMap(({ insert }) => insert) };
  });
  if (losses.length > 0)
    await step((book) => {
      const names = new Names(book);
      const placed = placements(names, made);
      return joined(
        losses.map((loss) => {
          const own = recalled.filter(([input]) => input.sheet === loss.sheet);
          const entries = Object.fromEntries(own.map(([{ name, field }, value]) => [name, entryFor(field, value)]));
          return rowsWritten(
            names,
            placed.find((each) => each.sheet.name === loss.sheet),
            loss,
            entries,
          );
        }),
      );
    });
  await step((book) => {
    const isCaused = ({ kind, name = "", sheet: on, address = "", fix }: Finding) =>
      !!fix &&
      (kind === "broken name"
        ? POINTERS.includes(name) || losses.some((loss) => loss.sheet === on)
        : kind === "changed formula" && !!cellAt(book, { sheet: on, address })?.formula?.includes("#REF!"));
    const caused = audit(book, made).filter(isCaused);
    const fixes = caused.length > 0 ? applyFixes(book, caused) : {};
    return joined([fixes, { edits: relinked(book, made) }]);
  });
}

/** Points the names of a deleted sheet at its copy, which the other sheets then follow. */
export function promote(book: Book, made: Template, replacement: string): Change {
  const placement = placements(new Names(book), made).find(({ scope }) => scope === replacement);
  if (!placement) throw new InputError("The workbook has changed since it was audited. Audit it again.");
  const names = new Names(book);
  const facts = placement.names.filter(([name]) => name === FACTS);
  const pointers = facts.flatMap(([, area]) =>
    POINTERS.flatMap((name) => (names.target(name) ? [] : [[name, area] as const])),
  );
  return {
    title: `replacing ${placement.plan.name} with ${replacement}`,
    anyFormat: true,
    names: [...placement.names, ...pointers].flatMap(([name, area]) => {
      const range = placement.range(area);
      return range ? { name, refersTo: qualified(replacement, absolute(range)) } : [];
    }),
  };
}
