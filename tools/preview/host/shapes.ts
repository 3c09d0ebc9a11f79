/** Excel.ShapeCollection, for pictures. Each is kept by the cell that its corner is in. */
import { upTo } from "../../../src/lib/maths/numbers";
import { addressOf, areaOf } from "../../../src/workbook/model/address";
import { type Picture } from "../../../src/workbook/model/book";
import { type GridSheet } from "../grid/sheet";
import { invalid, missing, unsupported } from "./strictness";

/** The sheets reach no further than this with their pictures. */
const LINES = upTo(5000);

export function shapes(sheet: GridSheet) {
  const all = () => sheet.extras.pictures ?? [];
  function shape(picture: Picture) {
    const id = String(all().indexOf(picture));
    const corner = () => areaOf(picture.address);
    const lineAt = (side: "left" | "top", points: number) =>
      LINES.find((line) => sheet.pointsTo(side, line + 1) > points) ?? invalid("That is off the sheet.");
    const given = (key: "name" | "description" | "width" | "height") => ({
      get: () => picture[key],
      set: (value: unknown) => void Object.assign(picture, { [key]: value }),
    });
    const placed = (side: "left" | "top") => ({
      get: () => sheet.pointsTo(side, corner()[side]),
      set(points: number) {
        const moved = corner();
        moved[side] = lineAt(side, points);
        picture.address = addressOf(moved.top, moved.left);
      },
    });
    const methods = {
      identity: { Id: id },
      id,
      getAsImage: (format: string) => (format === "PNG" ? picture.png : unsupported(format)),
      delete: () => void (sheet.extras = { pictures: all().filter((other) => other !== picture) }),
    };
    return Object.defineProperties(methods, {
      name: given("name"),
      altTextDescription: given("description"),
      width: given("width"),
      height: given("height"),
      left: placed("left"),
      top: placed("top"),
      placement: { set: (way: string) => way === "OneCell" || unsupported(`the placement ${way}`) },
    });
  }
  return {
    get items() {
      return all().map(shape);
    },
    getCount: () => all().length,
    getItem: (id: string) => shape(all()[+id] ?? missing(id)),
    addImage(png: string) {
      if (!png.startsWith("iVBORw0KGgo")) invalid("The preview takes only a PNG, in base 64.");
      const picture = { name: `Picture ${all().length + 1}`, description: "", address: "A1", width: 1, height: 1, png };
      sheet.extras = { pictures: [...all(), picture] };
      return shape(picture);
    },
  };
}
