/** Separates royalties and Income from the rest of someone's money in the journal, in code and by formula. */
import { isNamed, rowsAbout, type JournalRow } from "../../../features/campaign/rules/journal";
import { areAbout } from "../../../features/campaign/sheets/journalTable";
import { tidy } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";
import { GAME } from "../rules/source";

export const [ROYALTIES, INCOME] = ["Royalties", "Income"];

export const sourceOfStartingMoney = (who: string) => `Starting money, ${checksumOf([tidy(who)])}`;

/** The pane puts the word under Applied from, and a referee working without the pane types it under What happened. */
export const isReceipt = (what: string, { source, event }: JournalRow) => isNamed(source, what) || isNamed(event, what);

export const receiptsOf = <Row extends JournalRow>(journal: Row[], what: string, who: string) =>
  rowsAbout(journal, GAME, who).filter((row) => isReceipt(what, row));

/** The royalties that someone has been paid. `who` is a formula. */
export const receivedFormula = (who: string) => `SUMPRODUCT(${areAbout(GAME, who)}*Journal[Royalty],Journal[Money])`;
