/** A sheet's drawing part, which its charts and pictures share. */
import { strFromU8, strToU8 } from "fflate";
import { escapeMarkup } from "../../lib/text/words";
import { addressOf, areaOf } from "../../workbook/model/address";
import { DRAWING, type Picture, type Sheet } from "../../workbook/model/book";
import { addChart, DRAWING_ML, PREFIXES } from "./charts";
import { type Package } from "./package";
import { type Parts } from "./parts";
import { allIn, attributeOf, childOf, parseXml } from "./xml";

const UNITS_A_POINT = 12_700;

/** It moves with its first cell and keeps its shape, however wide a program makes the columns. */
function pictureXml({ name, description, address, width, height }: Picture, id: number, link: string): string {
  const { top, left } = areaOf(address);
  const size = `cx="${Math.round(width * UNITS_A_POINT)}" cy="${Math.round(height * UNITS_A_POINT)}"`;
  return [
    `<oneCellAnchor><from><col>${left}</col><colOff>${UNITS_A_POINT}</colOff><row>${top}</row><rowOff>${UNITS_A_POINT}</rowOff></from><ext ${size}/>`,
    `<pic><nvPicPr><cNvPr id="${id}" name="${escapeMarkup(name)}" descr="${escapeMarkup(description)}"/><cNvPicPr><a:picLocks noChangeAspect="1"/></cNvPicPr></nvPicPr>`,
    `<blipFill><a:blip r:embed="${link}"/><a:stretch><a:fillRect/></a:stretch></blipFill>`,
    `<spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></spPr>`,
    "</pic><clientData/></oneCellAnchor>",
  ].join("");
}

/** `number` is the sheet's, in the package. */
export function addDrawing(parts: Parts, { name, charts = [], pictures = [] }: Sheet, number: number): void {
  if (charts.length + pictures.length === 0) return;
  const [sheet, drawing] = [`xl/worksheets/sheet${number}.xml`, `xl/drawings/drawing${number}.xml`];
  const root = `<wsDr xmlns="${DRAWING_ML}/spreadsheetDrawing" ${PREFIXES}></wsDr>`;
  parts.endSheet(sheet, `<drawing r:id="${parts.add(sheet, drawing, "drawing", "drawing", root)}"/>`);
  charts.forEach((chart, index) => addChart(parts, drawing, name, chart, number, index));
  pictures.forEach((picture, index) => {
    const path = `xl/media/image${number}_${index + 1}.png`;
    const link = parts.addFile(drawing, path, "image", "image/png", strToU8(atob(picture.png), true));
    parts.append(drawing, pictureXml(picture, charts.length + index + 2, link));
  });
}

/** Only our own, since the user's may be cropped, turned or grouped in ways that we would lose. */
export function picturesOn(parts: Package, sheet: string): Picture[] {
  const path = parts.linksOf(sheet).find(({ kind, path }) => kind === "drawing" && parts.has(path))?.path;
  if (!path) return [];
  const links = parts.linksOf(path);
  return parseXml(parts.text(path)).children.flatMap((anchor) => {
    const about = childOf(anchor, "pic", "nvPicPr", "cNvPr");
    const { attributes = {} } = childOf(anchor, "pic", "blipFill", "blip") ?? {};
    const file = links.find(({ id }) => Object.values(attributes).includes(id))?.path ?? "";
    const size = allIn(anchor).find(({ tag, attributes: { cx } }) => tag === "ext" && Number(cx) > 0);
    const [row = -1, column = -1] = ["row", "col"].map((tag) => Number(childOf(anchor, "from", tag)?.text));
    const isReadable = file.endsWith(".png") && parts.has(file) && size && row >= 0 && column >= 0;
    if (attributeOf(about, "name") !== DRAWING || !isReadable) return [];
    return {
      name: DRAWING,
      description: attributeOf(about, "descr"),
      address: addressOf(row, column),
      width: +attributeOf(size, "cx") / UNITS_A_POINT,
      height: +attributeOf(size, "cy") / UNITS_A_POINT,
      png: btoa(strFromU8(parts.file(file), true)),
    };
  });
}
