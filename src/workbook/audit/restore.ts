import { InputError } from "../../rules/kinds";
import { sheetNamed, type Book } from "../book";
import type { Change } from "../change";
import { audit } from "./audit";
import type { Finding } from "./findings";

/** Audits afresh, and mends the findings that are wanted. No finding about an input has a remedy. */
export function restoration(book: Book, isWanted: (finding: Finding) => boolean): Change & { mended: number } {
  return remedies(book, audit(book).filter(isWanted));
}

export function remedies(book: Book, findings: Finding[]): Change & { mended: number } {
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
  return {
    names,
    edits,
    protection: Object.fromEntries(locked.map(({ sheet }) => [sheet, true])),
    mended: edits.length + names.length,
  };
}
