import { useLastGood } from "../../../ui/Result";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { CONSTANTS, rulesWith, USUAL_RULES } from "../rules/constants";

const readRules = (book: Book) => rulesWith(readHouseRules(book, CONSTANTS));

/** With an `error`, show that in place of any answer. `rules` is still there, so that forms keep what was typed. */
export function useRules() {
  const read = useRead(readRules);
  return { rules: useLastGood(read) ?? USUAL_RULES, error: read.error };
}
