/** Workbooks spelt out by hand, as other programs write them. */
import { strToU8, zipSync } from "fflate";

export const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const linksXml = (links) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links
    .map(([id, kind, target]) => `<Relationship Id="${id}" Type="${LINKS}/${kind}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/** Text is inline. An object is `{ attributes, xml }`, and undefined leaves the cell out. */
function cellXml(cell, address) {
  if (cell === undefined) return "";
  if (typeof cell === "object") return `<c r="${address}" ${cell.attributes ?? ""}>${cell.xml ?? ""}</c>`;
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export const rowsXml = (rows) =>
  rows
    .map((cells, row) => {
      const all = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
      return `<row r="${row + 1}">${all.join("")}</row>`;
    })
    .join("");

/** Each sheet is `{ name, rows, before, after, state, kind }`. Style 1 is the first of `formats`, by number or by code. */
export function foreignParts(sheets, { settings = "", names = "", strings = [], formats = [] } = {}) {
  const idOf = (format, index) => (typeof format === "number" ? format : 164 + index);
  const codes = formats.flatMap((format, index) =>
    typeof format === "string" ? `<numFmt numFmtId="${164 + index}" formatCode='${format}'/>` : [],
  );
  const tabs = sheets.map(
    ({ name = "Ships", state = "visible" }, index) =>
      `<sheet name="${name}" sheetId="${index + 1}" state="${state}" r:id="s${index}"/>`,
  );
  return {
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    "_rels/.rels": linksXml([["w", "officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}">${settings}<sheets>${tabs.join("")}</sheets>${names}</workbook>`,
    "xl/_rels/workbook.xml.rels": linksXml([
      ...sheets.map(({ kind = "worksheet" }, index) => [`s${index}`, kind, `worksheets/sheet${index + 1}.xml`]),
      ["t", "sharedStrings", "sharedStrings.xml"],
      ["y", "styles", "styles.xml"],
    ]),
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${strings.join("")}</sst>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts>${codes.join("")}</numFmts><cellXfs><xf numFmtId="0"/>${formats
      .map((format, index) => `<xf numFmtId="${idOf(format, index)}"/>`)
      .join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows = [], before = "", after = "" }, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet xmlns="${MAIN}">${before}<sheetData>${typeof rows === "string" ? rows : rowsXml(rows)}</sheetData>${after}</worksheet>`,
      ]),
    ),
  };
}

export const zipped = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, part]) => [path, typeof part === "string" ? strToU8(part) : part]),
    ),
    { level: 1 },
  );

export const foreignFile = (...described) => zipped(foreignParts(...described));

export const merged = (...ranges) =>
  `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`;
