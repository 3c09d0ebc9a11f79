/** The one routine that turns what Excel passes into what a rule takes. */
import { InputError, isBlank, refusal, type Kind } from "../rules/kinds";

export interface Parameter<T> extends Kind<T> {
  /** What an omitted argument takes. A parameter without one is required. */
  fallback?: T;
}

export function optional<T>(kind: Kind<T>, fallback: NoInfer<T>): Parameter<T> {
  return { ...kind, fallback };
}

// CustomFunctions.Error arrives later than this script, so it is only touched inside a call.
export function invalid(message: string): CustomFunctions.Error {
  return new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, message);
}

export function notAvailable(message: string): CustomFunctions.Error {
  return new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, message);
}

/** Excel ends every call with an invocation object. Against cached metadata it can land in a newer parameter. */
function isInvocation(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !("type" in value || "code" in value);
}

function convert<T>(name: string, given: unknown, parameter: Parameter<T>): T {
  const isOptional = "fallback" in parameter;
  if (isOptional && isBlank(given)) return parameter.fallback as T;
  // A blank cell is 0 on the desktop and null on the web. Both must give the same answer.
  const value = parameter.read(isBlank(given) ? 0 : given);
  if (value !== undefined) return value;
  if (isOptional && given === 0 && typeof parameter.fallback === "string") return parameter.fallback;
  throw invalid(refusal(name, parameter, given));
}

/** Reads the arguments, given by name and in order, or throws `#VALUE!` naming the first that will not do. */
export function read<T extends unknown[]>(
  given: Record<string, unknown>,
  ...parameters: { [Index in keyof T]: Parameter<T[Index]> }
): T {
  const entries = Object.entries(given);
  const last = entries.findLastIndex(([, value]) => value !== undefined);
  return entries.map(([name, value], index) => {
    const parameter = parameters[index]!;
    const omitted = index === last && "fallback" in parameter && isInvocation(value);
    return convert(name, omitted ? null : value, parameter);
  }) as T;
}

/** The numbers of a range. Blanks are skipped, and desktop Excel sends a blank as 0. */
export function range(kind: Kind<number>): Kind<number[]> {
  return {
    accepts: `a range in which each cell is blank or ${kind.accepts}`,
    read(given) {
      const values = [given]
        .flat(2)
        .filter((cell) => !isBlank(cell) && cell !== 0)
        .map((cell) => kind.read(cell));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
  };
}

/** For a rule that finds fault with its arguments only as it works. Excel drops the words of an ordinary error. */
export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? invalid(error.message) : error;
  }
}
