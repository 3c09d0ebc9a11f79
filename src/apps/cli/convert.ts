/** The convert command: a whole workbook, in today's format and either edition. */
import { convertEdition } from "../../features/template/convert";
import { openWorkbook } from "../../features/template/open";
import { template } from "../../features/template/template";
import { mayChangeResults, pointsOf } from "../../features/template/upgrade/effects";
import { hasOwnNotes } from "../../features/template/upgrade/format1";
import { aboutNotes, changedRulings } from "../../features/template/upgrade/news";
import { planUpgrade, writesOf } from "../../features/template/upgrade/upgrade";
import { lossesIn } from "../../hosts/xlsx/losses";
import { XlsxFile } from "../../hosts/xlsx/read";
import { counted, listOf } from "../../lib/text/words";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import { applied } from "../../workbook/edits/applied";
import type { Book, Sheet } from "../../workbook/model/book";
import { sheetNamed } from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";

/** A user's conditional formats may refer to the template too. */
const hasHighlights = ({ highlights = [] }: Sheet) => highlights.some(({ formula }) => formula.includes("!"));

/** In today's format, with notes on what that changed. */
export async function upgraded(old: Book, wanted?: Edition): Promise<{ book: Book; notes: string[] }> {
  const opened = await openWorkbook(old);
  if (opened.format >= WORKBOOK_FORMAT) return { book: old, notes: [] };
  const hidesNotes = hasOwnNotes(old);
  const upgrade = planUpgrade(opened, { edition: wanted, hidesNotes });
  const own = old.sheets.filter((sheet) => !upgrade.replaced.includes(sheet));
  const notes = [
    ...pointsOf(upgrade.effects),
    ...(hidesNotes ? [aboutNotes(true)] : []),
    ...own
      .filter(hasHighlights)
      .map(({ name }) => `A conditional format on ${name} refers to another sheet by address. Check it.`),
    ...changedRulings(opened.template, template()),
  ];
  const book = applied(old, writesOf(upgrade));
  // With no saved result, a formula is calculated when the file is opened.
  for (const { name } of mayChangeResults(upgrade.effects) ? own : [])
    for (const cell of Object.values(sheetNamed(book, name)!.cells)) if (cell.formula !== undefined) delete cell.value;
  return { book, notes };
}

export async function forThePlayers(bytes: Uint8Array): Promise<{ book: Book; notes: string[] }> {
  const { playersCopy } = await import("../../features/players/copy");
  const { book, leftOut } = playersCopy((await upgraded(new XlsxFile(bytes).whole())).book);
  return { book, notes: ["Left out:", ...leftOut.map((each) => `- ${each}.`)] };
}

export async function converted(bytes: Uint8Array, wanted?: Edition): Promise<{ book: Book; notes: string[] }> {
  const old = new XlsxFile(bytes).whole({ looks: true });
  const today = await upgraded(old, wanted);
  const [{ notes }, lost] = [today, await lossesIn(bytes, old)];
  let { book } = today;
  if (book !== old) lost.push("any formatting of your own on Astrowright's sheets");
  if (wanted) {
    const { left, own, ...change } = convertEdition(book, wanted);
    if (own > 0)
      notes.push(
        `${counted(own, "formula")} of your own ${wanted === "plain" ? "became plain" : "went back to ASTRO"}.`,
      );
    notes.push(...left.map(({ where, why }) => `${where} was left as it is, because ${why}.`));
    book = applied(book, change);
  }
  return { book, notes: [...notes, ...(lost.length > 0 ? [`Not carried over: ${listOf(lost, "and")}.`] : [])] };
}
