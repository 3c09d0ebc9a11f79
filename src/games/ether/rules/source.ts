import type { Source } from "../../../lib/rules/sources";

export const NOTES_ON_THE_ETHER: Source = {
  cite: "Notes on the Ether",
  title: "Some Notes on the Ether",
  author: "Jim Cambias",
};

export const ETHER = NOTES_ON_THE_ETHER.cite;
