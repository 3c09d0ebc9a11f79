/** The deckplan command. */
import { planFile } from "../../features/deckplan/drawing/plan";
import { PIXELS, tabletopOf } from "../../features/deckplan/drawing/tabletop";
import { hitsOn } from "../../features/deckplan/rules/hits";
import { planData } from "../../features/deckplan/rules/plan";
import { handoutOf } from "../../features/handouts/sheets/handout";
import { pngOf } from "../../hosts/png/node";
import { InputError } from "../../lib/fields/kinds";
import { checkWritable, loadWithBook, saveFiles } from "./files";

export interface DeckplanOptions {
  ship?: string;
  json?: boolean;
  output?: string;
  pixels?: string;
  force?: boolean;
}

/** Returns what to print. With no file to write, that is the JSON or the SVG. */
export async function deckplan(given: string, { json, output, pixels, force, ship }: DeckplanOptions): Promise<string> {
  const ending = output?.toLowerCase().match(/\.(svg|png)$/)?.[1];
  if (output !== undefined && !ending) throw new InputError(`${output}: The file's name must end in .svg or .png.`);
  const size = PIXELS.find((each) => `${each}` === (pixels ?? `${PIXELS[0]}`));
  if (!size) throw new InputError(`--pixels must be ${PIXELS.join(" or ")}.`);
  if (pixels && ending !== "png") throw new InputError("--pixels is for a PNG, so add -o FILE.png.");
  const saving = { force, input: given };
  if (output) await checkWritable(output, saving);
  const { design, more } = await loadWithBook(given, (book, _, found) => handoutOf(book, found), ship);
  const hits = hitsOn(design, more?.strikes);
  const data = json ? JSON.stringify(planData(design)) : undefined;
  if (!output) return data ?? planFile(design, hits);
  const map = ending === "png" ? tabletopOf(design, size, hits) : undefined;
  await saveFiles(new Map([[output, map ? await pngOf(map.svg, map.width) : planFile(design, hits)]]), saving);
  return data ?? `Wrote ${output}${map ? `, ${map.squares}` : ""}.`;
}
