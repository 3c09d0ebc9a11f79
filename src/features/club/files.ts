/** A club's template, and what is checked against it, from files and links. */
import { InputError } from "../../lib/fields/kinds";
import { openFile } from "../compare/copies";
import { designFromText, isLink } from "../handouts/rules/link";
import { ALL_CONSTANTS } from "../template/allGames";
import type { Opened } from "../template/open";
import type { Member } from "./check";
import { readClubTemplate } from "./clubTemplate";

export async function workbookInFile(bytes: Uint8Array): Promise<Opened> {
  const opened = await openFile(bytes);
  if (typeof opened !== "string") return opened;
  throw new InputError("This is not an .xlsx workbook. A design file or a link does not hold all of a club's rules.");
}

export const templateIn = ({ book, template }: Opened) => readClubTemplate(book, template);

export const templateInFile = async (bytes: Uint8Array) => templateIn(await workbookInFile(bytes));

export const memberInText = (text: string): Member => ({
  design: designFromText(text, ALL_CONSTANTS),
  isLink: isLink(text),
});

export async function memberInFile(bytes: Uint8Array): Promise<Member> {
  const opened = await openFile(bytes);
  return typeof opened === "string" ? memberInText(opened) : opened;
}
