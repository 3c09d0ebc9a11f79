import type { Host } from "../spreadsheet/changes/desk";
import { readWorkbook } from "./read";

/** Excel, as the desk needs it. Many who open the pane only look, so the writer is fetched when first wanted. */
export const EXCEL: Host = {
  read: readWorkbook,
  write: async (writes, book) => (await import(/* webpackChunkName: "write" */ "./write")).writeWorkbook(writes, book),
};
