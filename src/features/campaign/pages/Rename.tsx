import { Action, type Work } from "../../../ui/Action";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { shipName } from "../../ship/rules/record";
import { renameShip } from "../sheets/campaignEdits";

/** The journal knows a ship by name, so it must be updated when the design is renamed. */
export function Rename({ name, onRenamed }: { name: string; onRenamed(name: string): void }) {
  const { ship, view } = usePickedShip("New name");
  const to = ship.value && shipName(ship.value);
  const rename: Work = async ({ write }) => {
    if (!to) return;
    await write((book) => renameShip(book, name, to), {});
    onRenamed(to);
  };
  return (
    <>
      <small>
        First rename the ship on its sheet or in the Fleet. Then pick it here to update its journal rows and crew.
      </small>
      {view}
      <Action work={rename} disabled={!to || to === name}>
        Rename {name}
      </Action>
    </>
  );
}
