/** Heals combatants' wounds as time passes. */
import { together } from "../../features/campaign/rules/journal";
import { called } from "../../features/campaign/rules/roster";
import { healing, woundsOf } from "../../features/campaign/rules/wounds";
import { readJournal, type AsTimePasses } from "../../features/campaign/sheets/journalRows";
import { peopleIn } from "../../features/campaign/sheets/people";
import { attempt } from "../../lib/attempt";
import { ListInBook } from "../../workbook/lists/listInBook";
import { hasTemplate, readHouseRules } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { CONSTANTS, rulesWith } from "./rules/constants";
import { GAME } from "./rules/source";
import { COMBATANTS, FIGHTERS } from "./sheets";

export const asTimePasses: AsTimePasses = (book, until) => {
  if (!hasTemplate(book) || !new Names(book).definition(COMBATANTS.name)) return together([]);
  const journal = readJournal(book);
  const { fighterHealingDays } = rulesWith(readHouseRules(book, CONSTANTS));
  const wounded = new Set(journal.flatMap(({ whose, wounds }) => (whose && wounds ? whose : [])));
  const [people, roster] = [peopleIn(book, FIGHTERS), new ListInBook(book, FIGHTERS)];
  return together(
    [...wounded].map((who) => {
      const { rows, notices } = healing(journal, GAME, who, until, fighterHealingDays);
      const person = called(people, who);
      const limit = (person && attempt(() => roster.read(person.row)).value?.woundLimit) ?? Infinity;
      const isUp = woundsOf(journal, GAME, who) >= limit && woundsOf([...journal, ...rows], GAME, who) < limit;
      return { rows, notices: isUp ? [...notices, `${who} can fight again.`] : notices };
    }),
  );
};
