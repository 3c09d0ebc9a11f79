import { Field, Input } from "@fluentui/react-components";
import { useState } from "react";
import { tidy } from "../../core/kinds";
import { type FunctionHelp, signatureOf } from "../../spreadsheet/formula/call";
import { CALL_GROUPS, CALLS } from "../../template/catalogue";
import { FigureTable } from "../../ui/Figures";
import { Insert } from "../../ui/Insert";

function Entry({ help }: { help: FunctionHelp & { example: string } }) {
  const [opened, setOpened] = useState(false);
  const { example } = help;
  return (
    <details className="entry" onToggle={() => setOpened(true)}>
      <summary>
        <strong>{help.id}</strong>
        <small>{help.description}</small>
      </summary>
      {opened && (
        <>
          <code>{signatureOf(help)}</code>
          <FigureTable words rows={help.parameters.map(({ name, description }) => [name, description])} />
          <code>={example}</code>
          <Insert what={example}>Insert this example</Insert>
        </>
      )}
    </details>
  );
}

export default function FunctionsTab() {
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
    return { title, found: [...CALLS.values()].filter((help) => help.id in calls && matches(help)) };
  }).filter(({ found }) => found.length > 0);

  return (
    <>
      <Field label="Search the functions" size="small">
        <Input type="search" value={search} onChange={(_, { value }) => setSearch(value)} />
      </Field>
      {groups.length === 0 && <p role="status">No function matches that.</p>}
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
