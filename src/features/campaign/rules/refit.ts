/** Making a ship in play follow its design: by a refit, which is paid for, or by a free correction. */
import { entriesOf } from "../../../lib/records";
import { pounds } from "../../../lib/text/words";
import { rulesOf } from "../../catalogue/constants";
import { sameShip } from "../../fleet/rules/sideBySide";
import { fullLoad, weaponsOf } from "../../ship/rules/armament";
import type { Design } from "../../ship/rules/design";
import { BAYS_A_TORPEDO } from "../../ship/rules/ordnance";
import { shipNumbers } from "../../ship/rules/result";
import { withoutColumns } from "./ammunition";
import type { Condition, ShipRow, Stock } from "./condition";
import { summed, type Changes } from "./events";
import { isNamed } from "./journal";
import { recorded, withDetailsOf } from "./recorded";
import { clearing, fullStores, rowFor, type CampaignShip } from "./rows";

const numbersOf = (design: Design) => shipNumbers(design, rulesOf(design));

export const needsRefit = ({ design }: CampaignShip, wanted: Design) =>
  !sameShip(withDetailsOf(design, wanted), wanted);

/** All that the sheets can see of that. A house rule or a row of the catalogue can change a price too. */
export const isRepriced = ({ price }: Pick<Condition, "price">, wanted: Design) =>
  Math.abs(price) >= 0.5 && Math.abs(numbersOf(wanted).totalCost - price) >= 0.5;

/** By today's prices. A refund is below 0. */
export function refitCost({ design }: CampaignShip, wanted: Design): number {
  const rise = numbersOf(wanted).totalCost - numbersOf(design).totalCost;
  return Math.round(rise < 0 ? rise * rulesOf(wanted).refitRefund : rise) + 0;
}

export const changesCrystals = ({ design }: CampaignShip, wanted: Design) =>
  Math.abs(numbersOf(wanted).crystalWidth - numbersOf(design).crystalWidth) > 1e-9;

/** New room comes full, since its price includes that. What no longer fits is lost. */
function storesAfter({ design, condition }: CampaignShip, wanted: Design): Changes {
  const [old, fresh] = [fullStores(design, rulesOf(design)), fullStores(wanted, rulesOf(wanted))];
  const changes = entriesOf({ ...old, ...fresh }).map(([key]) => {
    const [has, room, was] = [condition[key as Stock], fresh[key] ?? 0, old[key] ?? 0];
    return [key, room >= was ? room - was : Math.min(0, room - has)];
  });
  const bays = (fresh.bombs ?? 0) - Math.min(condition.bombs, fresh.bombs ?? 0);
  const torpedoes = Math.min(0, Math.floor(bays / BAYS_A_TORPEDO) - condition.torpedoes);
  return { ...Object.fromEntries(changes), ...((fresh.bombs ?? 0) < (old.bombs ?? 0) && { torpedoes }) };
}

/** A weapon with no column counts from its full load, so what it has spent is counted again from its new one. */
function roundsAfter({ design, condition }: CampaignShip, wanted: Design) {
  const loadOf = (ship: Design, name: string) => {
    const weapon = withoutColumns(weaponsOf(ship, rulesOf(ship))).find(({ item }) => isNamed(item.name, name));
    return weapon ? fullLoad(weapon)! : 0;
  };
  return (condition.rounds ?? []).flatMap(({ weapon, rounds }) => {
    const [was, room] = [loadOf(design, weapon), loadOf(wanted, weapon)];
    const change = Math.min(was + rounds, room) - room - rounds;
    return room < was && change !== 0 ? { weapon, rounds: change } : [];
  });
}

/** With no `cost` it is a correction, which keeps the crystals. */
export function refitRows(ship: CampaignShip, wanted: Design, cost?: number): ShipRow[] {
  const { design, condition } = ship;
  const { name, day } = condition;
  const isRenewed = cost !== undefined && changesCrystals(ship, wanted);
  const changes = summed(storesAfter(ship, wanted), isRenewed ? clearing(condition, "crystalAge", "crystalLuck") : {}, {
    money: -(cost ?? 0),
    price: numbersOf(wanted).totalCost - condition.price,
    // The pairs that are taken out are those that do not work.
    pairsLost: -Math.min(condition.pairsLost, Math.max(0, design.enginePairs - wanted.enginePairs)),
  });
  const bill = !cost ? "" : cost > 0 ? `, for ${pounds(cost)}` : `, with ${pounds(-cost)} refunded`;
  const [kind, event] =
    cost === undefined
      ? (["Correction", `${name}'s design is corrected.`] as const)
      : (["Refit", `${name} is refitted${bill}.${isRenewed ? " It has new crystals." : ""}`] as const);
  return [
    rowFor(name, day, kind, event, changes, { design: recorded(wanted) }),
    ...roundsAfter(ship, wanted).map((each) => rowFor(name, day, kind, "", {}, each)),
  ];
}
