/** The formats that Excel gives a Table's new rows. A file keeps them after those of its highlights. */

import { escapeMarkup } from "../../lib/text/words";
import type { Style } from "../../workbook/model/book";
import type { Parts } from "./parts";
import { toColour } from "./styles";

/** Gives a style's number in the file. */
export type FormatOf = (style: Style) => number;

const STYLES = "xl/styles.xml";
const LIST = /<dxfs count="(\d+)"(?:\/>|>(.*?)<\/dxfs>)/s;

/** Above any number that exceljs gives a number format, since Excel takes only a few hundred. */
const FIRST_ID = 1000;

const rgb = (colour: string) => `rgb="${toColour(colour).argb}"`;

function formatXml(style: Style, id: number): string {
  const { font = "Calibri", size = 11, bold, italic, colour, fill, align, valign, border, format } = style;
  const pieces = (...all: (string | false | undefined)[]) => all.filter(Boolean).join("");
  const edges = (["left", "right", "top", "bottom"] as const).map(
    (edge) => border?.edges.includes(edge) && `<${edge} style="thin"><color ${rgb(border.colour)}/></${edge}>`,
  );
  return pieces(
    `<dxf><font>${pieces(bold && "<b/>", italic && "<i/>")}<sz val="${size}"/>`,
    colour && `<color ${rgb(colour)}/>`,
    `<name val="${escapeMarkup(font)}"/></font>`,
    format && `<numFmt numFmtId="${FIRST_ID + id}" formatCode="${escapeMarkup(format)}"/>`,
    fill &&
      `<fill><patternFill patternType="solid"><fgColor ${rgb(fill)}/><bgColor ${rgb(fill)}/></patternFill></fill>`,
    `<alignment${pieces(align && ` horizontal="${align}"`, valign && ` vertical="${valign}"`)}`,
    `${pieces(style.wrap && ' wrapText="1"', style.indent && ' indent="1"')}/>`,
    border && `<border>${pieces(...edges)}</border>`,
    style.unlocked && '<protection locked="0"/>',
    "</dxf>",
  );
}

/** Adds each style that `work` asks the number of. */
export function withColumnFormats(parts: Parts, work: (formatOf: FormatOf) => void): void {
  parts.edit(STYLES, (xml) =>
    xml.replace(LIST, (_, count: string, others = "") => {
      const added = new Map<string, number>();
      let ours = "";
      work((style) => {
        const key = formatXml(style, 0);
        if (!added.has(key)) {
          ours += formatXml(style, added.size);
          added.set(key, +count + added.size);
        }
        return added.get(key)!;
      });
      return `<dxfs count="${+count + added.size}">${others}${ours}</dxfs>`;
    }),
  );
}
