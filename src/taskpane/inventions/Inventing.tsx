import { Link } from "@fluentui/react-components";
import { useState } from "react";
import { changeWorkbook } from "../../excel/change";
import { BOOK } from "../../rules/book";
import { appraise, INVENTION_FIELDS, RESEARCH, type Invention } from "../../rules/invention/invention";
import { mapValues } from "../../rules/records";
import { pounds } from "../../rules/words";
import { COMBINATION } from "../../workbook/calculators/invention";
import { INVENTOR_FIELDS, isUnused, ledgerEntry, readLedger, type Ledger, type LedgerRow } from "../../workbook/ledger";
import { readList } from "../../workbook/lists/list";
import { CATALOGUE } from "../../workbook/lists/prism";
import { useAction } from "../parts/Action";
import { Table } from "../parts/Figures";
import { Choice, useForm } from "../parts/Form";
import { Problem } from "../parts/Message";
import { Reckoner } from "../parts/Reckoner";
import { Section } from "../parts/Section";
import { TableLink } from "../parts/TableLink";
import { useRead } from "../workbook";
import { Appraisal } from "./Appraisal";

const FIELDS = {
  ...INVENTION_FIELDS,
  research: { label: INVENTION_FIELDS.research.label, kind: RESEARCH },
  skill: INVENTOR_FIELDS.skill,
};
const CLEARED = mapValues(INVENTION_FIELDS, () => undefined);
const readCatalogue = (book: Parameters<typeof readLedger>[0]) => readList(book, CATALOGUE);

function Portfolio({ ledger, edit }: { ledger: Ledger; edit(index: number): void }) {
  const rows = ledger.inventions.flatMap((row, index) => {
    if (isUnused(row)) return [];
    const appraisal =
      row.research === undefined ? undefined : appraise(row as Invention, ledger.inventor.skill, ledger.halve);
    return [
      [
        <Link inline onClick={() => edit(index)}>
          {row.name ?? `Invention ${index + 1}`}
        </Link>,
        appraisal ? (appraisal.stuckAt ?? "Working") : "An idea",
        pounds(appraisal?.royalty ?? 0),
      ],
    ];
  });
  return (
    <>
      <Table head={["Choose one to edit", "Stage", "Royalty"]} rows={rows} />
      <p>
        With its devices, <TableLink name="TotalRoyalties">the ledger</TableLink> brings{" "}
        <strong>{pounds(ledger.royalties)} a month</strong>.
      </p>
    </>
  );
}

export function Inventing() {
  const { value: ledger, error } = useRead(readLedger);
  const { value: catalogue = [], error: catalogueError } = useRead(readCatalogue);
  const { value, set, view } = useForm(FIELDS, {
    ...CATALOGUE.examples[0],
    theory: 11,
    effort: 19,
    base: 6,
    skill: ledger?.inventor.skill ?? 12,
  });
  const [shown, setShown] = useState<{ index: number; row: LedgerRow }>();
  const { button, outcome } = useAction();

  const begin = (name: string) => {
    setShown(undefined);
    set({ ...CLEARED, ...catalogue.find((each) => each.name === name) });
  };
  const edit = (index: number) => {
    setShown({ index, row: ledger!.inventions[index]! });
    set({ ...CLEARED, ...ledger!.inventions[index], skill: ledger!.inventor.skill });
  };
  const save = (over?: typeof shown) => async () => {
    const { skill, ...row } = value!;
    const { index } = await changeWorkbook((book) => ledgerEntry(book, row, skill, over));
    setShown({ index, row });
    return `Saved as invention ${index + 1} of the ledger.`;
  };

  return (
    <>
      <Section title="From idea to patent" open>
        {catalogue.length > 0 && (
          <Choice
            label="Begin one from the catalogue"
            value=""
            options={["", ...catalogue.map(({ name }) => name)]}
            onChange={begin}
          />
        )}
        {ledger && catalogueError && <Problem error={catalogueError} />}
        {view}
        {value && (
          <Appraisal invention={value} ownSkill={value.skill} halve={ledger?.halve ?? BOOK.halveResearch === 1} />
        )}
        <div className="buttons">
          {shown &&
            button(`Update invention ${shown.index + 1}`, save(shown), { appearance: "primary", disabled: !value })}
          {button("Add to the ledger", save(), { disabled: !value })}
        </div>
        {outcome}
      </Section>
      <Section title="The ledger" open>
        {error ? <Problem error={error} /> : <Portfolio ledger={ledger} edit={edit} />}
      </Section>
      <Reckoner of={COMBINATION} />
    </>
  );
}
