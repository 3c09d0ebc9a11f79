import { InterceptorEffectEnum, type ICellCustomRender } from "@univerjs/core";
import { IRenderManagerService } from "@univerjs/engine-render";
import { INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/sheets";
import { memoised } from "../../../src/lib/records";
import { addressOf } from "../../../src/workbook/model/address";
import { type Sheet } from "../../../src/workbook/model/book";
import { PIXELS_A_POINT } from "../grid/cells";
import { type Grid } from "../grid/grid";

const MOST_DECODED = 20;

/** Each picture is painted by the cell at its corner. Ours lie on merged cells, which Univer paints as one. */
export function showPictures(grid: Grid): void {
  const imageOf = memoised((png) => {
    const onload = () =>
      grid.injector
        .get(IRenderManagerService)
        .getRenderAll()
        .forEach(({ mainComponent }) => mainComponent?.makeDirty());
    return Object.assign(new Image(), { onload, src: `data:image/png;base64,${png}` });
  }, MOST_DECODED);
  grid.injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    effect: InterceptorEffectEnum.Style,
    handler(cell, { worksheet, row, col }, next) {
      const { pictures }: Pick<Sheet, "pictures"> = worksheet.getCustomMetadata() ?? {};
      const picture = pictures?.findLast(({ address }) => address === addressOf(row, col));
      if (!picture) return next(cell);
      const drawWith: ICellCustomRender["drawWith"] = (context, { primaryWithCoord: { startX, startY } }) => {
        const [width, height] = [picture.width * PIXELS_A_POINT, picture.height * PIXELS_A_POINT];
        context.imageSmoothingQuality = "high";
        context.drawImage(imageOf(picture.png), startX + 1, startY + 1, width, height);
      };
      return next({ ...cell, customRender: [{ drawWith }] });
    },
  });
}
