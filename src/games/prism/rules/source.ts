import type { Source } from "../../../lib/rules/sources";

export const EDISONS_OPTICS: Source = {
  cite: "Edison's Optics",
  title: "Edison's Optics",
  author: "Frank J. Perricone",
};

/** What the journal calls this game. */
export const GAME = "Prism";

export const OPTICS = EDISONS_OPTICS.cite;
