/** What the self-check asks of Excel, and the answers it should get. */
import { keysOf } from "../../lib/records";
import { NAMESPACE } from "../../workbook/formula/syntax";
import { sameResult } from "../../workbook/formula/values";
import { addressOf } from "../../workbook/model/address";
import { isBusy, isError, type Book, type Cell, type Sheet, type Value } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { rulesOf } from "../catalogue/constants";
import { sameShip } from "../fleet/rules/sideBySide";
import { RESULTS, shipResult } from "../ship/rules/result";
import { SAMPLES } from "../ship/rules/samples";
import { readDesign } from "../ship/sheets/readDesign";
import { shipNameOf } from "../ship/sheets/shipNames";
import { CALLS } from "../template/allGames";
import { answerTo } from "../template/calls";
import { shownValue } from "./findings";

export interface Check {
  what: string;
  /** What went wrong, if anything did. */
  fault?: string;
}

type Expected = Value | "any error";

interface Probe {
  what: string;
  formula: string;
  /** Every cell that it should fill. */
  expected: Expected[][];
}

const INVALID = { error: "#VALUE!" };
/** Column A holds what the probes refer to. A1 is blank. */
const GIVEN = {
  A2: { formula: "NA()" },
  A3: { value: "=1+1" },
  A4: { value: "1-2" },
  A5: { value: 5 },
  A7: { value: 13 },
} satisfies Record<string, Cell>;

const UNUSUAL_INPUTS: [what: string, call: string, expected: Expected][] = [
  ["A blank for an optional argument", 'HULLWEIGHT(100,100,"cigar",A1)', 20],
  ["A skipped argument", 'HULLWEIGHT(100,100,"cigar",,"plating")', 10],
  ["A blank for a required argument", "CRYSTALWIDTH(A1,99.6)", INVALID],
  ["A blank inside a range", "COMBINATIONSKILL(A5:A7)", 4],
  ["A number as text", 'CRYSTALWIDTH("5",99.6)', 3.32],
  ["Text for a number", 'CRYSTALWIDTH("fast",99.6)', INVALID],
  ["TRUE for a number", "CRYSTALWIDTH(TRUE,99.6)", INVALID],
  ["An error for a number", "CRYSTALWIDTH(A2,99.6)", "any error"],
  ["An alternative spelling of a word", 'HULLWEIGHT(100,100," Flying Brick ")', 40],
  ["A blank for a word", "HULLWEIGHT(100,100,A1)", 20],
  ["An orbit for a place", "TRAVELDISTANCE(93,139.5)", 46.5],
  ["A task too hard for the inventor", "INVENTIONWEEKS(10,-1,3)", { error: "#N/A" }],
];

/** Room for a table to spill into. */
const ROWS_PER_PROBE = 12;
const spotOf = (index: number, row = 0, column = 0) => addressOf(index * ROWS_PER_PROBE + row, 3 + column);

const PEOPLE = `SHIP("peopleAboard",{"enginePairs",1;"maxAcceleration",2;"enduranceWeeks",10;"thirdClass",2},`;

/** A call whose answer shows how a blank reached it, and what each answer means. */
const BLANKS: [where: string, call: string, meanings: Record<string, string>][] = [
  ["alone", "CRYSTALWIDTH(3,50,A1)", { 1: "null", "#VALUE!": "0" }],
  ["in a range", `${PEOPLE},"people",A8:A9)`, { 2: "null", 0: "0" }],
];

/** Each function's result in Excel must match what the same code gives in the pane. */
function probes(): Probe[] {
  return [
    ...[...CALLS.values()].map(({ id, example }) => ({ what: id, formula: example, expected: answerTo(example) })),
    ...UNUSUAL_INPUTS.map(([what, call, expected]) => ({
      what,
      formula: `${NAMESPACE}.${call}`,
      expected: [[expected]],
    })),
    {
      what: "Two ranges of values spill a grid",
      formula: `${NAMESPACE}.${PEOPLE},"firstClass",{0;1},"secondClass",{10,20})`,
      expected: [
        [12, 22],
        [13, 23],
      ],
    },
  ];
}

const blankSpot = (index: number) => addressOf(index * ROWS_PER_PROBE, 1);

export function probeSheet(name: string): Sheet {
  const formulas = [
    ...probes().map(({ formula }, index) => [spotOf(index), { formula }]),
    ...BLANKS.map(([, call], index) => [blankSpot(index), { formula: `${NAMESPACE}.${call}` }]),
  ];
  return { name, cells: { ...GIVEN, ...Object.fromEntries(formulas) } };
}

/** Neither way is a fault. */
export function howBlanksArrive({ cells }: Sheet): string {
  const ways = BLANKS.map(([where, , meanings], index) => {
    const shown = shownValue(cells[blankSpot(index)]?.value);
    return `${meanings[shown] ?? `something that gives ${shown}`} ${where}`;
  });
  return `A blank cell reaches a function as ${ways.join(", and as ")}`;
}

export function hasBusyCell({ cells }: Sheet): boolean {
  return Object.values(cells).some(({ value }) => isBusy(value));
}

function check(what: string, shown: Value | undefined, expected: Expected): Check {
  const isRight =
    expected === "any error"
      ? isError(shown) && shown.error !== "#NAME?"
      : isError(expected)
        ? isError(shown) && shown.error === expected.error
        : !isError(shown) && sameResult(shown ?? "", expected);
  const wanted = expected === "any error" ? "an error" : shownValue(expected);
  return { what, fault: isRight ? undefined : `shows ${shownValue(shown)}, and should show ${wanted}` };
}

export function probeChecks({ cells }: Sheet): Check[] {
  return [
    ...probes().map(({ what, expected }, index) => {
      const checks = expected.flatMap((row, r) =>
        row.map((each, c) => check(what, cells[spotOf(index, r, c)]?.value, each)),
      );
      return checks.find(({ fault }) => fault) ?? { what };
    }),
    ...(["A3", "A4"] as const).map((address) =>
      check(`The text ${GIVEN[address].value} stays text`, cells[address]?.value, GIVEN[address].value),
    ),
  ];
}

/** The published ship with the most parts, under a name that Excel might take for a formula. */
export const TRIAL_SHIP = { ...SAMPLES.at(-1)!.design, name: "-Self-check ship" };

export function shipChecks(book: Book, sheet: string): Check[] {
  const design = readDesign(book, sheet);
  const result = shipResult(TRIAL_SHIP, rulesOf(design));
  const names = new Names(book);
  return [
    {
      what: "A ship reads back as it was built",
      fault: sameShip(design, TRIAL_SHIP) ? undefined : "its inputs differ",
    },
    ...keysOf(RESULTS).map((key) =>
      check(`The ship's ${shipNameOf(key)}`, names.cell(shipNameOf(key), sheet)?.value, result[key]!),
    ),
  ];
}

export function selfCheckReport(host: string[], checks: Check[]): string {
  const faults = checks.filter(({ fault }) => fault);
  return [
    `Astrowright's self-check: ${checks.length - faults.length} of ${checks.length} passed.`,
    ...host,
    ...faults.map(({ what, fault }) => `FAILED ${what}: ${fault}`),
    "",
    ...checks.filter(({ fault }) => !fault).map(({ what }) => `passed ${what}`),
  ].join("\n");
}
