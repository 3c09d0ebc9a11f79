/** Separates royalties and Income from the rest of someone's money in the journal, in code and by formula. */
import { rowsAbout, type JournalRow } from "../../../features/campaign/rules/journal";

export const [ROYALTIES, INCOME, STARTING_MONEY] = ["Royalties", "Income", "Starting money"] as const;

export const isReceipt = (what: string, { kind }: JournalRow) => kind === what;

export const receiptsOf = <Row extends JournalRow>(journal: Row[], what: string, who: string) =>
  rowsAbout(journal, who).filter((row) => isReceipt(what, row));

/** The royalties that the person of a tag has been paid. */
export const receivedFormula = (tag: string) =>
  `SUMPRODUCT((Journal[Person]=${tag})*(Journal[Is]="${ROYALTIES}"),Journal[Money])*(${tag}>0)`;
