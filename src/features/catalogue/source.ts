import type { Source } from "../../lib/rules/sources";

export const WORLDBOOK: Source = { cite: "Worldbook", title: "Forgotten Futures II", author: "Marcus L. Rowland" };

/** A section of the Forgotten Futures II worldbook. */
export function worldbook(section: string): string {
  return `${WORLDBOOK.cite} ${section}`;
}

export const COMPONENTS = worldbook("3.3.1");
export const HULLS = worldbook("3.3.2");
export const ENGINES = worldbook("3.3.3");
export const TEMPLATE = worldbook("3.4");
export const TRAVEL = worldbook("3.8");
