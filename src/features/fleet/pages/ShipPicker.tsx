/** The one way to choose a ship. Typing narrows the list, which may hold a thousand. */
import { Combobox, Field, Option, OptionGroup } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { entriesOf } from "../../../lib/records";
import { formatNumber } from "../../../lib/text/words";
import { CONSTANTS } from "../../catalogue/constants";
import { HOMES, IN_VIEW, keyOf, Listed, matching, useShips, type Picked, type Ships } from "./ships";

const MOST_OF_A_HOME = 30;

interface Props {
  label: string;
  ships: Ships;
  value?: Picked;
  onChange(pick: Picked): void;
  /** An extra last option that is not one of the listed ships. */
  other?: Picked;
}

export function ShipPicker({ label, ships, value, onChange, other }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const chosen = value && value !== other ? ships.listing(value) : undefined;
  const following = { ...IN_VIEW, detail: "Follows the sheet" };
  const groups = entriesOf(HOMES).map(([home, title]) => {
    const all = isOpen ? ships.at(home) : [];
    const found = matching(value && home === "sheet" && all.length > 0 ? [following, ...all] : all, typed ?? "");
    return { title, shown: found.slice(0, MOST_OF_A_HOME), more: found.length - MOST_OF_A_HOME };
  });
  const offered = [IN_VIEW, ...groups.flatMap(({ shown }) => shown), ...(other ? [other] : [])];
  const isFollowing = value === IN_VIEW && chosen?.home === "sheet";

  return (
    <Field
      className="picker"
      label={label}
      size="small"
      hint={isFollowing ? `${chosen.where}, in view` : chosen?.where}
    >
      <Combobox
        size="small"
        inlinePopup
        placeholder="Choose, or type a name"
        open={isOpen}
        onOpenChange={(_, { open }) => (setOpen(open), open || setTyped(undefined))}
        value={typed ?? (chosen ?? value)?.name ?? ""}
        onChange={({ target }) => (setTyped(target.value), setOpen(true))}
        onFocus={({ target }) => target.select()}
        selectedOptions={value ? [keyOf(isFollowing ? value : (chosen ?? value))] : []}
        onOptionSelect={(_, { optionValue }) => {
          const pick = offered.find((each) => keyOf(each) === optionValue);
          if (pick) onChange(pick);
        }}
      >
        {groups.map(
          ({ title, shown, more }) =>
            shown.length > 0 && (
              <OptionGroup key={title} label={more > 0 ? `${title}: type to find ${formatNumber(more)} more` : title}>
                {shown.map((ship) => (
                  <Option key={ship.id} value={keyOf(ship)} text={ship.name}>
                    <span>{ship.name}</span> <small>{ship.detail}</small>
                  </Option>
                ))}
              </OptionGroup>
            ),
        )}
        {other && <Option value={keyOf(other)}>{other.name}</Option>}
        {isOpen && groups.every(({ shown }) => shown.length === 0) && <Option disabled>No ship matches that</Option>}
      </Combobox>
    </Field>
  );
}

/** A picker and the ship picked in it, which follows the workbook. */
export function usePickedShip(label: string, { first = IN_VIEW, other, constants = CONSTANTS, inPlay }: Options = {}) {
  const ships = useShips(constants, inPlay);
  const [pick, setPick] = useState(first);
  const ship = useMemo(() => ships.designOf(pick), [ships, pick]);
  const viewAs = (named: string) => (
    <ShipPicker label={named} ships={ships} value={pick} onChange={setPick} other={other} />
  );
  const listed = ships.listing(pick);
  return { pick, ship, listed, sheet: listed?.sheet, view: viewAs(label), viewAs };
}

interface Options extends Pick<Props, "other"> {
  first?: Picked;
  inPlay?: Listed[];
  constants?: typeof CONSTANTS;
}
