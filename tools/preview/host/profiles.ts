/** The kinds of Excel that the host can imitate. What each does is from Microsoft's documentation and users' reports. */
export interface Profile {
  title: string;
  platform: "PC" | "Mac" | "OfficeOnline";
  locale: string;
  listSeparator: string;
  decimalMark: string;
  /** Errors, TRUE and FALSE, where they are not spelt in English. */
  spellings: Partial<Record<string, string>>;
  /** What a function is given for a blank cell. */
  blank: 0 | null;
  /** The letters for row and column, if that style of reference is on. */
  r1c1?: [row: string, column: string];
  isManual?: true;
  /** One is in view to begin with. */
  hasChartSheet?: true;
  /** A custom function that an add-in enters is not recognised. */
  dropsCalls?: true;
  /** `[@x]` is read as a file holds it. */
  spellsRowsOut?: true;
}

const WINDOWS: Profile = {
  title: "Windows",
  platform: "PC",
  locale: "en-GB",
  listSeparator: ",",
  decimalMark: ".",
  spellings: {},
  blank: 0,
};

export const PROFILES = {
  windows: WINDOWS,
  german: {
    ...WINDOWS,
    title: "A German desktop",
    locale: "de-DE",
    listSeparator: ";",
    decimalMark: ",",
    spellings: {
      "#VALUE!": "#WERT!",
      "#REF!": "#BEZUG!",
      "#NUM!": "#ZAHL!",
      "#N/A": "#NV",
      "#SPILL!": "#ÜBERLAUF!",
      "#CALC!": "#KALK!",
      // German keeps #NAME?. This is Turkish, so that nothing can depend on that spelling either.
      "#NAME?": "#AD?",
      TRUE: "WAHR",
      FALSE: "FALSCH",
    },
  },
  turkish: {
    ...WINDOWS,
    title: "A Turkish desktop",
    locale: "tr-TR",
    listSeparator: ";",
    decimalMark: ",",
    spellings: { "#NAME?": "#AD?" },
    dropsCalls: true,
  },
  r1c1: { ...WINDOWS, title: "R1C1 style", r1c1: ["R", "C"] },
  manual: { ...WINDOWS, title: "Manual calculation", isManual: true },
  chart: { ...WINDOWS, title: "A chart sheet in view", hasChartSheet: true },
  web: { ...WINDOWS, title: "The web", platform: "OfficeOnline", spellsRowsOut: true, blank: null },
  mac: { ...WINDOWS, title: "A Mac", platform: "Mac" },
} satisfies Record<string, Profile>;

/** A page has one host, and Univer's calculation can be changed only for the whole page. */
export const playing = { profile: WINDOWS, ...atFirst() };

export function atFirst() {
  return {
    isChartInView: false,
    /** Another workbook has the focus. */
    isInBackground: false,
    /** The rows that a filter hides, by the sheet's id. */
    filtered: new Map<string, Set<number>>(),
    /** What each protected sheet allows, by its id. */
    allowed: new Map<string, object>(),
    /** How many steps Excel's own Undo has. A test may start it at some of the user's. */
    undoSteps: 0,
    undoGroup: undefined as { hasStep: boolean } | undefined,
    startsWithWorkbook: false,
    /** Files that were handed to Excel to open. */
    opened: [] as string[],
  };
}

export const isDesktop = () => playing.profile.platform !== "OfficeOnline";

export const spelt = (english: string) => playing.profile.spellings[english] ?? english;
