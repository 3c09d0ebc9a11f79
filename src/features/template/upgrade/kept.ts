/** The sheet for what was on the old template's sheets and has no place on the new ones. */
import { describeSpot } from "../../../workbook/edits/change";
import { text, valueOrBlank } from "../../../workbook/layout/cells";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT } from "../../../workbook/layout/styles";
import type { Area, Spot } from "../../../workbook/model/address";
import { absolute, addressOf, gridOf, qualified, rangeOf } from "../../../workbook/model/address";
import type { Sheet } from "../../../workbook/model/book";
import { isEmpty } from "../../../workbook/model/book";

export const KEPT = "Kept";

export class Kept {
  private readonly planner;
  private readonly top;

  constructor(readonly name: string) {
    const sheet = (this.planner = new Planner(name, [30, 60]));
    sheet.title("A", KEPT, "B", "From before the upgrade");
    sheet.smallPrint(
      "A:B",
      "Here is what you typed on the old sheets that has no place on the new ones, and old cells that your formulas refer to. Delete this sheet once nothing needs it.",
    );
    sheet.heading({ A: "Where it was", B: "<What it held" });
    this.top = sheet.row;
  }

  /** A row for one cell, which the caller fills. */
  place(from: Spot): Spot {
    this.planner.line({ A: text(describeSpot(from)), B: text("", LEFT) });
    return { sheet: this.name, address: this.planner.at("B") };
  }

  /** An area as it was laid out. A cell follows its new place if it has one, and otherwise keeps its last value. */
  block(old: Sheet, area: Area, placeOf: (from: Spot) => Spot | undefined): Spot {
    const { planner } = this;
    const top = planner.row;
    for (const row of gridOf(area)) {
      planner.line(planner.row === top ? { A: text(qualified(old.name, rangeOf(area))) } : {});
      row.forEach((address, column) => {
        const [cell, there] = [old.cells[address], placeOf({ sheet: old.name, address })];
        const link = there && qualified(there.sheet, absolute(there.address));
        const entry = link ? { formula: isEmpty(cell) ? valueOrBlank(link) : link } : { value: cell?.value };
        if (link || !isEmpty(cell))
          planner.plan.cells[addressOf(planner.row - 1, 1 + column)] = { ...text("", LEFT), ...entry };
      });
    }
    const right = 1 + area.right - area.left;
    return { sheet: this.name, address: rangeOf({ top, bottom: planner.row - 1, left: 1, right }) };
  }

  get cells(): Sheet["cells"] {
    return this.planner.plan.cells;
  }

  /** Nothing, if nothing has been kept. */
  get sheets(): Sheet[] {
    if (this.planner.row === this.top) return [];
    this.planner.printColumns("B");
    const { ranges: _, lists: __, tables: ___, ...sheet } = this.planner.plan;
    return [sheet];
  }
}
