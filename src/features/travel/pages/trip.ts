import { inUnit } from "../../../lib/text/units";
import type { Route } from "../rules/journey";

export type Trip = Omit<Route, "degrees">;

export const duration = (days: number) => (days < 1 ? inUnit(days * 24, "hours") : inUnit(days, "days"));
