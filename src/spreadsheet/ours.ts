/** What every workbook of ours says about itself. */
import type { Figures, HouseRules } from "../core/figures";
import { checkFormat, WORKBOOK_FORMAT } from "../core/formats";
import { InputError, type Field } from "../core/kinds";
import { sameName, type Book } from "./book";
import { Names } from "./names";
import { readNamed } from "./readCells";

export type Edition = "add-in" | "plain";

export class NoTemplateError extends InputError {
  constructor() {
    super("This workbook has no Astrowright template in it.");
  }
}

/** Any one will do, so that a workbook with a sheet deleted is still known. */
const MARKS = ["WorkbookFormat", "RulesOK", "AuditStatus"];

export function hasTemplate(book: Pick<Book, "names">): boolean {
  return book.names.some(({ name }) => MARKS.some((mark) => sameName(name, mark)));
}

/** Refuses a later release's. Undefined without the About sheet, when a workbook is still worth reading. */
export function formatOf(names: Names): number | undefined {
  const format = names.cell("WorkbookFormat");
  if (format) checkFormat("this workbook", format.value, WORKBOOK_FORMAT);
  return format && Number(format.value);
}

export const isOlder = (book: Book) => (formatOf(new Names(book)) ?? WORKBOOK_FORMAT) < WORKBOOK_FORMAT;

export function checkUpgraded(book: Book): void {
  if (isOlder(book))
    throw new InputError("An earlier Astrowright saved this workbook. Choose Upgrade, above, and then try again.");
}

/** Whether a field came after this workbook's format, so that it has no cell for it. */
export function predates(names: Names, { since = 1 }: Pick<Field, "since">): boolean {
  return since > (formatOf(names) ?? 1);
}

export function editionOf(names: Names): Edition {
  return names.cell("WorkbookEdition")?.value === "plain" ? "plain" : "add-in";
}

/** Those of these figures that the Rules sheet has changed. A workbook with no template has none. */
export function readHouseRules(book: Book, figures: Figures): HouseRules {
  if (!hasTemplate(book)) return {};
  const names = new Names(book);
  formatOf(names);
  const house: HouseRules = {};
  for (const figure of figures.values()) {
    if (predates(names, figure) && !names.target(figure.name)) continue;
    const value = readNamed(names, figure.name, figure) as number;
    if (value !== figure.value) house[figure.name] = value;
  }
  return house;
}
