/** A sheet's sizes, rules, charts and printed page. */
import { mapValues } from "../../lib/records";
import type { Layout } from "../../workbook/edits/change";
import { addressOf, asExcelSpells } from "../../workbook/model/address";
import {
  MARGIN_INCHES,
  PAGE_FOOTER,
  type Chart,
  type DataBar,
  type Highlight,
  type Print,
  type Sheet,
  type Validation,
} from "../../workbook/model/book";
import { queueFormatting, type Formatting } from "./formatting";

export const POINTS_A_CHARACTER = 5.25;
const POINTS_AN_INCH = 72;

function validate(worksheet: Excel.Worksheet, validation: Validation): void {
  const { dataValidation } = worksheet.getRange(validation.range);
  // An inserted row takes the validation of the one above, which must go before another can be set.
  dataValidation.clear();
  dataValidation.rule =
    "list" in validation
      ? { list: { inCellDropDown: true, source: validation.list.join(",") } }
      : {
          [validation.whole ? "wholeNumber" : "decimal"]: {
            operator: "Between",
            formula1: validation.min,
            formula2: validation.max,
          },
        };
  dataValidation.errorAlert = {
    showAlert: !("list" in validation),
    style: "Stop",
    title: "Astrowright",
    message: validation.message,
  };
}

function highlight(worksheet: Excel.Worksheet, { range, formula, colour, fill, format }: Highlight): void {
  const { custom } = worksheet.getRange(range).conditionalFormats.add("Custom");
  custom.rule.formula = `=${formula}`;
  if (format) custom.format.numberFormat = format;
  custom.format.font.color = colour;
  custom.format.fill.color = fill;
}

function addBar(worksheet: Excel.Worksheet, { range, most, colour }: DataBar): void {
  const { dataBar } = worksheet.getRange(range).conditionalFormats.add("DataBar");
  dataBar.lowerBoundRule = { type: "Number", formula: "0" };
  dataBar.upperBoundRule = { type: "Formula", formula: `=${most}` };
  dataBar.positiveFormat.gradientFill = false;
  dataBar.positiveFormat.fillColor = colour;
}

function addChart(worksheet: Excel.Worksheet, { range, title, x, y, colour }: Chart): void {
  // Given both columns, Excel would guess which is which.
  const chart = worksheet.charts.add("XYScatterLines", worksheet.getRange(y.range), "Columns");
  const [corner = range, opposite] = range.split(":");
  chart.setPosition(corner, opposite);
  const series = chart.series.getItemAt(0);
  series.setXAxisValues(worksheet.getRange(x.range));
  series.format.line.color = series.markerBackgroundColor = series.markerForegroundColor = colour;
  chart.legend.visible = false;
  chart.axes.categoryAxis.title.text = x.title;
  chart.axes.valueAxis.title.text = y.title;
  chart.title.text = title;
}

function setUpPage(worksheet: Excel.Worksheet, { area, landscape, breaks, headings }: Print): void {
  const page = worksheet.pageLayout;
  page.setPrintArea(asExcelSpells(area));
  page.orientation = landscape ? "Landscape" : "Portrait";
  // One page wide, and as many long as it takes.
  page.zoom = { horizontalFitToPages: 1, verticalFitToPages: 99 };
  page.centerHorizontally = true;
  const { side, top, bottom, footer } = mapValues(MARGIN_INCHES, (inches) => inches * POINTS_AN_INCH);
  page.leftMargin = page.rightMargin = side;
  [page.topMargin, page.bottomMargin, page.footerMargin] = [top, bottom, footer];
  page.headersFooters.defaultForAllPages.centerFooter = PAGE_FOOTER;
  if (headings) page.setPrintTitleRows(`${headings}:${headings}`);
  for (const row of breaks) worksheet.horizontalPageBreaks.add(`A${row}`);
}

/** Runs of adjacent rows with the same height. */
function runsOf(heights: Record<number, number>) {
  const runs: { first: number; last: number; height: number }[] = [];
  for (const [row, height] of Object.entries(heights)) {
    const run = runs.at(-1);
    if (run?.height === height && run.last === +row - 1) run.last++;
    else runs.push({ first: +row, last: +row, height });
  }
  return runs;
}

/** For a new sheet, or for what is new on one. */
export function layoutOf(layout: Partial<Sheet & Layout>): Formatting[] {
  const { widths = [], heights = {}, frozenRows, frozenColumns, cleared, gridlines, print } = layout;
  const each = <T>(what: string, things: T[] = [], apply: (worksheet: Excel.Worksheet, thing: T) => unknown) =>
    things.map((thing) => queueFormatting(what, (worksheet) => apply(worksheet, thing), 2));
  const any = <T>(what: string, thing: T | undefined, apply: (worksheet: Excel.Worksheet, thing: T) => unknown) =>
    each(what, thing === undefined ? [] : [thing], apply);

  return [
    each("sizes", Object.entries(widths), (worksheet, [column, width]) => {
      worksheet.getRange(addressOf(0, +column)).format.columnWidth = width * POINTS_A_CHARACTER;
    }),
    each("sizes", runsOf(heights), (worksheet, { first, last, height }) => {
      worksheet.getRange(`A${first}:A${last}`).format.rowHeight = height;
    }),
    each("merged cells", layout.merges, (worksheet, range) => worksheet.getRange(range).merge()),
    any("frozen headings", frozenRows || frozenColumns || undefined, ({ freezePanes }, count) => {
      if (frozenRows && frozenColumns) freezePanes.freezeAt(`A1:${addressOf(frozenRows - 1, frozenColumns - 1)}`);
      else if (frozenRows) freezePanes.freezeRows(count);
      else freezePanes.freezeColumns(count);
    }),
    any("validation", cleared, (worksheet, range) => worksheet.getRange(range).dataValidation.clear()),
    each("validation", layout.validations, validate),
    any("highlights", cleared, (worksheet, range) => worksheet.getRange(range).conditionalFormats.clearAll()),
    each("highlights", layout.highlights, highlight),
    each("bars", layout.bars, addBar),
    each("chart", layout.charts, addChart),
    any("gridlines", gridlines, (worksheet, show) => (worksheet.showGridlines = show)),
    any("printed page", print, setUpPage),
    any("hiding", layout.hidden, (worksheet) => (worksheet.visibility = "Hidden")),
  ].flat();
}
