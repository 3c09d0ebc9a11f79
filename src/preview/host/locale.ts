/** Has Univer turn a number, TRUE or FALSE into text as the user's Excel would. */
import { BaseValueObject, IFunctionService, StringValueObject } from "@univerjs/engine-formula";
import type { Grid } from "../grid/grid";
import { playing, spelt } from "./profiles";

const { concatenate } = BaseValueObject.prototype;
const BACK = 1;

function asText(value: string | number | boolean): string {
  const english: string = concatenate.call(StringValueObject.create(""), value, BACK);
  if (typeof value === "string") return value;
  return typeof value === "number" ? english.replace(".", playing.profile.decimalMark) : spelt(english);
}

BaseValueObject.prototype.concatenate = function (value, side) {
  if (playing.profile.decimalMark === ".") return concatenate.call(this, value, side);
  return concatenate.call(
    StringValueObject.create(asText(this.getValue())),
    value === null ? value : asText(value),
    side,
  );
};

/** TRIM is how our formulas take any entry as text. */
export function localiseTrim(grid: Grid): void {
  const trim = grid.injector.get(IFunctionService).getExecutor("TRIM");
  if (!trim) throw new Error("Univer has no TRIM.");
  const calculate = trim.calculate.bind(trim);
  const local = (value: BaseValueObject) =>
    value.isBoolean() ? StringValueObject.create(asText(value.getValue())) : value;
  trim.calculate = (given: BaseValueObject) => calculate(given.isArray() ? given.mapValue(local) : local(given));
}
