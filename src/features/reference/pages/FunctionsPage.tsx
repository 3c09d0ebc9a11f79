import { Field, Input } from "@fluentui/react-components";
import { useState } from "react";
import { counted } from "../../../lib/text/words";
import { Insert } from "../../../ui/Insert";
import { NumberTable } from "../../../ui/Numbers";
import { Fold, Section } from "../../../ui/Section";
import { SiteLink } from "../../../ui/SiteLink";
import { type FunctionHelp, helpPathOf, signatureOf } from "../../../workbook/functions/call";
import { CALL_GROUPS, CALLS } from "../../template/allGames";
import { searchFunctions } from "../search";

const ALL = [...CALLS.values()];

function entryFor(help: FunctionHelp & { example: string }) {
  const title = (
    <span>
      <strong>{help.id}</strong>
      <small>{help.description}</small>
    </span>
  );
  return (
    <div key={help.id} className="entry">
      <Fold title={title}>
        <code>{signatureOf(help)}</code>
        <NumberTable words rows={help.parameters.map(({ name, description }) => [name, description])} />
        <code>={help.example}</code>
        <Insert what={help.example}>Insert this example</Insert>
        <SiteLink to={helpPathOf(help.id)}>Help page, with plain formula and source</SiteLink>
      </Fold>
    </div>
  );
}

export default function FunctionsPage() {
  const [search, setSearch] = useState("");
  const found = searchFunctions(ALL, search);
  return (
    <>
      <Field label="Search the functions" size="small">
        <Input
          type="search"
          placeholder="Travel time, price, chance to hit"
          value={search}
          onChange={(_, { value }) => setSearch(value)}
        />
      </Field>
      <p className="aside" role="status">
        {found?.length === 0 ? "No function matches that." : `${counted((found ?? ALL).length, "function")}.`}
      </p>
      {found?.map(entryFor)}
      <div hidden={!!found}>
        {CALL_GROUPS.map(({ title, calls }, index) => (
          <Section key={title} title={title} open={index === 0}>
            {ALL.filter(({ id }) => id in calls).map(entryFor)}
          </Section>
        ))}
      </div>
    </>
  );
}
