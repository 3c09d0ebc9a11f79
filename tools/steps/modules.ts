/** The generated files, by their paths from the project's root. */

import { DESIGN_FIELDS } from "../../src/features/ship/rules/design";
import { BUILD_STEPS, SHIP_STEPS } from "../../src/features/ship/rules/steps";
import { LEG_STEPS, SHORT_STEPS, SKY_STEPS, TRAVEL_STEPS } from "../../src/features/travel/rules/steps";
import { compile } from "./compile";

const RULES = 'import type { Rules } from "../../catalogue/constants";';

export const COMPILED = {
  "src/features/ship/rules/compiled.ts": compile({
    steps: SHIP_STEPS,
    chains: { buildSteps: BUILD_STEPS },
    types: {
      ...{
        hull: "string",
        engineMake: "string",
        misfits: "string | undefined",
        armoured: "boolean",
        controlRoom: "string",
      },
      ...{ people: "optional", year: "optional", cargoYardsPerTon: "optional" },
    },
    imports: [RULES, 'import { bandFor } from "./bands";'],
    isInput: (key) => key in DESIGN_FIELDS,
  }),
  "src/features/travel/rules/compiled.ts": compile({
    steps: TRAVEL_STEPS,
    chains: { skySteps: SKY_STEPS, legSteps: LEG_STEPS, shortSteps: SHORT_STEPS },
    types: { place: "string", crew: "optional", purse: "optional" },
    imports: [RULES],
  }),
};
