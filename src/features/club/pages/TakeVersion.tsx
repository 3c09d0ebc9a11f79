import { Checkbox } from "@fluentui/react-components";
import { useCallback, useState } from "react";
import { counted, someOf } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { Message, Problem } from "../../../ui/Message";
import { LOADING } from "../../../ui/Section";
import { FileButton, readChosen } from "../../../ui/Text";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { titleOf, type ClubTemplate } from "../clubTemplate";
import { templateInFile } from "../files";
import { previewOf, type Preview } from "../newVersion";
import { takeVersion } from "../take";
import { ReportView } from "./ReportView";

export function TakeVersion() {
  const [club, setClub] = useState<ClubTemplate>();
  const [deletesUnused, setDeletesUnused] = useState(false);
  const { run, button, busy, outcome } = useAction();
  const { value: preview, error } = useRead(
    useCallback((book: Book) => club && previewOf(book, club, deletesUnused), [club, deletesUnused]),
  );

  const close = () => (setClub(undefined), setDeletesUnused(false));
  const open = (file: File) => run(async () => (close(), setClub(await readChosen(file, templateInFile))));
  const take =
    (taken: ClubTemplate, { unused, losing }: Preview): Work =>
    async ({ write }) => {
      await takeVersion(write, taken, deletesUnused ? unused : []);
      close();
      return `This workbook now has ${titleOf(taken)}.${losing.length > 0 ? ` There is no price for ${someOf(losing)}.` : ""}`;
    };

  return (
    <>
      <div className="buttons">
        <FileButton accept=".xlsx" onFile={open}>
          Choose the new template
        </FileButton>
      </div>
      {error && <Problem error={error} />}
      {club && preview && (
        <>
          <Message intent={preview.losing.length > 0 ? "warning" : "info"}>{preview.lead.join(" ")}</Message>
          <ReportView of={preview} />
          {preview.unused.length > 0 && (
            <Checkbox
              label={`Delete ${counted(preview.unused.length, "row")} that the template lacks and no ship uses`}
              checked={deletesUnused}
              onChange={(_, { checked }) => setDeletesUnused(!!checked)}
            />
          )}
          <div className="buttons">
            {preview.changes > 0 && button("Take this version", take(club, preview), { appearance: "primary" })}
            {button("Close", close)}
          </div>
        </>
      )}
      {outcome}
      {busy && LOADING}
    </>
  );
}
