import { inExcel } from "./run";

export interface Watcher {
  /** Cells were edited, here or by a co-author, or a sheet was added, deleted or turned to. */
  changed(): void;
  selected(): void;
}

/** Handlers last as long as the page. */
export function watchWorkbook({ changed, selected }: Watcher): Promise<void> {
  return inExcel(async (context) => {
    const { worksheets } = context.workbook;
    const onChange = async () => changed();
    worksheets.onChanged.add(onChange);
    worksheets.onActivated.add(onChange);
    worksheets.onAdded.add(onChange);
    worksheets.onDeleted.add(onChange);
    worksheets.onSelectionChanged.add(async () => selected());
    await context.sync();
  }, true);
}
