/** Finding things again in a workbook whose sheets have since been renamed, or had rows and columns inserted. */
import { memoised } from "../../lib/records";
import { addressOf, areaOf, onSheet, rangeOf, referenceOf, type Area, type Spot } from "../model/address";
import { cellAt, idOf, sameName, sheetNamed, type Book, type DefinedName, type Sheet } from "../model/book";
import { Names } from "../model/names";

interface Landmark extends DefinedName {
  area: Area;
}

export class Relocator {
  private readonly names: Names;

  constructor(
    private readonly then: Book,
    private readonly now: Book,
  ) {
    this.names = new Names(now);
  }

  /** The sheet that had this name, unless it has been deleted. */
  sheet(name: string): Sheet | undefined {
    const former = sheetNamed(this.then, name);
    return former && this.now.sheets.find((sheet) => idOf(sheet) === idOf(former));
  }

  /** The definition, with its sheets as they are called now. */
  definition({ name, refersTo, scope, table }: DefinedName): DefinedName {
    const home = this.sheet(referenceOf(refersTo)?.sheet ?? "");
    return {
      name,
      ...(table && { table }),
      refersTo: home ? onSheet(home.name, refersTo) : refersTo,
      ...(scope && { scope: this.sheet(scope)?.name ?? scope }),
    };
  }

  /** A sheet's names, from the foot of the sheet upwards. */
  private readonly landmarks = memoised((sheet): Landmark[] =>
    this.then.names
      .flatMap((defined) => {
        const reference = referenceOf(defined.refersTo);
        return reference && "area" in reference && sameName(reference.sheet, sheet)
          ? { ...defined, area: reference.area }
          : [];
      })
      .sort((a, b) => b.area.top - a.area.top || b.area.left - a.area.left || a.area.bottom - b.area.bottom),
  );

  /** A cell keeps its distance from its own name or, having none, from the nearest one before it. */
  private landmark({ sheet, address }: Spot): Landmark | undefined {
    const { top, left } = areaOf(address);
    return this.landmarks(sheet).find(({ area }) => area.top <= top && area.left <= left);
  }

  /** The name that points at just this cell. */
  private nameAt(spot: Spot): string | undefined {
    const { name, area } = this.landmark(spot) ?? {};
    return area && addressOf(area.bottom, area.right) === spot.address ? name : undefined;
  }

  /** What the sheet calls a named cell: the words to its left or, if there are none, its name spelt out. */
  labelOf(spot: Spot): string | undefined {
    const [name, found] = [this.nameAt(spot), this.spot(spot)];
    if (!name || !found) return undefined;
    const beside = ({ sheet, address }: Spot): Spot => {
      const { top, left } = areaOf(address);
      return { sheet, address: addressOf(top, Math.max(0, left - 1)) };
    };
    // A neighbour with a name is another input.
    const label = this.nameAt(beside(spot)) ? undefined : cellAt(this.now, beside(found));
    if (label?.formula === undefined && typeof label?.value === "string" && label.value !== name) return label.value;
    return name.replace(/(?<=[a-z\d])[A-Z]|(?<=[a-z])\d/g, (start) => ` ${start.toLowerCase()}`);
  }

  /** Where a cell or a range is now. Undefined if its sheet or its landmark has been deleted. */
  spot(spot: Spot): Spot | undefined {
    const sheet = this.sheet(spot.sheet);
    const landmark = this.landmark(spot);
    if (!sheet || !landmark) return sheet && { sheet: sheet.name, address: spot.address };
    const target = this.names.target(
      this.names.definition(landmark.name, this.definition(landmark).scope)?.refersTo ?? "",
    );
    if (target?.sheet !== sheet) return undefined;
    const { top, left, bottom, right } = areaOf(spot.address);
    const [down, across] = [target.area.top - landmark.area.top, target.area.left - landmark.area.left];
    const area = { top: top + down, bottom: bottom + down, left: left + across, right: right + across };
    return { sheet: sheet.name, address: rangeOf(area) };
  }
}
