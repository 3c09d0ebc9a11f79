import { entryFor, InputError, type Option } from "../../lib/fields/kinds";
import { counted } from "../../lib/text/words";
import { entriesEdits, keepingProtection, type Change } from "../../workbook/edits/change";
import type { Write } from "../../workbook/edits/write";
import { type Template } from "../../workbook/layout/plan";
import { absolute, qualified } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { placements } from "../template/placement";
import { templateFor } from "../template/template";
import { Upgrade } from "../template/upgrade/upgrade";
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
  const edits = all
    .filter((fix) => "cells" in fix)
    .filter(
      (edit, index, list) =>
        list.findIndex(({ sheet, address }) => sheet === edit.sheet && address === edit.address) === index,
    );
  const names = all.filter((fix) => "refersTo" in fix);
  if (all.length === 0) throw new InputError("There is nothing to fix: the workbook has changed since it was audited.");
  const fixed = edits.length + names.length;
  return {
    title: `restoring ${counted(fixed, "cell or name", "cells and names")}`,
    anyFormat: true,
    names,
    edits,
    protection: keepingProtection(
      book,
      edits.map(({ sheet }) => sheet),
    ),
    fixed,
  };
}

/** The value that the user enters for an input of a deleted row. */
export type Recalled = [LostInput, Option | undefined];

/** The inputs that `rebuild` would bring back for these sheets of the template. */
export const lostOn = (findings: Finding[], sheets: string[]) =>
  findings.flatMap(({ rebuild = "", lost = [] }) => (sheets.includes(rebuild) ? lost : []));

/** Rebuilds a deleted sheet or, if it is there, puts back the rows that it and its copies have lost. */
export async function rebuild(write: Write, made: Template, sheet: string, recalled: Recalled[] = []): Promise<void> {
  const title = `rebuilding ${sheet}`;
  await new Upgrade(made, made, { title, restoring: sheet }).carryOut(write);
  if (recalled.length === 0) return;
  await write((book) => {
    const names = new Names(book);
    const edits = recalled.flatMap(([{ name, field, sheet: from }, value]) =>
      entriesEdits(names, { [name]: entryFor(field, value) }, from),
    );
    const protection = keepingProtection(
      book,
      edits.map((edit) => edit.sheet),
    );
    return { title, edits, protection, anyFormat: true, joinsLast: true };
  }, {});
}

/** Points the names of a deleted sheet at its copy, which the other sheets then follow. */
export function promote(book: Book, made: Template, replacement: string): Change {
  const placement = placements(new Names(book), made).find(({ scope }) => scope === replacement);
  if (!placement) throw new InputError("The workbook has changed since it was audited. Audit it again.");
  return {
    title: `replacing ${placement.plan.name} with ${replacement}`,
    anyFormat: true,
    names: placement.names.flatMap(([name, area]) => {
      const range = placement.range(area);
      return range ? { name, refersTo: qualified(replacement, absolute(range)) } : [];
    }),
  };
}
