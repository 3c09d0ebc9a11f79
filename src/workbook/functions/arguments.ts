/** The one routine that turns what Excel passes into what a rule takes. */
import { isBlank, refusal, type Kind } from "../../lib/fields/kinds";
import type { HouseRules } from "../../lib/rules/constants";

/** What the argument `houseRules` gives. */
export interface Ruled<Rules> {
  house: HouseRules;
  rules: Rules;
}

export interface Parameter<T> {
  /** What it accepts, which may depend on the arguments before it, or on the rules. */
  kind: Kind<T> | ((earlier: Record<string, unknown>) => Kind<T>);
  /** What an omitted argument takes. A parameter without one is required. */
  fallback?: T;
  /** The constant that it replaces. If it is omitted, a house rule for that comes before the fallback. */
  constant?: string;
  /** What it accepts under house rules, which may add rows to choose from. */
  under?(rules: never): Kind<T>;
  help: string;
}

export type ParametersFor<Arguments> = { [Name in keyof Arguments]: Parameter<Arguments[Name]> };

/** A "range" reaches a function as rows, and "ranges" are all the arguments that are left. */
export const shapeOf = (kind: Parameter<unknown>["kind"]) => ("type" in kind ? kind.type : undefined);

export function required<T>(kind: Parameter<T>["kind"], help: string): Parameter<T> {
  return { kind, help };
}

/** A fallback of null is for an option that has no single default. */
export function optional<T>(kind: Kind<T>, fallback: NoInfer<T>, help: string): Parameter<T>;
export function optional<T>(kind: Kind<T>, fallback: null, help: string): Parameter<T | null>;
export function optional<T>(kind: Kind<T>, fallback: T | null, help: string): Parameter<T | null> {
  return { kind, fallback, help };
}

export const replacing = <T>(constant: string, parameter: Parameter<T>): Parameter<T> => ({ ...parameter, constant });

// CustomFunctions.Error arrives later than this script, so it is only touched inside a call.
export function invalid(message: string): CustomFunctions.Error {
  return new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, message);
}

export function notAvailable(message: string): CustomFunctions.Error {
  return new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, message);
}

/** Excel ends every call with an invocation object. Against cached metadata it can land in a newer parameter. */
function isInvocation(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !("type" in value);
}

/**
 * A blank cell is 0 on the desktop and null on the web, so 0 must never give a different answer from the default.
 * 0 takes the default if that is 0, FALSE, empty or a word. Otherwise 0 is ambiguous, and is rejected.
 */
function forZero(name: string, kind: Kind<unknown>, fallback: unknown): unknown {
  if (
    fallback === 0 ||
    fallback === false ||
    typeof fallback === "string" ||
    (fallback && typeof fallback === "object")
  )
    return fallback;
  if (fallback !== true) throw invalid(refusal(name, kind, 0));
  throw invalid(`${name} must be TRUE or FALSE, but is 0 or a blank cell. Leave it out for TRUE.`);
}

function convert(name: string, given: unknown, kind: Kind<unknown>, fallback: unknown): unknown {
  if (fallback !== undefined) {
    if (isBlank(given)) return fallback;
    // An argument that offers its choices arrives as text.
    if (given === 0 || (given === "0" && typeof fallback === "string" && kind.read(0) === undefined))
      return forZero(name, kind, fallback);
  }
  const value = kind.read(isBlank(given) ? 0 : given);
  if (value === undefined) throw invalid(refusal(name, kind, given));
  return value;
}

/** The arguments by name. Throws `#VALUE!` naming the first invalid one. */
export function readArguments(parameters: Record<string, Parameter<unknown>>, given: unknown[]) {
  const entries = Object.entries(parameters);
  const last = entries.findLastIndex((_, index) => given[index] !== undefined);
  const values: Record<string, unknown> = {};
  const read = (index: number, ruled?: Ruled<never>) => {
    const [name, { kind, fallback, constant, under }] = entries[index]!;
    const omitted = index === last && fallback !== undefined && isInvocation(given[index]);
    const house = constant === undefined ? undefined : ruled?.house[constant];
    return (values[name] = convert(
      name,
      omitted ? null : given[index],
      ruled && under ? under(ruled.rules) : "read" in kind ? kind : kind(values),
      house === undefined ? fallback : typeof fallback === "boolean" ? house === 1 : house,
    ));
  };
  // The rules come last, but the other arguments depend on them.
  const rulesAt = entries.findIndex(([name]) => name === "houseRules");
  const ruled = rulesAt < 0 ? undefined : (read(rulesAt) as Ruled<never>);
  for (const index of entries.keys()) if (index !== rulesAt) read(index, ruled);
  return values;
}

/** The numbers of a range. Blanks are skipped, and desktop Excel sends a blank as 0. */
export function range(kind: Kind<number>): Kind<number[]> & { type: "range" } {
  return {
    type: "range",
    accepts: `a range in which each cell is blank or ${kind.accepts}`,
    read(given) {
      const values: number[] = [];
      // One pass and no copies, since it may be a whole column.
      const take = (cell: unknown): boolean => {
        if (Array.isArray(cell)) return cell.every(take);
        if (cell === 0 || isBlank(cell)) return true;
        const value = kind.read(cell);
        if (value !== undefined) values.push(value);
        return value !== undefined;
      };
      return take(given) ? values : undefined;
    },
  };
}
