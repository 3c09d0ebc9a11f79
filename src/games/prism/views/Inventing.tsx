import { Link } from "@fluentui/react-components";
import { useState } from "react";
import type { Filled } from "../../../core/kinds";
import { pounds } from "../../../core/words";
import type { Book } from "../../../spreadsheet/book";
import { readList, withRoom } from "../../../spreadsheet/list";
import type { Mark } from "../../../spreadsheet/readCells";
import { useAction, type Look, type Work } from "../../../ui/Action";
import { FigureTable } from "../../../ui/Figures";
import { Choice, useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { Reckoner } from "../../../ui/Reckoner";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { combinationUnder } from "../calculations/invention";
import { appraise, INVENTION_FIELDS, RESEARCH, type Invention } from "../rules/invention";
import { CATALOGUE } from "../sheets/catalogue";
import {
  enterInLedger,
  INVENTOR_FIELDS,
  isSameInvention,
  ledgerTitle,
  readLedger,
  type Ledger,
  type LedgerRow,
} from "../sheets/ledger";
import { INVENTIONS } from "../sheets/ledgerLists";
import { Appraisal } from "./Appraisal";
import { useRules } from "./useRules";

const FIELDS = {
  ...INVENTION_FIELDS,
  research: { label: INVENTION_FIELDS.research.label, kind: RESEARCH },
  skill: INVENTOR_FIELDS.skill,
};
const readCatalogue = (book: Book, mark: Mark) => readList(book, CATALOGUE, mark);

function Portfolio({ ledger, edit }: { ledger: Ledger; edit(index: number): void }) {
  const rows = ledger.inventions.map((row, index) => {
    const appraisal =
      row.research === undefined
        ? undefined
        : appraise(row as Invention, ledger.inventor.skill, ledger.halve, ledger.rules);
    return [
      <Link inline onClick={() => edit(index)}>
        {row.name ?? `Invention ${index + 1}`}
      </Link>,
      appraisal ? (appraisal.stuckAt ?? "Working") : "An idea",
      pounds(appraisal?.royalty ?? 0),
    ];
  });
  return (
    <>
      <FigureTable head={["Choose one to edit", "Stage", "Royalty"]} rows={rows} />
      <p>
        With its devices, <TableLink name="TotalRoyalties">the ledger</TableLink> brings{" "}
        <strong>{pounds(ledger.royalties)} a month</strong>.
      </p>
    </>
  );
}

export function Inventing() {
  const { value: ledger, error, leftOut } = useRoster(readLedger);
  const { value: catalogue = [], error: catalogueError, leftOut: unlisted } = useRoster(readCatalogue);
  const { rules } = useRules();
  const [begun, setBegun] = useState<Partial<LedgerRow>>({});
  // Rows are sorted and deleted, so it goes by what it is, and only among namesakes by where.
  const [chosen, setChosen] = useState<{ invention: Partial<LedgerRow>; row?: number }>();
  const namesakes = ledger?.inventions.flatMap((each, index) =>
    chosen && isSameInvention(each, chosen.invention) ? { row: ledger.rows[index], invention: each } : [],
  );
  const { row: editing, invention: row } = namesakes?.find((each) => each.row === chosen?.row) ?? namesakes?.[0] ?? {};
  const skill = ledger?.inventor.skill;
  const { value, reset, view } = useForm(FIELDS, editing === undefined ? begun : {}, {
    ...(editing !== undefined && row),
    ...(ledger && { skill }),
  });
  const { button, outcome } = useAction(value && { ...value, skill: undefined });

  const begin = (known?: Partial<LedgerRow>) => (setBegun(known ?? {}), setChosen(undefined), reset());
  const edit = (index: number) => (
    setChosen({ invention: ledger?.inventions[index] ?? {}, row: ledger?.rows[index] }),
    reset()
  );
  const save =
    ({ skill: typed, ...invention }: Filled<typeof FIELDS>, over?: number): Work =>
    async ({ write }) => {
      const changed = typed === skill ? undefined : typed;
      const enter = (book: Book) => enterInLedger(book, invention, changed, over);
      const { row } =
        over === undefined
          ? await withRoom(write, INVENTIONS, enter, ledgerTitle(invention))
          : (await write(enter)).change;
      setBegun(invention);
      setChosen({ invention, row });
      return `Saved in row ${row + 1} of the ledger.${changed === undefined ? "" : ` Its inventor's Experimentation is now ${changed}.`}`;
    };
  const offer = (label: string, over?: number, look?: Look) =>
    button(label, (hands) => value && save(value, over)(hands), { ...look, disabled: !value });

  return (
    <>
      <Section title="From idea to patent" open>
        {catalogue.length > 0 && (
          <Choice
            label="Begin one from the catalogue"
            value={undefined}
            options={[undefined, ...catalogue]}
            labelOf={(known) => known?.name ?? ""}
            onChange={begin}
          />
        )}
        {ledger && catalogueError && <Problem error={catalogueError} />}
        {unlisted}
        {view}
        {value && <Appraisal invention={value} ownSkill={value.skill} rules={rules} />}
        <div className="buttons">
          {offer("Add to the ledger")}
          {editing !== undefined && offer(`Update row ${editing + 1}`, editing, { appearance: "primary" })}
        </div>
        {outcome}
      </Section>
      <Section title="The ledger" open>
        {leftOut}
        {error ? <Problem error={error} /> : <Portfolio ledger={ledger} edit={edit} />}
      </Section>
      <Reckoner of={combinationUnder(rules)} />
    </>
  );
}
