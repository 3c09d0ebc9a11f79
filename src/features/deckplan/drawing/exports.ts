/** The files that the pane and the ship's page offer. */
import { fileNameFor } from "../../../lib/text/words";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import type { Hit } from "../rules/hits";
import { planFile } from "./plan";
import { PIXELS, tabletopOf } from "./tabletop";

interface Export {
  label: string;
  make(design: Design, hits?: Hit[]): Promise<{ name: string; contents: BlobPart; report: string }>;
}

function saved(design: Design, more: string, ending: string, contents: BlobPart, about = "") {
  const name = fileNameFor(`${shipName(design).slice(0, 40)} deck plan${more}`, ending);
  return { name, contents, report: `Saved as ${name}${about}.` };
}

export const exportsOf = (pngOf: (svg: string, width: number) => Promise<Uint8Array>): Export[] => [
  { label: "Save as SVG", make: async (design, hits) => saved(design, "", "svg", planFile(design, hits)) },
  ...PIXELS.map((pixels): Export => ({
    label: `PNG, ${pixels} pixels a square`,
    async make(design, hits) {
      const { svg, width, squares } = tabletopOf(design, pixels, hits);
      return saved(design, ` ${pixels}`, "png", new Uint8Array(await pngOf(svg, width)), `, ${squares}`);
    },
  })),
];
