import { InputError } from "./fields/kinds";

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: Error };

/** Bad input is something to show, not a reason to stop. Any other error is a bug, and is rethrown. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}
