import type { Host } from "../../workbook/edits/reading";
import { readParts, readWorkbook } from "./read";

/** The writer's Excel host. Many users only read, so the code that writes is loaded on first use. */
export const EXCEL: Host = {
  read: readWorkbook,
  readParts,
  withFormerStyles: async (...given) =>
    (await import(/* webpackChunkName: "write" */ "./formerFormats")).withFormerStyles(...given),
  write: async (...given) => (await import(/* webpackChunkName: "write" */ "./write")).writeWorkbook(...given),
};
