/** What happens around every function. The build hands each group of declarations to `register`. */
import { InputError } from "../../lib/fields/kinds";
import { invalid, readArguments, type Parameter } from "../../workbook/functions/arguments";
import { unwrapped } from "../../workbook/functions/cellValues";

interface Workable {
  parameters: Record<string, Parameter<unknown>>;
  work(values: Record<string, unknown>): unknown;
}

function isFiniteResult(result: unknown): boolean {
  return Array.isArray(result) ? result.every(isFiniteResult) : typeof result !== "number" || Number.isFinite(result);
}

function run({ parameters, work }: Workable, given: unknown[]): unknown {
  try {
    const result = work(readArguments(parameters, given.map(unwrapped)));
    if (!isFiniteResult(result)) throw invalid("These numbers are too large or too small to give an answer.");
    return result;
  } catch (error) {
    // Excel drops the message of an ordinary error.
    throw error instanceof InputError ? invalid(error.message) : error;
  }
}

export function register(calls: Record<string, Workable>): void {
  for (const [id, call] of Object.entries(calls))
    CustomFunctions.associate(id, (...given: unknown[]) => run(call, given));
}
