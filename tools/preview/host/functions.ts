/** Gives Univer the add-in's functions, called as Excel calls them. */
import {
  ArrayValueObject,
  ErrorValueObject,
  FunctionType,
  IFunctionService,
  IRegisterFunctionService,
  type BaseValueObject,
  type ErrorType,
} from "@univerjs/engine-formula";
import { NAMESPACE } from "../../../src/workbook/formula/syntax";
import type { Single } from "../../../src/workbook/formula/values";
import type { FunctionHelp } from "../../../src/workbook/functions/call";
import { isError } from "../../../src/workbook/model/book";
import { compareLiterally } from "../grid/corrections";
import type { Grid } from "../grid/grid";
import { toUniver } from "../grid/results";
import type { OfficeWindow } from "./attach";
import { localiseText } from "./locale";
import { playing } from "./profiles";
import { Refusals } from "./refusals";

function fromUniver(value: BaseValueObject | null | undefined | void): Single {
  if (!value || value.isNull()) return playing.profile.blank;
  return value.isError() ? { error: String(value.getValue()) } : value.getValue();
}

/** Univer passes any cell as an array. A skipped argument is null. */
function rowsOf(given: BaseValueObject): Single[][] | null {
  if (!given.isArray()) return given.isNull() ? null : [[fromUniver(given)]];
  const array = given as ArrayValueObject;
  return Array.from({ length: array.getRowCount() }, (_, row) =>
    Array.from({ length: array.getColumnCount() }, (_, column) => fromUniver(array.get(row, column))),
  );
}

const failure = (code: string) => ErrorValueObject.create(code as ErrorType);

function argumentsFor(parameters: FunctionHelp["parameters"], given: (Single[][] | null)[]): unknown[] {
  return parameters.map(({ dimensionality, repeating, type }, index) => {
    if (repeating) return given.slice(index);
    const rows = given[index] ?? null;
    if (!rows || dimensionality === "matrix" || rows.flat().length > 1) return rows;
    const value = rows[0]?.[0] ?? null;
    // Excel is thought to make a blank "" here, but the host keeps its 0, which is the harder case.
    return type === "string" && value !== null ? String(value) : value;
  });
}

export function registerFunctions(window: OfficeWindow, grid: Grid, functions: FunctionHelp[]): Refusals {
  const refusals = new Refusals(grid.injector);
  localiseText(grid);
  compareLiterally(grid.injector);
  for (const { id, description, parameters } of functions) {
    const name = `${NAMESPACE}.${id}`;
    // A function that throws would stop Univer's whole recalculation, so errors go back as values.
    const calculate = (...operands: BaseValueObject[]) => {
      const implementation = window.CustomFunctions._association.mappings[id];
      if (!implementation) return failure("#NAME?");
      refusals.note(name);
      const given = operands.map(rowsOf);
      const error = given.flat(2).find(isError);
      if (error) return failure(error.error);
      const isTooMany = given.length > parameters.length && !parameters.at(-1)?.repeating;
      if (isTooMany || parameters.slice(given.length).some(({ optional }) => !optional)) return failure("#VALUE!");
      try {
        return toUniver(implementation(...argumentsFor(parameters, given), { functionName: name }));
      } catch (thrown) {
        const { code, message } = thrown as { code?: string; message?: string };
        // Excel drops the message of an ordinary error.
        if (code) refusals.note(name, message);
        return failure(code ?? "#VALUE!");
      }
    };
    const functionParameter = parameters.map((each) => ({
      name: each.name,
      detail: each.description,
      example: "",
      require: Number(!each.optional),
      repeat: Number(!!each.repeating),
    }));
    grid.injector.get(IRegisterFunctionService).registerFunction({
      name,
      func: () => null,
      description: {
        functionName: name,
        functionType: FunctionType.User,
        description,
        abstract: description,
        functionParameter,
      },
    });
    // Univer's own way to call it cannot tell a blank from 0, or an error from its text.
    Object.assign(grid.injector.get(IFunctionService).getExecutor(name) ?? {}, { isCustom: () => false, calculate });
  }
  return refusals;
}
