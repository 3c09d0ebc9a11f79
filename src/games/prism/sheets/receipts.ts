/** Separates royalties and Income from the rest of someone's money in the journal, in code and by formula. */
import { rowsAbout, type JournalRow } from "../../../features/campaign/rules/journal";
import { tidy } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";

export const [ROYALTIES, INCOME] = ["Royalties", "Income"] as const;

export const sourceOfStartingMoney = (who: string) => `Starting money, ${checksumOf([tidy(who)])}`;

export const isReceipt = (what: string, { kind }: JournalRow) => kind === what;

export const receiptsOf = <Row extends JournalRow>(journal: Row[], what: string, who: string) =>
  rowsAbout(journal, who).filter((row) => isReceipt(what, row));

/** The royalties that someone has been paid. `who` is a formula. */
export const receivedFormula = (who: string) =>
  `SUMPRODUCT((TRIM(Journal[Who])=${who})*(Journal[Is]="${ROYALTIES}"),Journal[Money])`;
