/** The two ranges that ASTRO.SHIP takes. */
import type { Keyed } from "../../../workbook/layout/keyed";
import { SHIP_CONSTANTS } from "../../catalogue/constants";
import { ROW_FIELDS } from "../rules/row";
import { shipNameOf } from "./shipNames";

/** No result depends on text, and the notes may be long, or private. */
export const DESIGN_KEYS = Object.entries(ROW_FIELDS).filter(
  ([key, { kind }]) => kind.type !== "text" || /name$/i.test(key),
);

export const SHIP_DESIGN: Keyed = {
  name: "ShipDesign",
  title: "the inputs by key, for ASTRO.SHIP",
  rows: DESIGN_KEYS.map(([key, { label }]) => ({ key, label, cell: shipNameOf(key) })),
};

export const HOUSE_RULES: Keyed = {
  name: "HouseRules",
  title: "the current value of every rule that affects a ship, for ASTRO.SHIP",
  rows: [...SHIP_CONSTANTS.values()].map(({ name, label }) => ({ key: name, label, cell: name })),
};
