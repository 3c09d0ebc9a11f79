import { changeWorkbook } from "../../excel/change";
import { counted } from "../../rules/words";
import { conversion } from "../../workbook/convert";
import { Names } from "../../workbook/names";
import { editionOf } from "../../workbook/readDesign";
import { Action } from "../parts/Action";
import { useWorkbook } from "../workbook";

export function Convert() {
  const { book } = useWorkbook();
  const isPlain = editionOf(new Names(book)) === "plain";
  const to = isPlain ? "add-in" : "plain";

  async function convert() {
    const { own, left } = await changeWorkbook((open) => conversion(open, to), { everything: true });
    return (
      <>
        This is now the {to} edition. {own > 0 && `${counted(own, "formula")} of your own became plain. `}
        {left.length > 0 && (
          <>
            These still need the add-in:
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
  }

  return (
    <>
      <h2>Edition</h2>
      <p>
        {isPlain
          ? "This is the plain edition. It works for anyone, with nothing installed."
          : "This is the add-in edition. Convert it before you send it to someone who has no add-in."}
      </p>
      <Action work={convert} primary>
        Convert to the {to} edition
      </Action>
    </>
  );
}
