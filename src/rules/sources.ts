/** The works whose rules we follow. `cite` is how a step or a cell refers to each. */
export const SOURCES = {
  worldbook: { cite: "Worldbook", title: "Forgotten Futures II", author: "Marcus L. Rowland" },
  ether: { cite: "Notes on the Ether", title: "Some Notes on the Ether", author: "Jim Cambias" },
  optics: { cite: "Edison's Optics", title: "Edison's Optics", author: "Frank J. Perricone" },
  skirmish: {
    cite: "Westermeyer and Hanna",
    title: "House combat rules for Space: 1889",
    author: "Paul Westermeyer and Lee Hanna",
  },
  ascension: { cite: "Battle of Ascension", title: "The Battle of Ascension", author: "Purple Fuzzy Monster" },
} as const;

/** A section of the Forgotten Futures II worldbook. */
export function worldbook(section: string): string {
  return `${SOURCES.worldbook.cite} ${section}`;
}

export const COMPONENTS = worldbook("3.3.1");
export const HULLS = worldbook("3.3.2");
export const ENGINES = worldbook("3.3.3");
export const TEMPLATE = worldbook("3.4");
export const TRAVEL = worldbook("3.8");
export const ETHER = SOURCES.ether.cite;
export const OPTICS = SOURCES.optics.cite;
export const SKIRMISH = SOURCES.skirmish.cite;
export const ASCENSION_SOURCE = SOURCES.ascension.cite;
