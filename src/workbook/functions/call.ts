/** How a custom function is declared. Its checking, its help, its metadata and its page in the manual come from this. */
import type { ConstantMap } from "../../lib/rules/constants";
import type { Step } from "../../lib/rules/working";
import { literal, NAMESPACE } from "../formula/syntax";
import type { Scalar } from "../model/book";
import { shapeOf, type ParametersFor } from "./arguments";
import type { Given } from "./given";

export interface Results {
  number: number;
  boolean: boolean;
  string: string;
  /** It spills. */
  table: Scalar[][];
}

/** The build leaves the description, parameter help, example, working and plain formula out of `functions.js`. */
export interface Call<Arguments = Record<string, unknown>, Result extends keyof Results = keyof Results> {
  description: string;
  /** In order. */
  parameters: ParametersFor<Arguments>;
  /** A number, unless it says otherwise. */
  result?: Result;
  /** The arguments of an example. */
  example: string;
  /** Its arguments have been checked, and have taken their defaults. */
  work(values: Arguments): Results[NoInfer<Result>];
  /** How Explain opens a call that has no plain formula. */
  working?(values: Arguments): Step[];
  /** A formula in the parameters' names. A function that classic formulas cannot express has none. */
  plainFormula?: string | ((given: Given) => string);
  /** For one that takes `houseRules`: its game's constants, and the name of the workbook's range of them. */
  ruleBook?: { range: string; constants: ConstantMap };
}

/** Gives `work` its types from the parameters' kinds. */
export function customFunction<Arguments extends Record<string, unknown>, Result extends keyof Results = "number">(
  call: Call<Arguments, Result>,
): Call {
  return call;
}

export interface CallGroup {
  title: string;
  source: string;
  /** By id. */
  calls: Record<string, Call>;
}

/** A function as `functions.json` describes it. */
export interface FunctionHelp {
  id: string;
  description: string;
  parameters: {
    name: string;
    description: string;
    optional?: boolean;
    dimensionality?: string;
    repeating?: boolean;
    type?: string;
  }[];
}

export function signatureOf({ id, parameters }: FunctionHelp): string {
  const written = parameters.map(({ name, optional, repeating }) =>
    repeating ? "[key, value]..." : optional ? `[${name}]` : name,
  );
  return `${NAMESPACE}.${id}(${written.join(", ")})`;
}

/** A function's own page, from the site's address. */
export const helpPathOf = (id: string) => `functions/${id}.html`;

/** A default as formula text. An empty range is 0. A plain formula handles a default of null itself. */
function defaultFormula(fallback: unknown): string | undefined {
  if (Array.isArray(fallback)) return "0";
  const isScalar = typeof fallback === "string" || typeof fallback === "number" || typeof fallback === "boolean";
  return isScalar ? literal(fallback) : undefined;
}

export function callsIn(groups: CallGroup[]) {
  return new Map(
    groups.flatMap(({ title, source, calls }) =>
      Object.entries(calls).map(([id, { description, parameters, example, plainFormula, ruleBook }]) => [
        id,
        {
          id,
          group: title,
          source,
          description,
          plainFormula,
          ruleBook,
          parameters: Object.entries(parameters).map(([name, { help, fallback, kind, constant }]) => ({
            name,
            constant,
            description: help,
            fallback: defaultFormula(fallback),
            optional: fallback !== undefined,
            repeating: shapeOf(kind) === "ranges",
          })),
          example: `${NAMESPACE}.${id}(${example})`,
        },
      ]),
    ),
  );
}

/** By id. */
export type Calls = ReturnType<typeof callsIn>;
