/** Has Univer turn a number, TRUE or FALSE into text as the user's Excel would. */
import { IFunctionService, StringValueObject, type BaseValueObject } from "@univerjs/engine-formula";
import type { Grid } from "../grid/grid";
import { playing, spelt } from "./profiles";

function local(value: BaseValueObject): BaseValueObject {
  if (value.isArray()) return value.mapValue(local);
  if (!value.isNumber() && !value.isBoolean()) return value;
  const english = String(StringValueObject.create("").concatenateBack(value).getValue());
  return StringValueObject.create(
    value.isNumber() ? english.replace(".", playing.profile.decimalMark) : spelt(english),
  );
}

/** Univer works & as CONCATENATE, and TRIM is how our formulas take any entry as text. */
export function localiseText(grid: Grid): void {
  // And 1*"0,5" reads such text back.
  const times = grid.injector.get(IFunctionService).getExecutor("MULTIPLY")!;
  const multiply = times.calculate.bind(times);
  const english = (value: BaseValueObject): BaseValueObject =>
    value.isArray()
      ? value.mapValue(english)
      : value.isString()
        ? StringValueObject.create(String(value.getValue()).replace(playing.profile.decimalMark, "."))
        : value;
  times.calculate = (...given: BaseValueObject[]) =>
    multiply(...(playing.profile.decimalMark === "." ? given : given.map(english)));

  for (const name of ["CONCATENATE", "TRIM", "TEXTJOIN", "SUBSTITUTE"]) {
    const executor = grid.injector.get(IFunctionService).getExecutor(name);
    if (!executor) throw new Error(`Univer has no ${name}.`);
    const calculate = executor.calculate.bind(executor);
    // TEXTJOIN's second argument is a switch.
    const localised = (value: BaseValueObject, at: number) => (name === "TEXTJOIN" && at === 1 ? value : local(value));
    executor.calculate = (...given: BaseValueObject[]) =>
      calculate(...(playing.profile.decimalMark === "." ? given : given.map(localised)));
  }
}
