/** What our functions said when they refused. Excel shows it at the cell, where Univer keeps only the error's code. */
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
  private readonly said = new Map<string, Map<string, string>>();

  constructor(private readonly injector: Injector) {}

  private keyOf({ unitId, subUnitId, row, col }: Place): string {
    return `${subUnitId}!${this.injector.get(FormulaDataModel).getFormulaStringByCell(row, col, subUnitId, unitId)}`;
  }

  /** For the cell that is being calculated. With no message, the function's last one there is forgotten. */
  note(name: string, message?: string): void {
    if (!message && this.said.size === 0) return;
    const { currentUnitId, currentSubUnitId, currentRow, currentColumn } = this.injector.get(IFormulaRuntimeService);
    const key = this.keyOf({ unitId: currentUnitId, subUnitId: currentSubUnitId, row: currentRow, col: currentColumn });
    const messages = this.said.get(key) ?? new Map<string, string>();
    if (message) this.said.set(key, messages.set(name, `${name}: ${message}`));
    else if (messages.delete(name) && messages.size === 0) this.said.delete(key);
  }

  at(place: Place): string | undefined {
    return this.said.get(this.keyOf(place))?.values().next().value;
  }
}
