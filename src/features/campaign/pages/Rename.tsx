import { Action, type Work } from "../../../ui/Action";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { shipName } from "../../ship/rules/record";
import { renameShip } from "../sheets/campaignEdits";

/** The journal knows a ship by her name, so it must follow when her design is renamed. */
export function Rename({ name, onRenamed }: { name: string; onRenamed(name: string): void }) {
  const { ship, view } = usePickedShip("She is now");
  const to = ship.value && shipName(ship.value);
  const rename: Work = async ({ write }) => {
    if (!to) return;
    await write((book) => renameShip(book, name, to), {});
    onRenamed(to);
  };
  return (
    <>
      <small>First rename her on her sheet, or in the Fleet. Her rows and her crew then follow from here.</small>
      {view}
      <Action work={rename} disabled={!to || to === name}>
        Rename {name}
      </Action>
    </>
  );
}
