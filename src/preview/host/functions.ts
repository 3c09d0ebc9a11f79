/** Gives Univer the add-in's functions, called as desktop Excel calls them. */

import { FunctionType, IRegisterFunctionService } from "@univerjs/engine-formula";
import type { FunctionHelp } from "../../spreadsheet/formula/call";
import { NAMESPACE } from "../../spreadsheet/formula/syntax";
import type { Grid } from "../grid/grid";
import type { OfficeWindow } from "./attach";
import { Refusals } from "./refusals";

const isErrorText = (value: unknown): value is string => typeof value === "string" && /^#[A-Z/0]+[!?A]$/.test(value);

export function registerFunctions(window: OfficeWindow, grid: Grid, functions: FunctionHelp[]): Refusals {
  const refusals = new Refusals(grid.injector);
  for (const { id, description, parameters } of functions) {
    const name = `${NAMESPACE}.${id}`;
    // A function that throws would stop Univer's whole recalculation, so errors go back as their text.
    const func = (...given: unknown[]) => {
      const implementation = window.CustomFunctions._association.mappings[id];
      if (!implementation) return "#NAME?";
      refusals.note(name);
      const error = given.flat(2).find(isErrorText);
      if (error || given.length > parameters.length || parameters.slice(given.length).some(({ optional }) => !optional))
        return error ?? "#VALUE!";
      // Univer passes any cell as an array.
      const values = parameters.map(({ dimensionality }, index) => {
        const value = given[index] ?? null;
        if (dimensionality === "matrix") return Array.isArray(value) ? value : [[value]];
        return Array.isArray(value) && value.flat().length === 1 ? value[0][0] : value;
      });
      try {
        return implementation(...values, { functionName: name }) as string;
      } catch (thrown) {
        const { code, message } = thrown as { code?: string; message?: string };
        // Excel drops the words of an ordinary error.
        if (code) refusals.note(name, message);
        return code ?? "#VALUE!";
      }
    };
    const functionParameter = parameters.map((each) => ({
      name: each.name,
      detail: each.description,
      example: "",
      require: Number(!each.optional),
      repeat: 0,
    }));
    grid.injector.get(IRegisterFunctionService).registerFunction({
      name,
      func,
      description: {
        functionName: name,
        functionType: FunctionType.User,
        description,
        abstract: description,
        functionParameter,
      },
    });
  }
  return refusals;
}
