/** One side of a task: any ship, with its condition and crew, or something that is typed in. */
import { useState } from "react";
import { NAME, number, tick, whole } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { useForm } from "../../../ui/Form";
import { useLastGood } from "../../../ui/Result";
import { craftOf, type Opponent } from "../../campaign/rules/craft";
import { aboard } from "../../campaign/rules/crew";
import { isNamed } from "../../campaign/rules/journal";
import { conditionIn, type Campaign } from "../../campaign/sheets/campaign";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { HOMES, IN_VIEW, pickSample, useShips, type Picked } from "../../fleet/pages/ships";
import { platingStops } from "../../ship/rules/compiled";
import { shipName } from "../../ship/rules/record";
import { ASTRONEF } from "../../ship/rules/samples";

const OTHER = pickSample("Something else");

const OTHER_FIELDS = {
  name: { label: "Its name", kind: NAME, optional: true },
  mass: { label: "Its mass, tons", kind: number({ min: 1, max: 1e7 }) },
  body: { label: "Its BODY", kind: whole(1, 1000) },
  maxAcceleration: { label: "Its acceleration, g", kind: number({ min: 0, max: 1000 }), blank: 0 },
  armoured: tick("Armoured"),
  ram: tick("Has a ram"),
} as const;

/** The ship at this place on the Campaign sheet, as the helper opens. */
export function useFirstPick({ ships }: Campaign, place: number, otherwise: Picked): Picked {
  const all = useShips();
  const [first] = useState(() => {
    const isWanted = (pick?: Picked) => !!pick && isNamed(pick.name, ships[place]?.name);
    if (!ships[place] || isWanted(all.listing(otherwise))) return otherwise;
    return keysOf(HOMES).flatMap(all.at).find(isWanted) ?? otherwise;
  });
  return first;
}

export function useSide(label: string, campaign: Campaign, rules: Rules, first = IN_VIEW, mayBeAnything = false) {
  const picked = usePickedShip(label, { first, other: mayBeAnything ? OTHER : undefined });
  const typed = useForm(OTHER_FIELDS);
  const played = (name: string) => ({ condition: conditionIn(campaign, name), crew: aboard(campaign.crew, name) });
  // A form keeps its entries while a ship cannot be read, and is hidden.
  const design = useLastGood(picked.ship) ?? ASTRONEF;
  // Its own rules still have its rows, though the catalogue may just have lost one.
  const craft = craftOf(design, rulesOf(design), played(shipName(design)));
  const isTyped = picked.pick === OTHER;
  const name = typed.value?.name?.trim() || "The stranger";
  const custom: Opponent | undefined = typed.value && {
    ...typed.value,
    name,
    crew: played(name).crew,
    rams: typed.value.ram ? 1 : 0,
    platingStops: platingStops({ isArmoured: typed.value.armoured }, rules),
  };
  return {
    craft,
    /** Missing while the typed values are invalid. */
    opponent: isTyped ? custom : craft,
    error: isTyped ? undefined : picked.ship.error,
    view: (named: string) => (
      <div key={label}>
        {picked.viewAs(named)}
        {isTyped && typed.view}
      </div>
    ),
  };
}
