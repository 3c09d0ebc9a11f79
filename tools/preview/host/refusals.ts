/** Our functions' error messages. Excel shows them at the cell, but Univer keeps only the error's code. */
import type { Injector } from "@univerjs/core";
import { FormulaDataModel, IFormulaRuntimeService } from "@univerjs/engine-formula";

interface Place {
  unitId: string;
  subUnitId: string;
  row: number;
  col: number;
}

export class Refusals {
  /** By sheet and formula, which go with a cell when it moves, and then by function. */
  private readonly messagesByCell = new Map<string, Map<string, string>>();

  constructor(private readonly injector: Injector) {}

  private keyOf({ unitId, subUnitId, row, col }: Place): string {
    return `${subUnitId}!${this.injector.get(FormulaDataModel).getFormulaStringByCell(row, col, subUnitId, unitId)}`;
  }

  /** For the cell that is being calculated. With no message, the function's last one there is forgotten. */
  note(name: string, message?: string): void {
    if (!message && this.messagesByCell.size === 0) return;
    const { currentUnitId, currentSubUnitId, currentRow, currentColumn } = this.injector.get(IFormulaRuntimeService);
    const key = this.keyOf({ unitId: currentUnitId, subUnitId: currentSubUnitId, row: currentRow, col: currentColumn });
    const messages = this.messagesByCell.get(key) ?? new Map<string, string>();
    if (message) this.messagesByCell.set(key, messages.set(name, `${name}: ${message}`));
    else if (messages.delete(name) && messages.size === 0) this.messagesByCell.delete(key);
  }

  at(place: Place): string | undefined {
    return this.messagesByCell.get(this.keyOf(place))?.values().next().value;
  }
}
