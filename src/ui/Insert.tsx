import type { LiveCall } from "../lib/rules/calculation";
import { describeSpot } from "../workbook/edits/change";
import { Action, type Work } from "./Action";

/** Puts a live formula at the selected cell: a bare formula, or a call under labelled cells. */
export function inserting(what: LiveCall | string): Work {
  return async ({ write, catalogue }) => {
    const { CALLS } = await catalogue();
    const { insertFormula } = await import("../workbook/edits/insert");
    const { change } = await write((book) => insertFormula(book, book.selection!, what, CALLS), { selection: "cell" });
    return `Inserted at ${describeSpot(change.select)}.`;
  };
}

export function Insert({
  what,
  children = "Insert as a live formula",
}: {
  what: LiveCall | string;
  children?: string;
}) {
  return (
    <Action work={inserting(what)} basis={what}>
      {children}
    </Action>
  );
}
