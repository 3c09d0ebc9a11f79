import { Field, Input } from "@fluentui/react-components";
import { useState } from "react";
import { useAction } from "../../../ui/Action";
import { Message } from "../../../ui/Message";
import { Fresh, useResult } from "../../../ui/Result";
import { LOADING } from "../../../ui/Section";
import { FileButton, readChosen } from "../../../ui/Text";
import { useWorkbook, writer } from "../../../ui/workbook";
import { EVERYTHING } from "../../../workbook/edits/reading";
import { openWorkbook } from "../../template/open";
import { checkAgainst, type Check, type Member } from "../check";
import type { ClubTemplate } from "../clubTemplate";
import { memberInFile, memberInText, templateIn, templateInFile } from "../files";
import { ReportView } from "./ReportView";

/** The open workbook stands in for whichever has not been chosen. */
interface Chosen {
  member?: { name: string; held: Member };
  template?: { name: string; held: ClubTemplate };
}

export function CheckMember() {
  const { revision } = useWorkbook();
  const [chosen, setChosen] = useState<Chosen>({});
  const basisOf = ({ member, template }: Chosen, at: number) => (member && template ? null : at);
  const checked = useResult<Check>(basisOf(chosen, revision));
  const { run, button, busy, outcome } = useAction();

  /** What was chosen before for that side goes first, so that a file which is refused leaves no verdict. */
  const check = (side?: keyof Chosen, choose?: () => Promise<Chosen> | Chosen) => async () => {
    const rest = side ? { ...chosen, [side]: undefined } : chosen;
    checked.keep(undefined);
    setChosen(rest);
    const next = { ...rest, ...(await choose?.()) };
    setChosen(next);
    const club = next.template?.held ?? templateIn(await openWorkbook(await writer.read()));
    const member = next.member?.held ?? (await openWorkbook(await writer.read(EVERYTHING)));
    checked.keep(checkAgainst(member, club), basisOf(next, writer.state.revision));
  };
  const named = async <T,>(file: File, read: (bytes: Uint8Array) => Promise<T>) => ({
    name: file.name,
    held: await readChosen(file, read),
  });
  const chooseMember = (file: File) => run(check("member", async () => ({ member: await named(file, memberInFile) })));
  const chooseTemplate = (file: File) =>
    run(check("template", async () => ({ template: await named(file, templateInFile) })));
  const paste = (text: string) =>
    run(check("member", () => ({ member: { name: "the link", held: memberInText(text) } })));
  const { member, template } = chosen;

  return (
    <>
      <small>Choose what to check, or the template, or both. This workbook serves as the other.</small>
      <div className="buttons">
        <FileButton accept=".xlsx,.json" onFile={chooseMember}>
          Choose a member's file
        </FileButton>
        <FileButton accept=".xlsx" onFile={chooseTemplate}>
          Choose the template
        </FileButton>
      </div>
      <Field label="Or paste a member's link" size="small">
        <Input value="" onChange={(_, { value }) => void paste(value)} />
      </Field>
      {(member ?? template) && (
        <>
          <p>
            Checking {member?.name ?? "this workbook"} against {template?.name ?? "this workbook"}.
          </p>
          <div className="buttons">
            {(checked.isStale || !checked.value) && button("Check again", check())}
            {button("Close", () => (setChosen({}), checked.keep(undefined)))}
          </div>
        </>
      )}
      {outcome}
      {busy && LOADING}
      {checked.value && (
        <Fresh
          of={checked}
          otherwise="The workbook has been edited. Check it again."
          verdict={<Message intent={checked.value.passes ? "success" : "warning"}>{checked.value.lead}</Message>}
        >
          <ReportView of={checked.value} />
        </Fresh>
      )}
    </>
  );
}
