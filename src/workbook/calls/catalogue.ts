/** Every custom function, as the workbook knows it. A test holds this to the built `functions.json`. */
import { NAMESPACE } from "../formula/syntax";
import type { CallGroup } from "./call";
import { ASCENSION_CALLS, SKIRMISH_CALLS, VOYAGE_CALLS } from "./combat";
import { ETHER_CALLS } from "./ether";
import { INVENTION_CALLS, PRISM_CALLS } from "./prism";
import { ENGINE_CALLS, SHIP_CALLS } from "./ship";
import { TRAVEL_CALLS } from "./travel";

const DICE_CALLS: CallGroup = {
  title: "Dice",
  source: "six-sided dice",
  calls: { DICEODDS: { parameters: "dice target", example: "3,8" } },
};

export const CALL_GROUPS: CallGroup[] = [
  SHIP_CALLS,
  ENGINE_CALLS,
  TRAVEL_CALLS,
  ETHER_CALLS,
  INVENTION_CALLS,
  PRISM_CALLS,
  VOYAGE_CALLS,
  SKIRMISH_CALLS,
  ASCENSION_CALLS,
  DICE_CALLS,
];

function parameterOf(text: string) {
  const [, name, fallback] = /^(\w+)(?:=(.*)|\?)?$/.exec(text)!;
  return { name: name!, fallback, optional: name !== text };
}

export const CALLS = new Map(
  CALL_GROUPS.flatMap(({ title, source, calls }) =>
    Object.entries(calls).map(([id, { parameters, example, twin }]) => [
      id,
      {
        id,
        group: title,
        source,
        twin,
        parameters: parameters.split(" ").map(parameterOf),
        example: `${NAMESPACE}.${id}(${example})`,
      },
    ]),
  ),
);

/** A function as `functions.json` describes it. */
export interface FunctionHelp {
  id: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean; dimensionality?: string }[];
}

export function signatureOf({ id, parameters }: FunctionHelp): string {
  return `${NAMESPACE}.${id}(${parameters.map(({ name, optional }) => (optional ? `[${name}]` : name)).join(", ")})`;
}
