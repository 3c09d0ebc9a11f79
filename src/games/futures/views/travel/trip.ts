import { inUnit } from "../../../../core/units";
import type { Route } from "../../rules/travel/journey";

export type Trip = Omit<Route, "degrees">;

export const duration = (days: number) => (days < 1 ? inUnit(days * 24, "hours") : inUnit(days, "days"));
