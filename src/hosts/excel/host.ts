import type { Host } from "../../workbook/edits/reading";
import { canEnterCalls } from "./platform";
import { readActiveCell, readParts, readWorkbook } from "./read";

/** The writer's Excel host. Many users only read, so the code that writes is loaded on first use. */
export const EXCEL: Host = {
  read: readWorkbook,
  readParts,
  readActiveCell,
  canEnterCalls,
  withFormerStyles: async (...given) =>
    (await import(/* webpackChunkName: "write" */ "./formerFormats")).withFormerStyles(...given),
  write: async (...given) => (await import(/* webpackChunkName: "write" */ "./write")).writeWorkbook(...given),
};
