import { Names } from "../../workbook/names";
import { useWorkbook } from "../workbook";
import { CellLink } from "./Message";

/** Words that lead to a named table or figure, if the workbook has it. */
export function TableLink({ name, children }: { name: string; children: string }) {
  const target = new Names(useWorkbook().book).target(name);
  return target ? (
    <CellLink spot={{ sheet: target.sheet.name, address: target.address }}>{children}</CellLink>
  ) : (
    <>{children}</>
  );
}
