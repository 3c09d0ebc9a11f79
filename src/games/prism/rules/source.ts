import type { Source } from "../../../core/sources";

export const EDISONS_OPTICS: Source = {
  cite: "Edison's Optics",
  title: "Edison's Optics",
  author: "Frank J. Perricone",
};

export const OPTICS = EDISONS_OPTICS.cite;
