/** The kinds of thing that an .xlsx file may hold besides its cells, and how to find each. */
import { LAST_COLUMN, referenceOf } from "../../workbook/model/address";
import { DRAWING, PAGE_FOOTER } from "../../workbook/model/book";
import { TABLE_STYLE } from "../../workbook/model/tables";
import { allIn, attributeOf as attribute, childOf, childrenOf, isOn, type Element } from "./xml";

/** Parts that hold nothing of the user's, or only what one of the kinds below counts. */
const ACCOUNTED_FOR =
  /\/$|\.rels$|Content_Types|^docProps\/|^xl\/(workbook|styles|sharedStrings|calcChain|metadata|theme|printerSettings|webextensions|worksheets|chart|drawings|media|comments|threadedComments|persons|tables|pivot|slicer|externalLinks|connections|queryTables|vbaProject|ctrlProps|activeX|embeddings)/i;

export interface Opened {
  /** The paths of the parts that are not searched. */
  paths: string[];
  /** For each cell that has one of the `specialStyles`, its sheet. */
  specialCells: string[];
  /** Every element of the searched parts, by its tag, with the sheet or the part that it is in. */
  elements: Map<string, { element: Element; place: string }[]>;
}

/** Returns a key for each item of a kind. An item is kept if the copy has one with the same key. */
type Finder = (file: Opened) => string[];

const parts =
  (pattern: RegExp): Finder =>
  ({ paths }) =>
    paths.filter((path) => pattern.test(path));

const tagged =
  (tags: string, test: (element: Element) => unknown = () => true, mark = (_: Element): unknown => ""): Finder =>
  ({ elements }) =>
    tags
      .split(" ")
      .flatMap((tag) => elements.get(tag) ?? [])
      .filter(({ element }) => test(element))
      .map(({ element, place }) => JSON.stringify([place, element.tag, mark(element)]));

const within = (tag: string) => (element: Element) => element.parent?.tag === tag;
const hasText = (element: Element) => allIn(element).some(({ text }) => text.trim());

/** Rows and columns. One element may stand for a run of columns. */
const lines =
  (test: (element: Element) => unknown): Finder =>
  (file) => [
    ...tagged("row", test)(file),
    ...(file.elements.get("col") ?? []).flatMap(({ element, place }) => {
      const run = Number(attribute(element, "max")) - Number(attribute(element, "min")) + 1;
      return test(element) ? Array.from({ length: Math.min(run, LAST_COLUMN + 1) }, () => place) : [];
    }),
  ];

/** Whether this piece of a font, fill, border or alignment is more than a `Style` can hold. */
function isSpecialFormat(piece: Element): boolean {
  const has = (name: string, ...plain: string[]) => !["", ...plain].includes(attribute(piece, name));
  switch (piece.tag) {
    case "u":
    case "strike":
    case "vertAlign":
      return !["none", "baseline", "0", "false"].includes(attribute(piece, "val"));
    // Theme colour 1 and index 64 are the ordinary black.
    case "color":
      return has("theme", "1") || has("indexed", "8", "64") || has("tint", "0");
    case "fgColor":
      return has("theme") || has("indexed", "64");
    case "patternFill":
      return has("patternType", "none", "solid");
    case "alignment":
      return (
        has("textRotation", "0") || has("indent", "0", "1") || has("horizontal", "general", "left", "center", "right")
      );
    default:
      return piece.tag === "gradientFill" || has("style", "none", "thin");
  }
}

/** Whether each of a file's styles, by its number, is more than a `Style` can hold. */
export function specialStyles(styles: Element | undefined): boolean[] {
  const listed = (tag: string) => childOf(styles, tag)?.children ?? [];
  const lists = { fontId: listed("fonts"), fillId: listed("fills"), borderId: listed("borders") };
  return listed("cellXfs").map((format) =>
    [format, ...Object.entries(lists).flatMap(([id, list]) => list[Number(attribute(format, id))] ?? [])]
      .flatMap(allIn)
      .some(isSpecialFormat),
  );
}

function ruleOf(rule: Element): unknown {
  const type = attribute(rule, "type");
  const isComparison = !["list", "expression"].includes(type);
  const [first, second] = rule.children.map(({ text }) => text);
  return isComparison ? [type, attribute(rule, "operator") || "between", first, second] : [type, first];
}

