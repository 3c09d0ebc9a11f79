/** Distinguishing a damaged file from a bug of ours. */
import { InputError } from "../../lib/fields/kinds";

export function refuseAsDamaged(cause?: unknown): never {
  throw new InputError("This workbook is damaged or cut short, and cannot be read.", { cause });
}

/** Runs a library's parser on the user's bytes. Keep our own logic out of `parse`, or its bugs will look like damage. */
export function parsed<T>(parse: () => T): T {
  try {
    return parse();
  } catch (cause) {
    return refuseAsDamaged(cause);
  }
}
