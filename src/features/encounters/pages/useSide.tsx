/** One side of a task: any ship, with its condition and crew, or something that is typed in. */
import { NAME, number, tick, whole } from "../../../lib/fields/kinds";
import { useForm } from "../../../ui/Form";
import { useLastGood } from "../../../ui/Result";
import { pickOf, usePlayedShip } from "../../campaign/pages/usePlayedShip";
import { craftOf, type Opponent } from "../../campaign/rules/craft";
import { aboard } from "../../campaign/rules/crew";
import { freeName } from "../../campaign/rules/roster";
import { conditionIn, type Campaign } from "../../campaign/sheets/campaign";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { IN_VIEW, pickSample, type Picked } from "../../fleet/pages/ships";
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
export function firstPick(campaign: Campaign, place: number, otherwise: Picked): Picked {
  const ship = campaign.ships.filter(({ name }) => conditionIn(campaign, name))[place];
  return ship ? pickOf(ship) : otherwise;
}

export function useSide(label: string, campaign: Campaign, rules: Rules, first = IN_VIEW, mayBeAnything = false) {
  const picked = usePlayedShip(label, campaign, first, mayBeAnything ? OTHER : undefined);
  const typed = useForm(OTHER_FIELDS);

  // A form keeps its entries while a ship cannot be read, and is hidden.
  const design = useLastGood(picked.ship) ?? ASTRONEF;
  // Its own rules still have its rows, though the catalogue may just have lost one.
  const craft = craftOf(design, rulesOf(design), {
    condition: picked.condition,
    crew: aboard(campaign.crew, picked.entry ?? { name: shipName(design) }),
  });
  const isTyped = picked.pick === OTHER;
  const name = freeName(
    [...campaign.ships, ...campaign.vessels, ...campaign.crew],
    typed.value?.name?.trim() || "The stranger",
  );
  const custom: Opponent | undefined = typed.value && {
    ...typed.value,
    name,
    crew: aboard(campaign.crew, { name }),
    rams: typed.value.ram ? 1 : 0,
    platingStops: platingStops({ isArmoured: typed.value.armoured }, rules),
  };
  return {
    craft,
    design,
    /** Its row on the Campaign sheet, if it has one. */
    entry: picked.entry,
    /** Set if it is not in the campaign, and can join it. */
    joining: isTyped ? undefined : picked.joining,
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
