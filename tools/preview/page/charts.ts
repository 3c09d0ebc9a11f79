import { InterceptorEffectEnum } from "@univerjs/core";
import { INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/sheets";
import { areaOf, contains } from "../../../src/workbook/model/address";
import type { Sheet } from "../../../src/workbook/model/book";
import type { Grid } from "../grid/grid";

/** Says in each chart's place that it cannot be drawn. The text is not in a cell, so it is not saved. */
export function markCharts(grid: Grid): void {
  grid.injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    effect: InterceptorEffectEnum.Value | InterceptorEffectEnum.Style,
    handler(cell, { worksheet, row, col }, next) {
      const { charts }: Pick<Sheet, "charts"> = worksheet.getCustomMetadata() ?? {};
      const chart = charts?.find(({ range }) => contains(areaOf(range), row, col));
      if (!chart || cell?.v) return next(cell);
      const { top, left } = areaOf(chart.range);
      const lines = [`A chart: ${chart.title}.`, "The preview cannot draw it. Download keeps it."];
      const words = col === left + 1 ? lines[row - top - 2] : undefined;
      return next({ ...cell, ...(words && { v: words }), s: { bg: { rgb: "#EEEEEE" }, it: 1 } });
    },
  });
}
