import type { LiveCall } from "../../../lib/rules/calculation";
import type { Route } from "../rules/journey";

export const liveJourney = ({ from, to, acceleration, degrees }: Route): LiveCall => ({
  id: "TRAVELDAYS",
  label: "Days",
  unit: "days",
  given: [
    ["From", from],
    ["To", to],
    ["Acceleration, g", acceleration],
    ["Degrees apart", degrees],
  ],
});
