/** The commands for a club's template. */
import { existsSync, statSync } from "node:fs";
import { checkAgainst, type Member } from "../../features/club/check";
import { memberInFile, templateInFile, workbookInFile } from "../../features/club/files";
import { clubWorkbook, WHAT_IS_SAVED } from "../../features/club/save";
import { isLink } from "../../features/handouts/rules/link";
import { editionOf, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { reportText } from "./compare";
import { fromFile, loadDesign } from "./files";

export async function asClubTemplate(bytes: Uint8Array, wanted?: Edition) {
  const { book, template } = await workbookInFile(bytes);
  return { book: clubWorkbook(book, wanted ?? editionOf(new Names(book)), template), notes: [WHAT_IS_SAVED] };
}

export async function auditAgainst(given: string, template: string): Promise<{ text: string; passes: boolean }> {
  const club = await fromFile(template, templateInFile);
  const check = (member: Member) => checkAgainst(member, club);
  const checked =
    existsSync(given) && statSync(given).isFile()
      ? await fromFile(given, async (bytes) => check(await memberInFile(bytes)))
      : check({ design: await loadDesign(given), isLink: isLink(given) });
  return { text: reportText(checked), passes: checked.passes };
}
