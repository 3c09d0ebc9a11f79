/** Trying the add-in on whatever Excel this is, on scratch sheets that are removed afterwards. */
import project from "../../../../package.json";
import { describeHost } from "../../../hosts/excel/describe";
import { activeSpot, readWorkbook } from "../../../hosts/excel/read";
import { goTo } from "../../../hosts/excel/select";
import { InputError } from "../../../lib/fields/kinds";
import { EVERYTHING } from "../../../workbook/edits/reading";
import type { WorkbookWriter } from "../../../workbook/edits/writer";
import { freeSheetName, sheetNamed, type Book } from "../../../workbook/model/book";
import { buildShip } from "../../template/build";
import {
  hasBusyCell,
  howBlanksArrive,
  probeChecks,
  probeSheet,
  selfCheckReport,
  shipChecks,
  TRIAL_SHIP,
  type Check,
} from "../selfCheck";
import { habitChecks, habitsSheet } from "./habits";

/** Milliseconds. Excel answers custom functions a round at a time. */
const [PAUSE, TIMEOUT] = [500, 30_000];

/** The workbook once the added sheets are no longer busy, and have stopped changing. */
async function settled(added: Book): Promise<Book> {
  const until = Date.now() + TIMEOUT;
  for (let last = ""; ;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const book = await readWorkbook(EVERYTHING, true);
    const sheets = added.sheets.flatMap(({ name }) => sheetNamed(book, name) ?? []);
    const now = JSON.stringify(sheets);
    if ((now === last && !sheets.some(hasBusyCell)) || Date.now() > until) return book;
    last = now;
  }
}

async function trial(
  writer: WorkbookWriter,
  what: string,
  decide: (book: Book) => Book,
  judge: (book: Book, sheet: string) => Check[] | Promise<Check[]>,
): Promise<Check[]> {
  try {
    const began = Date.now();
    return await writer.withScratch(decide, async (added) => {
      const book = await settled(added);
      return [
        { what: `${what}, in ${((Date.now() - began) / 1000).toFixed(1)} seconds` },
        ...(await judge(book, added.activeSheet!)),
      ];
    });
  } catch (error) {
    if (error instanceof InputError) return [{ what, fault: error.message }];
    throw error;
  }
}

const scratchName = ({ sheets }: Book) =>
  freeSheetName(
    "Self-check",
    sheets.map(({ name }) => name),
  );

function scratchSheet(book: Book): Book {
  const name = scratchName(book);
  return { sheets: [probeSheet(name)], names: [], activeSheet: name };
}

export async function selfCheck(writer: WorkbookWriter): Promise<string> {
  const spot = await activeSpot().catch(() => undefined);
  const host = [`Astrowright ${project.version}`, ...(await describeHost())];
  const judgeProbes = (book: Book, name: string) => {
    const sheet = sheetNamed(book, name)!;
    host.push(howBlanksArrive(sheet));
    return probeChecks(sheet);
  };
  const checks = [
    ...(await trial(writer, "Entering every function", scratchSheet, judgeProbes)),
    ...(await trial(writer, "Building a ship", (book) => buildShip(book, TRIAL_SHIP, "add-in").add, shipChecks)),
    ...(await trial(
      writer,
      "Making a Table",
      (book) => habitsSheet(scratchName(book)),
      (_, sheet) => habitChecks(sheet),
    )),
  ];
  if (spot) await goTo(spot);
  return selfCheckReport(host, checks);
}
