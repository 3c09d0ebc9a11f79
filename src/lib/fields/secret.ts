/** The mark that keeps a ship or a person from the players. */
import { isBlank, NAME, YES_OR_NO } from "./kinds";

export const SECRET_MARK = { label: "Secret", kind: NAME, optional: true, since: 3 } as const;

/** Anything but a blank or a "no" counts, so that a slip of the keys gives nothing away. */
export const isMarked = (mark: unknown) => !isBlank(mark) && YES_OR_NO.read(mark) !== false;
