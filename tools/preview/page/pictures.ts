import { InterceptorEffectEnum, type ICellCustomRender } from "@univerjs/core";
import { IRenderManagerService } from "@univerjs/engine-render";
import { INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/sheets";
import { redrawingsFor } from "../../../src/features/handouts/sheets/drawings";
import { pngOf } from "../../../src/hosts/png/canvas";
import { memoised } from "../../../src/lib/records";
import { pictureOf } from "../../../src/workbook/edits/redrawing";
import { addressOf, areaOf } from "../../../src/workbook/model/address";
import { type Book, type Sheet } from "../../../src/workbook/model/book";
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

/** A new workbook's drawings are made while it is being calculated, and stamped once it has been. */
export async function drawWhile(calculating: Promise<void>, grid: Grid, book: Book): Promise<void> {
  const drawn = redrawingsFor(book).map(async ({ sheet: name, address, picture, stampAt, stamp }) => {
    const [made] = await Promise.all([pictureOf(address, picture!, pngOf), calculating]);
    const sheet = grid.sheetNamed(name)!;
    const { top, left } = areaOf((stamp as { from: string }).from);
    return { sheet, made, stampAt, value: sheet.cellAt(top, left).value };
  });
  for (const { sheet, made, stampAt, value } of await Promise.all(drawn)) {
    sheet.extras = { pictures: [made] };
    sheet.write([areaOf(stampAt)], () => ({ value }));
  }
}
