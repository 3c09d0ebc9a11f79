import { useState, type ComponentType } from "react";
import { isoDate, shownDate } from "../../../lib/dates/dates";
import type { Filled } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { useAction, type ButtonOptions, type Work } from "../../../ui/Action";
import { CalculatorForm } from "../../../ui/CalculatorForm";
import { Choice, useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { readList } from "../../../workbook/lists/readList";
import { withRoomIn } from "../../../workbook/lists/room";
import type { Book } from "../../../workbook/model/book";
import type { OnBadCell } from "../../../workbook/model/readCells";
import { combinationUnder } from "../calculations/invention";
import type { Rules } from "../rules/constants";
import { appraise, INVENTION_FIELDS, RESEARCH, type Invention } from "../rules/invention";
import { payDayAfter, readyOn } from "../rules/payments";
import { CATALOGUE } from "../sheets/catalogue";
import { enterInLedger, isSameInvention, ledgerTitle, readLedger, roomToEnter, type LedgerRow } from "../sheets/ledger";
import { INVENTOR_FIELDS, WHOSE_FIELDS } from "../sheets/ledgerLists";
import { Appraisal } from "./Appraisal";
import { Experiments } from "./Experiments";
import { Portfolio } from "./Portfolio";
import { useInventor } from "./useInventor";
import { useRules } from "./useRules";

const FIELDS = {
  ...INVENTION_FIELDS,
  research: { label: INVENTION_FIELDS.research.label, kind: RESEARCH },
  skill: INVENTOR_FIELDS.skill,
  began: WHOSE_FIELDS.began,
};
const readCatalogue = (book: Book, mark: OnBadCell) => readList(book, CATALOGUE, mark);

function Dates({ invention, skill, rules }: { invention: Invention & LedgerRow; skill: number; rules: Rules }) {
  const { stuckAt, weeks = 0, royalty } = appraise(invention, skill, rules.halveResearch === 1, rules);
  const ready = stuckAt ? undefined : readyOn(invention.began, weeks);
  if (ready === undefined)
    return !stuckAt && royalty > 0 && <p>With no date, it has no back pay, and earns as time passes from now.</p>;
  return (
    <p>
      It is ready on <strong>{shownDate(ready)}</strong>
      {royalty > 0 && `, and its first royalty is due on ${shownDate(payDayAfter(ready))}`}.
    </p>
  );
}

interface Props {
  /** What another feature offers for an invention that works. */
  Finished: ComponentType<{ name: string; year?: number; note: string }>;
}

export function Inventing({ Finished }: Props) {
  const { value: ledger, error, leftOut } = useRoster(readLedger);
  const { value: catalogue = [], error: catalogueError, leftOut: unlisted } = useRoster(readCatalogue);
  const { rules } = useRules();
  const [draft, setDraft] = useState<Partial<LedgerRow>>({});
  // Rows can be sorted and deleted, so match by content. The row number only decides between duplicates.
  const [chosen, setChosen] = useState<{ invention: Partial<LedgerRow>; row?: number }>();
  const matches = ledger?.inventions.flatMap((each, index) =>
    chosen && isSameInvention(ledger, each, chosen.invention)
      ? { row: ledger.rows[index], invention: each, work: ledger.works[index] }
      : [],
  );
  const {
    row: editing,
    invention: row,
    work,
  } = matches?.find((each) => each.row === chosen?.row) ?? matches?.[0] ?? {};
  const inventor = useInventor(ledger?.inventors ?? [], (row ?? draft).inventor, editing !== undefined);
  const skill = inventor.known?.skill;
  const { value, reset, view } = useForm(FIELDS, editing === undefined ? draft : {}, {
    ...(editing !== undefined && row),
    ...(ledger && { skill }),
  });
  const { button, outcome } = useAction(value && { ...value, skill: undefined });
  const stored: Partial<Filled<typeof FIELDS>> = { ...row, skill };
  const isSaved = inventor.known === work?.inventor && keysOf(FIELDS).every((key) => value?.[key] === stored[key]);

  const begin = (known?: Partial<LedgerRow>) => (setDraft(known ?? {}), setChosen(undefined), reset());
  const edit = (index: number) => (
    setChosen({ invention: ledger?.inventions[index] ?? {}, row: ledger?.rows[index] }),
    inventor.reset(),
    reset()
  );
  const save =
    ({ skill: typed, ...inputs }: Filled<typeof FIELDS>, over?: number): Work =>
    async ({ write }) => {
      const invention = { ...inputs, inventor: inventor.name };
      const changed = typed === skill ? undefined : typed;
      const enter = (book: Book) => enterInLedger(book, invention, changed, over);
      const { row } = await withRoomIn(
        write,
        (book) => roomToEnter(book, invention, over),
        enter,
        ledgerTitle(invention),
      );
      setDraft(invention);
      inventor.settle();
      setChosen({ invention, row });
      return `Saved in row ${row + 1} of the ledger.${changed === undefined ? "" : ` Its inventor's Experimentation is now ${changed}.`}`;
    };
  const offer = (label: string, over?: number, style?: ButtonOptions) =>
    button(label, (context) => value && save(value, over)(context), {
      ...style,
      disabled: !value || inventor.needsName,
    });

  return (
    <>
      <Section title="From idea to patent" open>
        {catalogue.length > 0 && (
          <Choice
            label="Start from a known invention"
            value={undefined}
            options={[undefined, ...catalogue]}
            labelOf={(known) => known?.name ?? ""}
            onChange={begin}
          />
        )}
        {ledger && catalogueError && <Problem error={catalogueError} />}
        {unlisted}
        {inventor.view}
        {view}
        {value && <Appraisal invention={value} ownSkill={value.skill} rules={rules} />}
        {value && <Dates invention={value} skill={value.skill} rules={rules} />}
        <div className="buttons">
          {offer("Add to the ledger")}
          {editing !== undefined && offer(`Update row ${editing + 1}`, editing, { appearance: "primary" })}
        </div>
        {value && inventor.needsName && <small>First type the inventor's name, at the top of this form.</small>}
        {outcome}
        {isSaved && editing !== undefined && work?.weeks ? (
          <>
            <Experiments work={work} row={editing} />
            <Finished
              name={work.name}
              year={work.ready === undefined ? undefined : Number(isoDate(work.ready).slice(0, 4))}
              note={`Invented by ${work.inventor.name}.`}
            />
          </>
        ) : (
          <p className="aside">
            To apply the experiments, or make it a ship's part, first save this invention in the ledger. It must be
            working.
          </p>
        )}
      </Section>
      <Section title="The ledger" open>
        {leftOut}
        {error ? <Problem error={error} /> : <Portfolio ledger={ledger} edit={edit} />}
      </Section>
      <CalculatorForm of={combinationUnder(rules)} />
    </>
  );
}
