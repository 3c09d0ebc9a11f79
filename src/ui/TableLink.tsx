import { Names } from "../workbook/model/names";
import { CellLink } from "./Message";
import { useWorkbook } from "./workbook";

/** A link to a named table or cell, if the workbook has it. */
export function TableLink({ name, from, children }: { name: string; from?: string; children: string }) {
  const target = new Names(useWorkbook().book).target(name, from);
  return target ? (
    <CellLink spot={{ sheet: target.sheet.name, address: target.address }}>{children}</CellLink>
  ) : (
    <>{children}</>
  );
}
