/** Our picture on a sheet. It is known by its name, so the user's own are never touched. */
import { editOf } from "../../workbook/edits/change";
import { pictureOf, type Redrawing } from "../../workbook/edits/redrawing";
import { areaOf } from "../../workbook/model/address";
import { DRAWING, NOT_DRAWN } from "../../workbook/model/book";
import { pngOf } from "../png/canvas";
import { writeEdit } from "./cells";
import { send } from "./formatting";
import { type SnapshotReader } from "./read";
import { hasApi, inOneTrip } from "./run";

/** It says where a cell is on the page. Every Excel that can run our functions has it. */
const PLACES_API = "1.10";

/** Gives what would put the old picture back. The rows must have their heights by now. It waits while a cell is edited. */
export async function replacePicture(
  { sheet, address, picture: figure, stampAt, stamp }: Redrawing,
  id: string,
  reader: SnapshotReader,
): Promise<Redrawing> {
  if (!hasApi(PLACES_API)) throw new Error("This Excel cannot place a picture.");
  const [picture, found] = await Promise.all([
    figure && pictureOf(address, figure, pngOf),
    inOneTrip(({ workbook }) => {
      const worksheet = workbook.worksheets.getItem(id);
      const read = (at: string) => worksheet.getRange(at).load("values,valueTypes");
      return {
        corner: worksheet.getRange(address).load("left,top"),
        shapes: worksheet.shapes.load(
          "items/id,items/name,items/left,items/top,items/width,items/height,items/altTextDescription",
        ),
        former: read(stampAt),
        wanted: typeof stamp === "string" ? stamp : read(stamp.from),
      };
    }, true),
  ]);
  const { left, top } = found.corner;
  const textIn = ({ values, valueTypes }: Excel.Range) =>
    valueTypes[0]?.[0] === "String" ? String(values[0]?.[0]) : NOT_DRAWN;
  // A copy that the user has made of ours has its name too.
  const distanceTo = (shape: Excel.Shape) => Math.hypot(shape.left - left, shape.top - top);
  const [old] = found.shapes.items.filter(({ name }) => name === DRAWING).sort((a, b) => distanceTo(a) - distanceTo(b));
  let image: OfficeExtension.ClientResult<string> | undefined;

  function queue({ workbook }: Excel.RequestContext): void {
    const worksheet = workbook.worksheets.getItem(id);
    const stampWith = (value: string) => writeEdit(worksheet, editOf({ sheet, address: stampAt }, { value }));
    // If Excel stops part of the way, the sheet says that its drawing is out of date.
    stampWith(NOT_DRAWN);
    if (picture) {
      const { name, width, height, description: altTextDescription } = picture;
      const shape = worksheet.shapes.addImage(picture.png);
      Object.assign(shape, { name, altTextDescription, left: left + 1, top: top + 1, width, height });
      shape.placement = "OneCell";
    }
    if (old) {
      const shape = worksheet.shapes.getItem(old.id);
      image = shape.getAsImage("PNG");
      shape.delete();
    }
    stampWith(typeof found.wanted === "string" ? found.wanted : textIn(found.wanted));
    if (reader.book.isManual) workbook.application.calculate("Recalculate");
  }
  await send(queue, [], reader.cells(new Map([[id, [areaOf(stampAt)]]])), true);

  // eslint-disable-next-line office-addins/load-object-before-read -- A method's result needs no load.
  const png = image?.value;
  const former =
    old && png ? { width: old.width, height: old.height, description: old.altTextDescription, png } : undefined;
  return { sheet, address, picture: former, stampAt, stamp: textIn(found.former) };
}
