/** A function's result in Univer's terms. */
import {
  ArrayValueObject,
  BooleanValueObject,
  NumberValueObject,
  StringValueObject,
  type BaseValueObject,
} from "@univerjs/engine-formula";

export function toUniver(result: unknown): BaseValueObject {
  if (typeof result === "number") return NumberValueObject.create(result);
  if (typeof result === "boolean") return BooleanValueObject.create(result);
  if (!Array.isArray(result)) return StringValueObject.create(String(result));
  const rows = (result as unknown[][]).map((row) => row.map(toUniver));
  const [first, ...rest] = rows.flat();
  if (first && rest.length === 0) return first;
  const size = { rowCount: rows.length, columnCount: rows[0]?.length ?? 0 };
  return ArrayValueObject.create({ calculateValueList: rows, ...size, unitId: "", sheetId: "", row: -1, column: -1 });
}
