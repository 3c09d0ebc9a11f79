/** One thing that differs between two copies. */
import type { Spot } from "../../workbook/model/address";
import { Catalogue } from "../catalogue/rows";
import type { Entry } from "./item";
import type { HeldLog } from "./logs";
import type { Trio } from "./pairing";
import type { Alteration } from "./priceShares";

/** Who changed it, where the copy that both started from is known. */
export type Side = "theirs" | "mine" | "conflict";

export interface Line extends Alteration {
  kind: Entry["kind"] | "added" | "removed" | "log" | "own sheet";
  /** The heading that it is listed under. */
  group: string;
  label: string;
  mine: string;
  theirs: string;
  /** As the starting copy has it. */
  was?: string;
  /** In my copy. */
  spot?: Spot;
  side?: Side;
  /** Why it cannot be taken. */
  bar?: string;
  /** The rows of their catalogue that it depends on. */
  needs?: Catalogue;
  of?: Trio;
  log?: { mine?: HeldLog; theirs: HeldLog };
}

export const NONE = "none";

/** Given whether each copy still has it as the starting copy does. */
export const sideOf = (isMineSame: boolean, isTheirsSame: boolean): Side =>
  isMineSame ? "theirs" : isTheirsSame ? "mine" : "conflict";

/** Their formula is not the template's, so it is taken only if it is ticked by hand. */
export const isAlteredFormula = ({ kind, to }: Line) => kind === "formula" && to !== undefined;

export const isSecretKey = (key: string) => key === "refereeNotes" || key === "crystalLuck";

/** Either copy keeps this row, ship or person from the players. */
export const isOfSecretRow = ({ of }: Line) => !!(of?.mine?.isSecret || of?.theirs?.isSecret);

export const isSecret = (line: Line) =>
  isSecretKey(line.key) ||
  isOfSecretRow(line) ||
  [line.of?.mine, line.of?.theirs].some((item) => item?.secretKeys?.includes(line.key));

/** Taking it would delete a row, a Campaign ID, a Secret mark or the referee's notes. Their copy may never have had them. */
export const isRemoval = ({ kind, key, from, to }: Line) =>
  kind === "removed" ||
  ((key === "refereeNotes" || key === "secret" || kind === "row" || kind === "id") &&
    from !== undefined &&
    to === undefined);
