import { InputError } from "../core/kinds";
import { counted } from "../core/words";
import { sheetNamed, type Book } from "../spreadsheet/book";
import type { Change } from "../spreadsheet/changes/change";
import { template } from "../template/template";
import { audit } from "./audit";
import type { Finding } from "./findings";

/** Audits afresh, and mends the findings that are wanted. No finding about an input has a remedy. */
export function restoreFindings(
  book: Book,
  isWanted: (finding: Finding) => boolean,
  made = template(),
): Change & { mended: number } {
  return applyRemedies(book, audit(book, made).filter(isWanted));
}

export function applyRemedies(book: Book, findings: Finding[]): Change & { mended: number } {
  // A changed formula that is also unbound needs only the first of its remedies.
  const all = findings.flatMap(({ remedy }) => remedy ?? []);
  const edits = all
    .filter((remedy) => "cells" in remedy)
    .filter(
      (edit, index, list) =>
        list.findIndex(({ sheet, address }) => sheet === edit.sheet && address === edit.address) === index,
    );
  const names = all.filter((remedy) => "refersTo" in remedy);
  if (all.length === 0)
    throw new InputError("There is nothing to mend: the workbook has changed since it was audited.");
  const locked = edits.filter(({ sheet }) => sheetNamed(book, sheet)?.protected);
  const mended = edits.length + names.length;
  return {
    title: `restoring ${counted(mended, "cell or name", "cells and names")}`,
    anyFormat: true,
    names,
    edits,
    protection: Object.fromEntries(locked.map(({ sheet }) => [sheet, "as it is"])),
    mended,
  };
}
