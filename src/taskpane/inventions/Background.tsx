import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { BACKGROUND_FIELDS, TRAITS } from "../../rules/prism/background";
import { pounds, signed } from "../../rules/words";
import type { Book } from "../../workbook/book";
import { reckonBackground } from "../../workbook/calculators/prism";
import { readLedger } from "../../workbook/ledger";
import { readList } from "../../workbook/lists/list";
import { TRAIT_LIST } from "../../workbook/lists/prism";
import { hasTemplate } from "../../workbook/readDesign";
import { useForm } from "../parts/Form";
import { Problem } from "../parts/Message";
import { Reckoned } from "../parts/Reckoner";
import { TableLink } from "../parts/TableLink";
import { useRead } from "../workbook";

const readTables = (book: Book) =>
  hasTemplate(book)
    ? { traits: readList(book, TRAIT_LIST), royalties: readLedger(book).royalties }
    : { traits: TRAITS, royalties: 0 };

export function Background() {
  const { value: tables, error } = useRead(readTables);
  const { value, view } = useForm(BACKGROUND_FIELDS);
  const [taken, setTaken] = useState<Record<string, boolean>>({});
  const [isInventor, setIsInventor] = useState(false);
  if (error) return <Problem error={error} />;

  const traits = tables.traits.filter(({ name }) => taken[name]);
  return (
    <>
      {view}
      <div className="checks">
        {tables.traits.map(({ name, points }, index) => (
          <Checkbox
            key={index}
            label={`${name} (${signed(points)})`}
            checked={!!taken[name]}
            onChange={(_, { checked }) => setTaken({ ...taken, [name]: !!checked })}
          />
        ))}
        <Checkbox
          label={`Has the ledger's royalties (${pounds(tables.royalties)} a month)`}
          checked={isInventor}
          onChange={(_, { checked }) => setIsInventor(!!checked)}
        />
      </div>
      {value && (
        <Reckoned reckon={(note) => reckonBackground(value, traits, isInventor ? tables.royalties : 0, note)} />
      )}
      <p className="aside">
        The referee prices associates, authority, duty and crime. A weakness is negative. You can{" "}
        <TableLink name={TRAIT_LIST.name}>edit the traits</TableLink>. To keep a character, insert the answers.
      </p>
    </>
  );
}
