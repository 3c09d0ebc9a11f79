/** Opening any workbook of ours, whichever release saved it. */
import { WORKBOOK_FORMAT } from "../../lib/versions";
import type { Frozen } from "../../workbook/formats/frozen";
import { type Template } from "../../workbook/layout/plan";
import type { Book } from "../../workbook/model/book";
import { formatOf, hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { foldersOf, GAMES, gamesIn } from "./games";
import { template, templateOf } from "./template";

/** Each is fetched only for a workbook that needs it. */
const RELEASED: Record<number, () => Promise<Frozen>> = {
  1: () =>
    import(/* webpackChunkName: "format-1" */ "../../workbook/formats/format-1.json").then((json) => json.default),
  2: () =>
    import(/* webpackChunkName: "format-2" */ "../../workbook/formats/format-2.json").then((json) => json.default),
};

const thawed = new Map<string, Template>();

export async function templateOfFormat(format: number, games = GAMES): Promise<Template> {
  const load = RELEASED[format];
  if (format === WORKBOOK_FORMAT || !load) return template(games);
  const [file, { thaw }] = await Promise.all([
    load(),
    import(/* webpackChunkName: "frozen" */ "../../workbook/formats/frozen"),
  ]);
  const key = `${format} ${foldersOf(games)}`;
  const known = thawed.get(key) ?? templateOf(thaw(file, foldersOf(games)));
  thawed.set(key, known);
  return known;
}

/** Without its About sheet, a workbook's format is the newest one that introduced a name that it has. */
async function likeliestFormat(names: Names): Promise<number> {
  for (let format = WORKBOOK_FORMAT; format > 1; format--) {
    const [newer, older] = [await templateOfFormat(format), new Names(await templateOfFormat(format - 1))];
    if (newer.names.some(({ name }) => !older.definition(name) && names.definition(name))) return format;
  }
  return 1;
}

export interface Opened {
  book: Book;
  format: number;
  /** The template that the workbook was made from. */
  template: Template;
}

export async function openWorkbook<B extends Book>(book: B): Promise<Opened & { book: B }> {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  const format = formatOf(names) ?? (await likeliestFormat(names));
  return { book, format, template: await templateOfFormat(format, gamesIn(names)) };
}
