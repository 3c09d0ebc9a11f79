import { asItStands } from "../../../src/features/campaign/rules/craft";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { demandsOn } from "../../../src/features/travel/rules/fitness";

const DESIGN = { ...ASTRONEF, enginePairs: 4, maxAcceleration: 2 };
const WELL = { supplies: 10, charge: 10, pairsLost: 0, thrustLost: 0 };
// At its nearest, Mars is 2.86 days each way: 0.82 weeks.
const ROUTE = { from: "Earth", to: "Mars", acceleration: 0.5, degrees: 0 };

test.each([
  [{}, []],
  [{ supplies: 0.8 }, ["Supplies: 0.8 weeks"]],
  [{ charge: -1 }, ["Cores: 0 weeks"]],
  [{ pairsLost: 2 }, ["Leaving Earth: 1 g"]],
  [{ thrustLost: 80 }, ["Engines: 0.4 g", "Leaving Earth: 0.4 g"]],
  [{ isWrecked: true }, ["Engines: 0 g", "Leaving Earth: 0 g"]],
])("a journey is judged by what the ship has left: %j", (condition, unmet) => {
  const demands = demandsOn(asItStands(DESIGN, { ...WELL, ...condition }), ROUTE, USUAL_RULES);
  expect(demands.filter(({ isMet }) => !isMet).map(({ label, has }) => `${label}: ${has}`)).toEqual(unmet);
});
