import { counted } from "../../../lib/text/words";
import { Action, type Work } from "../../../ui/Action";
import { useWorkbook } from "../../../ui/workbook";
import { EVERYTHING } from "../../../workbook/edits/reading";
import { editionOf } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { convertEdition } from "../../template/convert";

export function Convert() {
  const { book } = useWorkbook();
  const isPlain = editionOf(new Names(book)) === "plain";
  const to = isPlain ? "add-in" : "plain";

  const convert: Work = async ({ write }) => {
    const { own, left } = (await write((open) => convertEdition(open, to), EVERYTHING)).change;
    return (
      <>
        This is now the {to} edition.{" "}
        {own > 0 &&
          `${counted(own, "formula")} of your own ${isPlain ? "went back to what you typed" : "became plain"}. `}
        {left.length > 0 && (
          <>
            {isPlain
              ? "These stay plain, and are listed on the sheet of your formulas:"
              : "These formulas of your own still need the add-in:"}
            <ul>
              {left.map(({ where, why }) => (
                <li key={where}>
                  {where}: {why}.
                </li>
              ))}
            </ul>
          </>
        )}
      </>
    );
  };

  return (
    <>
      <p>
        {isPlain
          ? "This is the plain edition. Our sheets work without the add-in."
          : "This is the add-in edition. Convert it before you send it to someone who has no add-in."}
      </p>
      <p className="aside">
        This workbook keeps all its secrets when it is converted. Give players a players' copy instead.
      </p>
      <Action work={convert} primary>
        Convert to the {to} edition
      </Action>
    </>
  );
}
