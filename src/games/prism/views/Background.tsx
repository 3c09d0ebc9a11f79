import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { pounds, signed } from "../../../core/words";
import type { Book } from "../../../spreadsheet/book";
import { readList } from "../../../spreadsheet/list";
import { hasTemplate } from "../../../spreadsheet/ours";
import type { Mark } from "../../../spreadsheet/readCells";
import { useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { Reckoned } from "../../../ui/Reckoner";
import { TableLink } from "../../../ui/TableLink";
import { reckonBackground } from "../calculations/prism";
import { BACKGROUND_FIELDS, TRAITS } from "../rules/background";
import { TRAIT_LIST } from "../sheets/catalogue";
import { readLedger } from "../sheets/ledger";

const readTraits = (book: Book, mark: Mark) => (hasTemplate(book) ? readList(book, TRAIT_LIST, mark) : TRAITS);
const readRoyalties = (book: Book, mark: Mark) => (hasTemplate(book) ? readLedger(book, mark).royalties : 0);

export function BackgroundView() {
  const { value: listed, error, leftOut } = useRoster(readTraits);
  const { value: royalties, error: ledgerError, leftOut: unpaid } = useRoster(readRoyalties);
  const { value, view } = useForm(BACKGROUND_FIELDS);
  const [taken, setTaken] = useState<Record<string, boolean>>({});
  const [isInventor, setIsInventor] = useState(false);
  if (error) return <Problem error={error} />;

  const traits = listed.filter(({ name }) => taken[name]);
  return (
    <>
      {view}
      {leftOut}
      <div className="checks">
        {listed.map(({ name, points }, index) => (
          <Checkbox
            key={index}
            label={`${name} (${signed(points)})`}
            checked={!!taken[name]}
            onChange={(_, { checked }) => setTaken({ ...taken, [name]: !!checked })}
          />
        ))}
        <Checkbox
          label={`Has the ledger's royalties ${royalties === undefined ? "" : `(${pounds(royalties)} a month)`}`}
          checked={isInventor}
          onChange={(_, { checked }) => setIsInventor(!!checked)}
        />
      </div>
      {isInventor && unpaid}
      {isInventor && ledgerError ? (
        <Problem error={ledgerError} />
      ) : (
        value && <Reckoned reckon={(note) => reckonBackground(value, traits, (isInventor && royalties) || 0, note)} />
      )}
      <p className="aside">
        The referee prices associates, authority, duty and crime. A weakness is negative. You can{" "}
        <TableLink name={TRAIT_LIST.name}>edit the traits</TableLink>. To keep a character, insert the answers.
      </p>
    </>
  );
}
