/** A sheet's charts, as DrawingML. */
import { escapeMarkup } from "../../lib/text/words";
import { absolute, areaOf, qualified } from "../../workbook/model/address";
import type { Chart } from "../../workbook/model/book";
import { SCHEMAS, type Parts } from "./parts";

export const DRAWING_ML = `${SCHEMAS}/drawingml/2006`;
export const PREFIXES = `xmlns:a="${DRAWING_ML}/main" xmlns:c="${DRAWING_ML}/chart" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;

const flags = (values: Record<string, string | number>) =>
  Object.entries(values)
    .map(([tag, value]) => `<c:${tag} val="${value}"/>`)
    .join("");

const title = (words: string) =>
  `<c:title><c:tx><c:rich><a:bodyPr/><a:p><a:r><a:t>${escapeMarkup(words)}</a:t></a:r></a:p></c:rich></c:tx>${flags({ overlay: 0 })}</c:title>`;

function chartXml(sheet: string, { x, y, colour, title: heading }: Chart): string {
  const paint = `<a:solidFill><a:srgbClr val="${colour.slice(1)}"/></a:solidFill>`;
  const numbers = (range: string) =>
    `<c:numRef><c:f>${escapeMarkup(qualified(sheet, absolute(range)))}</c:f></c:numRef>`;
  const axis = (id: number, side: string, words: string, grid = "") =>
    `<c:valAx>${flags({ axId: id })}<c:scaling/>${flags({ delete: 0, axPos: side })}${grid}${title(words)}<c:numFmt formatCode="General" sourceLinked="1"/>${flags({ crossAx: 3 - id })}</c:valAx>`;
  return [
    `<c:chartSpace ${PREFIXES}><c:chart>${title(heading)}<c:plotArea>`,
    `<c:scatterChart>${flags({ scatterStyle: "lineMarker", varyColors: 0 })}<c:ser>${flags({ idx: 0, order: 0 })}`,
    `<c:spPr><a:ln w="19050">${paint}</a:ln></c:spPr><c:marker>${flags({ symbol: "circle", size: 5 })}<c:spPr>${paint}</c:spPr></c:marker>`,
    `<c:xVal>${numbers(x.range)}</c:xVal><c:yVal>${numbers(y.range)}</c:yVal>${flags({ smooth: 0 })}</c:ser>`,
    `${flags({ axId: 1 })}${flags({ axId: 2 })}</c:scatterChart>`,
    axis(1, "b", x.title),
    axis(2, "l", y.title, "<c:majorGridlines/>"),
    "</c:plotArea></c:chart></c:chartSpace>",
  ].join("");
}

function anchor({ range, title: heading }: Chart, id: number, link: string): string {
  const { top, left, bottom, right } = areaOf(range);
  const corner = (row: number, column: number) =>
    `<col>${column}</col><colOff>0</colOff><row>${row}</row><rowOff>0</rowOff>`;
  return [
    `<twoCellAnchor><from>${corner(top, left)}</from><to>${corner(bottom + 1, right + 1)}</to><graphicFrame>`,
    `<nvGraphicFramePr><cNvPr id="${id}" name="${escapeMarkup(heading)}"/><cNvGraphicFramePr/></nvGraphicFramePr>`,
    '<xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xfrm>',
    `<a:graphic><a:graphicData uri="${DRAWING_ML}/chart"><c:chart r:id="${link}"/></a:graphicData></a:graphic>`,
    "</graphicFrame><clientData/></twoCellAnchor>",
  ].join("");
}

/** `number` is the sheet's, in the package, and `index` the chart's on it. */
export function addChart(
  parts: Parts,
  drawing: string,
  sheet: string,
  chart: Chart,
  number: number,
  index: number,
): void {
  const path = `xl/charts/chart${number}_${index + 1}.xml`;
  const link = parts.add(drawing, path, "chart", "drawingml.chart", chartXml(sheet, chart));
  parts.append(drawing, anchor(chart, index + 2, link));
}
