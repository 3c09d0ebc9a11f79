import { changeWorkbook } from "../../excel/change";
import { describeSpot } from "../../workbook/change";
import type { LiveCall } from "../../workbook/insert";
import { Action, type Work } from "./Action";

/** Puts a live formula at the selected cell: a bare formula, or a call under labelled cells. */
export function inserting(what: LiveCall | string): Work {
  return async (agreed) => {
    const { insertion } = await import("../../workbook/insert");
    const { select } = await changeWorkbook((book) => insertion(book, book.selection!, what, agreed), {
      selection: "cell",
    });
    return `Inserted at ${describeSpot(select!)}.`;
  };
}

export function Insert({
  what,
  children = "Insert as a live formula",
}: {
  what: LiveCall | string;
  children?: string;
}) {
  return <Action work={inserting(what)}>{children}</Action>;
}
