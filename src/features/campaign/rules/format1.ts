import { type Entry } from "../../../lib/dice/session";

/** A log of format 1 may hold the roll for a crystal's life, which is secret. */
export const revealsCrystalLife = ({ turn }: Entry, { entries }: { entries: Entry[] }) =>
  entries.some((each) => each.turn === turn && each.move.includes('"task":"crystals"'));
