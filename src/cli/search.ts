/** The optimiser's choices as the command's options, drawn from the same fields as the pane's forms. */
import type { Command } from "commander";
import { accept, fill, oneOf, type Field } from "../rules/kinds";
import { LIMIT_FIELDS, type Limits } from "../rules/optimiser/limits";
import { AIM_FIELDS, BOUND_FIELDS, USUALLY_VARIED, VARIABLES, type Search } from "../rules/optimiser/space";
import { entriesOf } from "../rules/records";

const FIELDS = { ...AIM_FIELDS, ...LIMIT_FIELDS, ...BOUND_FIELDS };

const VARIABLE = oneOf(VARIABLES, {
  engineMake: ["make"],
  armoured: ["armour", "armor", "armored"],
  maxAcceleration: ["acceleration"],
  enduranceWeeks: ["endurance"],
});

const flagOf = (key: string) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function addSearchOptions(command: Command): Command {
  command.option("--vary <keys>", `some of ${VARIABLES.join(", ")}, between commas`, USUALLY_VARIED.join(","));
  for (const [key, { label, kind }] of entriesOf<Record<string, Field>>(FIELDS)) {
    command.option(`${flagOf(key)}${kind.type === "number" ? " <number>" : ""}`, label);
  }
  return command;
}

export function searchIn(options: Record<string, unknown>): Search & Limits {
  return {
    ...fill(FIELDS, (key) => options[key], flagOf),
    vary: String(options.vary)
      .split(",")
      .map((key) => accept("Each key of --vary", VARIABLE, key)),
  };
}
