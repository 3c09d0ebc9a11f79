import { useState } from "react";
import { useAppliedEnding } from "../../../features/campaign/pages/ApplyEnding";
import { damageInWords } from "../../../features/campaign/rules/damage";
import { choice, whole } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { Choice, useForm } from "../../../ui/Form";
import { NumberTable } from "../../../ui/Numbers";
import { AnyPlay } from "../../../ui/play/usePlay";
import { DAMAGE_ITEMS } from "../rules/lasting";
import { describeEnd, whyNotOrder, type Scenario, type ScenarioOrder } from "../rules/scenario";
import { STARSHIP_GAME } from "../sheets";

const FIELDS = {
  part: { label: "Damage", kind: choice(...entriesOf(DAMAGE_ITEMS)) },
  count: { label: "How many", kind: whole(1, 1000) },
} as const;

/** Records what the base game's firing did, so that it lasts. */
export function RecordDamage({ scenario, play }: { scenario: Scenario; play: AnyPlay }) {
  const { ships } = scenario;
  const [ship, setShip] = useState(0);
  const { value, view } = useForm(FIELDS, { part: "hull", count: 1 });
  const isApplied = useAppliedEnding(play.log!, STARSHIP_GAME);
  const order: ScenarioOrder = { order: "damage", ship, part: "hull", count: 1, ...value };
  const refusal = value ? whyNotOrder(scenario, order) : "Say what the damage is.";
  const damaged = ships.flatMap(({ name, damage }) => (damageInWords(damage) ? [[name, damageInWords(damage)]] : []));
  return (
    <>
      {damaged.length > 0 && <NumberTable words rows={damaged} />}
      {isApplied ? (
        <p className="aside">This battle has been applied. Type any more damage in the journal.</p>
      ) : (
        <>
          <Choice<number>
            label="Ship that is hit"
            value={ship}
            options={upTo(ships.length)}
            labelOf={(index) => ships[index]!.name}
            onChange={setShip}
          />
          {view}
          <div className="buttons">
            {play.offer("Record damage", { order }, refusal)}
            {!describeEnd(scenario) && play.offer("End the battle", { order: { order: "end" } })}
          </div>
          <small>
            {refusal} Damage is in the base game. By house default, hull damage is only counted, and lost beams change a
            mark.
          </small>
        </>
      )}
    </>
  );
}
