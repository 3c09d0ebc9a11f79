import type { Host } from "../../workbook/edits/reading";
import { readParts, readWorkbook } from "./read";

/** Excel, as the desk needs it. Many who open the pane only look, so the writer is fetched when first wanted. */
export const EXCEL: Host = {
  read: readWorkbook,
  readParts,
  withFormerStyles: async (...given) =>
    (await import(/* webpackChunkName: "write" */ "./formerFormats")).withFormerStyles(...given),
  write: async (...given) => (await import(/* webpackChunkName: "write" */ "./write")).writeWorkbook(...given),
};
