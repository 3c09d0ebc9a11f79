import { Field, Input } from "@fluentui/react-components";
import { useState } from "react";
import { tidy } from "../../rules/kinds";
import { CALL_GROUPS, CALLS, signatureOf, type FunctionHelp } from "../../workbook/calls/catalogue";
import { Table } from "../parts/Figures";
import { Insert } from "../parts/Insert";
import { Problem } from "../parts/Message";
import { useFunctionHelp } from "./help";

function Entry({ help }: { help: FunctionHelp }) {
  const [opened, setOpened] = useState(false);
  const { example } = CALLS.get(help.id)!;
  return (
    <details className="entry" onToggle={() => setOpened(true)}>
      <summary>
        <strong>{help.id}</strong>
        <small>{help.description}</small>
      </summary>
      {opened && (
        <>
          <code>{signatureOf(help)}</code>
          <Table words rows={help.parameters.map(({ name, description }) => [name, description])} />
          <code>={example}</code>
          <Insert what={example}>Insert this example</Insert>
        </>
      )}
    </details>
  );
}

export default function FunctionsTab() {
  const { value: functions = [], error } = useFunctionHelp();
  const [search, setSearch] = useState("");
  const groups = CALL_GROUPS.map(({ title, calls }) => {
    const matches = (help: FunctionHelp) => {
      const text = tidy(
        [title, signatureOf(help), help.description, ...help.parameters.map(({ description }) => description)].join(
          " ",
        ),
      );
      return tidy(search)
        .split(" ")
        .every((word) => text.includes(word));
    };
    return { title, found: functions.filter((help) => help.id in calls && matches(help)) };
  }).filter(({ found }) => found.length > 0);

  return (
    <>
      <Field label="Search the functions" size="small">
        <Input type="search" value={search} onChange={(_, { value }) => setSearch(value)} />
      </Field>
      {error && <Problem error={error} />}
      {functions.length > 0 && groups.length === 0 && <p role="status">No function matches that.</p>}
      {groups.map(({ title, found }) => (
        <section key={title}>
          <h2>{title}</h2>
          {found.map((help) => (
            <Entry key={help.id} help={help} />
          ))}
        </section>
      ))}
    </>
  );
}
