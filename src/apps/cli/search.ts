/** The optimiser's choices as the command's options, drawn from the same fields as the pane's forms. */
import type { Command } from "commander";
import {
  lifted,
  LIMIT_FIELDS,
  NUMBER_LIMIT_FIELDS,
  type LimitKey,
  type Limits,
} from "../../features/optimiser/rules/limits";
import { AIM_FIELDS, BOUND_FIELDS, USUALLY_VARIED, VARIABLES, type Search } from "../../features/optimiser/rules/space";
import { WARNING_LIMITS } from "../../features/optimiser/rules/warningLimits";
import { accept, choice, fill, oneOf, type Field, type Kind } from "../../lib/fields/kinds";
import { readTyped } from "../../lib/fields/numerals";
import { entriesOf, keysOf } from "../../lib/records";

const FIELDS = { ...AIM_FIELDS, ...NUMBER_LIMIT_FIELDS, ...BOUND_FIELDS };

const VARIABLE = oneOf(VARIABLES, {
  engineMake: ["make"],
  armoured: ["armour", "armor", "armored"],
  maxAcceleration: ["acceleration"],
  enduranceWeeks: ["endurance"],
});

export const hyphenated = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const flagOf = (key: string) => `--${hyphenated(key)}`;

/** The words of --lift: a limit, or a group of them. */
const LIFTED = choice<string>(
  ...keysOf(LIMIT_FIELDS).map((key) => [key, hyphenated(key)] as const),
  ["warnings", "warnings"],
  ["all", "all"],
);
const GROUPS: Record<string, LimitKey[]> = { warnings: keysOf(WARNING_LIMITS), all: keysOf(LIMIT_FIELDS) };

export function addSearchOptions(command: Command): Command {
  command.option("--vary <keys>", `some of ${VARIABLES.join(", ")}, separated by commas`, USUALLY_VARIED.join(","));
  command.option(
    "--lift <limits>",
    "default limits to remove, separated by commas: air-speed, handling, body, plating, navigation, period, crew, air-engines, other-warnings, warnings or all",
  );
  for (const [key, { label, kind }] of entriesOf<Record<string, Field>>(FIELDS)) {
    command.option(`${flagOf(key)}${kind.type === "number" ? " <number>" : ""}`, label);
  }
  return command;
}

function listIn<T>(flag: string, kind: Kind<T>, given: unknown): T[] {
  return given === undefined
    ? []
    : String(given)
        .split(",")
        .map((key) => accept(`Each key of ${flag}`, kind, key));
}

/** The starting limits, less those lifted, and then whatever the options set. */
export function searchIn(options: Record<string, unknown>, starting: Limits): Search {
  const lifts = listIn("--lift", LIFTED, options.lift).flatMap((word) => GROUPS[word] ?? (word as LimitKey));
  return {
    ...lifted(starting, lifts),
    ...fill(FIELDS, (key) => options[key], flagOf, readTyped),
    vary: listIn("--vary", VARIABLE, options.vary),
  };
}
