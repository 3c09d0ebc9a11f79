/** Replacing our picture on a sheet, together with the stamp that says what it shows. */
import { strFromU8 } from "fflate";
import { type Spot } from "../model/address";
import { DRAWING, type Picture } from "../model/book";

/** The spot is the picture's top left corner. */
export interface Redrawing extends Spot {
  /** Without one, the old picture is only removed. */
  picture?: Figure;
  stampAt: string;
  /** Its text, or the cell that gives it once the rest of the change is written. */
  stamp: string | { from: string };
}

/** A picture that may not have been turned into pixels yet. */
export type Figure = Pick<Picture, "width" | "height" | "description"> &
  ({ svg: string; png?: undefined } | { svg?: undefined; png: string });

export type PngOf = (svg: string, width: number) => Promise<Uint8Array>;

/** About 180 to the inch, once a page is scaled to fit. */
const PIXELS_A_POINT = 2;

export async function pictureOf(address: string, { svg, png, ...rest }: Figure, pngOf: PngOf): Promise<Picture> {
  png ??= btoa(strFromU8(await pngOf(svg!, Math.round(rest.width * PIXELS_A_POINT)), true));
  return { ...rest, name: DRAWING, address, png };
}