export const FEATURES: [singular: string, plural: string, find: Finder][] = [
  ["whole sheet", "whole sheets", tagged("sheet", undefined, (sheet) => attribute(sheet, "name"))],
  ["chart", "charts", parts(/^xl\/charts\/chart[^/]*\.xml$/i)],
  [
    "picture",
    "pictures",
    tagged("pic picture", (picture) => attribute(childOf(picture, "nvPicPr", "cNvPr"), "name") !== DRAWING),
  ],
  // A fallback stands in for something that is counted elsewhere.
  ["shape or text box", "shapes and text boxes", tagged("sp cxnSp", (shape) => !within("Fallback")(shape))],
  ["comment", "comments", tagged("comment")],
  [
    "table with no headings (its cells stay)",
    "tables with no headings (their cells stay)",
    tagged("table", (table) => attribute(table, "headerRowCount") === "0"),
  ],
  [
    "table's colour scheme",
    "tables' colour schemes",
    tagged(
      "tableStyleInfo",
      (style) => !["", TABLE_STYLE].includes(attribute(style, "name")),
      (style) => attribute(style, "name"),
    ),
  ],
  ["pivot table (its cells stay)", "pivot tables (their cells stay)", parts(/^xl\/pivotTables\/[^/]+\.xml$/i)],
  ["slicer", "slicers", parts(/^xl\/slicerCaches\/[^/]+\.xml$/i)],
  ["sparkline", "sparklines", tagged("sparkline")],
  ["macro project", "macro projects", parts(/^xl\/vbaProject\.bin$/i)],
  [
    "control or embedded object",
    "controls and embedded objects",
    parts(/^xl\/(ctrlProps\/[^/]+\.xml|activeX\/[^/]+\.xml|embeddings\/[^/]+)$/i),
  ],
  ["link to another workbook", "links to other workbooks", parts(/^xl\/externalLinks\/[^/]+\.xml$/i)],
  ["data connection", "data connections", tagged("connection")],
  ["hyperlink", "hyperlinks", tagged("hyperlink")],
  [
    "filter in use",
    "filters in use",
    tagged("autoFilter", (filter) => childrenOf(filter, "filterColumn").some(({ children }) => children.length)),
  ],
  [
    "scenario or data table",
    "scenarios and data tables",
    tagged("scenario f", (each) => each.tag === "scenario" || attribute(each, "t") === "dataTable"),
  ],
  [
    "validation rule",
    "validation rules",
    tagged("dataValidation", (rule) => !["", "none"].includes(attribute(rule, "type")), ruleOf),
  ],
  ["conditional format", "conditional formats", tagged("cfRule", undefined, ruleOf)],
  [
    "cell with special formatting, such as underlining or a theme colour (its value stays)",
    "cells with special formatting, such as underlining or theme colours (their values stay)",
    ({ specialCells }) => specialCells,
  ],
  [
    "text in mixed fonts (its words stay)",
    "texts in mixed fonts (their words stay)",
    tagged("si is", (text) => childrenOf(text, "r").length > 1),
  ],
  [
    "hidden row or column (it will show)",
    "hidden rows and columns (they will show)",
    lines((line) => isOn(line, "hidden")),
  ],
  [
    "grouped row or column (it will be ungrouped)",
    "grouped rows and columns (they will be ungrouped)",
    lines((line) => Number(attribute(line, "outlineLevel"))),
  ],
  [
    "very large merged range",
    "very large merged ranges",
    tagged("mergeCell", undefined, (merge) => attribute(merge, "ref")),
  ],
  ["tab colour", "tab colours", tagged("tabColor")],
  [
    "password",
    "passwords",
    tagged("sheetProtection workbookProtection fileSharing protectedRange", (lock) =>
      Object.keys(lock.attributes).some((name) => /password|hashValue/i.test(name)),
    ),
  ],
  [
    "page break",
    "page breaks",
    tagged(
      "brk",
      (each) => isOn(each, "man"),
      (each) => [each.parent?.tag, attribute(each, "id")],
    ),
  ],
  [
    "page header or footer",
    "page headers and footers",
    tagged(
      "oddHeader oddFooter evenHeader evenFooter firstHeader firstFooter",
      (each) => hasText(each) && !each.text.endsWith(PAGE_FOOTER),
    ),
  ],
  [
    "print area or title",
    "print areas and titles",
    tagged(
      "definedName",
      (name) => attribute(name, "name").startsWith("_xlnm.Print"),
      ({ text }) => referenceOf(text) ?? text,
    ),
  ],
  [
    "page setup",
    "page setups",
    tagged(
      "pageSetup",
      (setup) => attribute(setup, "orientation") === "landscape" || !["", "100"].includes(attribute(setup, "scale")),
      (setup) => attribute(setup, "orientation"),
    ),
  ],
  ["document property", "document properties", tagged("title subject description keywords property", hasText)],
  [
    "other part of the file",
    "other parts of the file",
    ({ paths }) => paths.filter((path) => !ACCOUNTED_FOR.test(path)),
  ],
];
