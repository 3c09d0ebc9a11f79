/** Heals combatants' wounds as time passes. */
import { isNamed, together } from "../../features/campaign/rules/journal";
import { healing, woundsOf } from "../../features/campaign/rules/wounds";
import { readJournal, type AsTimePasses } from "../../features/campaign/sheets/journalRows";
import { NAME, tidy } from "../../lib/fields/kinds";
import { readList } from "../../workbook/lists/readList";
import { hasTemplate, readHouseRules } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { CONSTANTS, rulesWith } from "./rules/constants";
import { GAME } from "./rules/source";
import { COMBATANTS } from "./sheets";

export const asTimePasses: AsTimePasses = (book, until) => {
  if (!hasTemplate(book) || !new Names(book).definition(COMBATANTS.name)) return together([]);
  const journal = readJournal(book);
  const { fighterHealingDays } = rulesWith(readHouseRules(book, CONSTANTS));
  // A combatant whose row is deleted or invalid is still found in the journal.
  const combatants = readList(book, COMBATANTS, () => undefined);
  const named = [
    ...journal.filter(({ game }) => isNamed(game, GAME)),
    ...combatants.map(({ name }) => ({ who: name })),
  ];
  const people = new Map(
    named.flatMap(({ who = "" }) => (tidy(who) ? [[tidy(who), NAME.read(who.trim()) ?? who]] : [])),
  );

  return together(
    [...people.values()].map((who) => {
      const { rows, notices } = healing(journal, GAME, who, until, fighterHealingDays);
      const limit = combatants.find(({ name }) => isNamed(name, who))?.woundLimit ?? Infinity;
      const isUp = woundsOf(journal, GAME, who) >= limit && woundsOf([...journal, ...rows], GAME, who) < limit;
      return { rows, notices: isUp ? [...notices, `${who} can fight again.`] : notices };
    }),
  );
};
