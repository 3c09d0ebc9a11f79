/** A ship as an engineer's plate, with its cutaway. The same design always gives the same text. */
import { greatestOf } from "../../../lib/maths/numbers";
import { tag, type Markup } from "../../../lib/text/markup";
import { rulesOf } from "../../catalogue/constants";
import type { Design } from "../rules/design";
import { shipName } from "../rules/record";
import { cutaway } from "./cutaway";
import { feetOf } from "./elevation";
import { paragraph } from "./paragraph";
import { Pen, shortened, widthOf } from "./pen";
import {
  CAVEAT,
  describe,
  feet,
  FIGURE,
  finished,
  frameOf,
  INK,
  inked,
  scaleBar,
  scaleFor,
  SHEETS,
  sideViewOf,
  standing,
  SVG,
  type Options,
  type Width,
} from "./sideView";

export const plateOf = (
  design: Design,
  { isCut = true, ...options }: Omit<Options, "section"> & { isCut?: boolean } = {},
) => sideViewOf(design, { ...options, section: isCut ? cutaway : undefined });

/** Several ships, one above another, to one scale. */
export function platesOf(designs: Design[], width: Width): Markup {
  const [sheet, pen] = [SHEETS[width], new Pen(width === "wide" ? 1 : 0.8)];
  const { margin, size } = sheet;
  const ships = designs.map((design) => ({ design, ...feetOf(design, rulesOf(design)) }));
  const scale = scaleFor(sheet, greatestOf(ships.map(({ length }) => length)));
  let depth = margin * 0.7;
  for (const { design, length } of ships) {
    depth = standing(pen, design, sheet, scale, depth) + size * 1.1;
    const long = `, ${feet(length)}`;
    pen.words(
      shortened(shipName(design), size, sheet.width - 2 * margin - widthOf(long, size)) + long,
      margin,
      depth,
      size,
    );
    depth += size * 0.7;
  }
  depth = paragraph(pen, [CAVEAT], scaleBar(pen, sheet, scale, depth + size * 0.4), frameOf(sheet));
  const named = ships.map(({ design, length }) => `${shipName(design)}, ${feet(length)}`).join("; ");
  return finished(pen, sheet, depth, `To one scale: ${named}.`);
}

/** For a sheet of the workbook: the ship from the side, in the middle of a box of the given size. */
export function figureOf(design: Design, box: { width: number; height: number; hasScale: boolean }) {
  const [sheet, pen] = [FIGURE, new Pen()];
  const { length } = feetOf(design, rulesOf(design));
  const scale = scaleFor(sheet, length);
  let depth = standing(pen, design, sheet, scale, 0);
  if (box.hasScale) depth = scaleBar(pen, sheet, scale, depth + sheet.size * 0.6);
  const description = `${describe(design)} ${CAVEAT}`;
  const zoom = Math.max(sheet.width / box.width, (depth + 2 * sheet.margin) / box.height);
  const [width, height] = [box.width * zoom, box.height * zoom];
  const viewBox = [(sheet.width - width) / 2, (depth - height) / 2, width, height].map((each) => each.toFixed(2));
  return { description, svg: tag("svg", { xmlns: SVG, color: INK, viewBox: viewBox.join(" ") }, inked(pen)).text };
}

/** A file of its own, in ink on white. */
export const plateFile = (design: Design) =>
  `${plateOf(design, { isTitled: true }).text.replace("<svg ", `<svg color="${INK}" `)}\n`;
