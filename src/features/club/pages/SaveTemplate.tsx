import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useWorkbook, writer } from "../../../ui/workbook";
import type { Edition } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { CLUB_FIELDS } from "../../catalogue/rows";
import { clubWorkbook, WHAT_IS_SAVED } from "../save";
import { naming } from "../take";
import { saveWorkbook } from "./saveWorkbook";

export function SaveTemplate() {
  const names = new Names(useWorkbook().book);
  const typed = (cell: string) => String(names.cell(cell)?.value ?? "");
  const { value: club, view } = useForm(CLUB_FIELDS, {}, { name: typed("ClubName"), version: typed("ClubVersion") });
  const { button, outcome } = useAction();

  const setName: Work = async ({ write }) => {
    await write((book) => naming(book, club));
    return "The name and version are on the About sheet.";
  };

  const save =
    (edition: Edition): Work =>
    async ({ write }) => {
      await write((open) => naming(open, club), {});
      const words = [club?.name ?? "Club template", club?.version ?? "", edition === "plain" ? "plain" : ""];
      return saveWorkbook(clubWorkbook(await writer.calculate(), edition), words.join(" "));
    };

  return (
    <>
      {view}
      <div className="buttons">
        {button("Set name and version", setName)}
        {button("Save the add-in edition", save("add-in"))}
        {button("Save the plain edition", save("plain"))}
      </div>
      {outcome}
      <small>Saving makes a new workbook to give to members. {WHAT_IS_SAVED}</small>
    </>
  );
}
