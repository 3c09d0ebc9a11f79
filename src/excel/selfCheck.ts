/** Trying the add-in on whatever Excel this is, on scratch sheets that are removed afterwards. */
import project from "../../package.json";
import { InputError } from "../rules/kinds";
import { freeSheetName, sheetNamed, type Book } from "../workbook/book";
import { buildShip } from "../workbook/build";
import type { Change } from "../workbook/change";
import {
  hasBusyCell,
  probeChecks,
  probeSheet,
  selfCheckReport,
  shipChecks,
  TRIAL_SHIP,
  type Check,
} from "../workbook/selfCheck";
import { changeWorkbook, goTo, takeAway } from "./change";
import { activeSpot, readWorkbook } from "./read";

/** Milliseconds. Excel answers custom functions a round at a time. */
const [PAUSE, PATIENCE] = [500, 30_000];

/** The workbook once the added sheets are no longer busy, and have stopped changing. */
async function settled(added: Book): Promise<Book> {
  const until = Date.now() + PATIENCE;
  for (let last = ""; ;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const book = await readWorkbook({ everything: true }, true);
    const sheets = added.sheets.flatMap(({ name }) => sheetNamed(book, name) ?? []);
    const now = JSON.stringify(sheets);
    if ((now === last && !sheets.some(hasBusyCell)) || Date.now() > until) return book;
    last = now;
  }
}

async function trial(
  what: string,
  decide: (book: Book) => Change,
  judge: (book: Book, sheet: string) => Check[],
): Promise<Check[]> {
  try {
    const began = Date.now();
    const add = (await changeWorkbook(decide)).add!;
    try {
      const book = await settled(add);
      return [
        { what: `${what}, in ${((Date.now() - began) / 1000).toFixed(1)} seconds` },
        ...judge(book, add.activeSheet!),
      ];
    } finally {
      await takeAway(add);
    }
  } catch (error) {
    if (error instanceof InputError) return [{ what, fault: error.message }];
    throw error;
  }
}

function scratchSheet(book: Book): Change {
  const name = freeSheetName(
    "Self-check",
    book.sheets.map((sheet) => sheet.name),
  );
  return { add: { sheets: [probeSheet(name)], names: [], activeSheet: name } };
}

export async function selfCheck(): Promise<string> {
  const spot = await activeSpot().catch(() => undefined);
  const checks = [
    ...(await trial("Entering every function", scratchSheet, (book, sheet) => probeChecks(sheetNamed(book, sheet)!))),
    ...(await trial("Building a ship", (book) => ({ add: buildShip(book, TRIAL_SHIP, "add-in").add }), shipChecks)),
  ];
  if (spot) await goTo(spot);
  const { platform = "an unknown platform", version = "" } = Office.context?.diagnostics ?? {};
  return selfCheckReport(`Astrowright ${project.version} on ${platform} ${version}`.trim(), checks);
}
