/** The published ships on the front page, each linked to its own page. */
import { fragmentFor, SHIP_PAGE } from "../../features/handouts/rules/link";
import { plateFile } from "../../features/ship/drawing/plate";
import { shipResult } from "../../features/ship/rules/result";
import { SAMPLES } from "../../features/ship/rules/samples";
import { tag } from "../../lib/text/markup";
import { pounds } from "../../lib/text/words";
import type { Files } from "./files";

export function addGallery(files: Files): void {
  const ships = SAMPLES.map(({ design }) => {
    const picture = `ships/${design.name.toLowerCase().replaceAll(" ", "-")}.svg`;
    files.set(picture, plateFile(design));
    const link = tag(
      "a",
      { href: `${SHIP_PAGE}#${fragmentFor(design)}` },
      tag("img", { src: picture, alt: "" }),
      design.name,
    );
    return tag("li", {}, link, `, ${pounds(shipResult(design).totalCost)}`);
  });
  const list = tag("ul", { class: "ships" }, ships).text;
  files.set(
    "index.html",
    String(files.get("index.html")).replace(/<ul class="?ships"?><\/ul>/, () => list),
  );
}
