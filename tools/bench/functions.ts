/** The built functions, and a search for the call of each that takes longest. */
import { isLiteralNode } from "@borgar/fx";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { SHIP_CONSTANTS } from "../../src/features/catalogue/constants";
import { rowOf } from "../../src/features/ship/rules/row";
import { SAMPLES } from "../../src/features/ship/rules/samples";
import { CALL_GROUPS } from "../../src/features/template/allGames";
import type { ChoiceKind, Kind, NumberKind } from "../../src/lib/fields/kinds";
import { upTo } from "../../src/lib/maths/numbers";
import { formatNumber } from "../../src/lib/text/words";
import { nodesOf, treeOf } from "../../src/workbook/formula/syntax";
import type { Parameter } from "../../src/workbook/functions/arguments";
import { ms, timed } from "./measure";

type Built = (...given: unknown[]) => unknown;

class Refusal {}

export function builtFunctions() {
  const registered: Record<string, Built> = {};
  const associate = (id: string, call: () => unknown) => (registered[id] = call);
  Object.assign(globalThis, { CustomFunctions: { associate, Error: Refusal, ErrorCode: {} } });
  runInThisContext(readFileSync("dist/functions.js", "utf8"));
  return registered;
}

const RANGE_CELLS = 200_000;
const LONG_RANGE = upTo(RANGE_CELLS).map((row) => [1 + (row % 30)]);
const EXTREMES = [-1e308, -1e15, -1, 0, 5e-324, 1e-9, 1, 1e6, 1e15, 1e308];

/** Each end of what a parameter takes. Of a kind that does not say where its ends are, some of these will be refused. */
function extremesOf({ kind }: Parameter<unknown>): unknown[] {
  const known = kind as NumberKind | ChoiceKind | (Kind<unknown> & { type?: "range" });
  if (known.type === "range") return [LONG_RANGE];
  if (known.type === "choice") return known.options.map(({ value }) => value);
  if (known.type !== "number") return EXTREMES;
  return [...new Set([known.min, known.max, ...EXTREMES])].filter((value) => known.read(value) !== undefined);
}

function argumentsIn(example: string): unknown[] {
  const call = nodesOf(treeOf(`F(${example})`)).at(-1)!;
  return "arguments" in call ? call.arguments.map((each) => (each && isLiteralNode(each) ? each.value : 1)) : [];
}

function time(call: Built, given: unknown[], runs: number): number {
  return timed(() => {
    try {
      call(...given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }, runs);
}

/** From the example, moves one argument at a time to whichever extreme is slowest, and goes round twice. */
function slowestOf(call: Built, example: string, parameters: Parameter<unknown>[]) {
  const typed = argumentsIn(example);
  let slowest = { given: parameters.map((_, index): unknown => typed[index] ?? null), took: 0 };
  for (const [index, parameter] of [...parameters.entries(), ...parameters.entries()])
    for (const value of [slowest.given[index], ...extremesOf(parameter)]) {
      const given = slowest.given.with(index, value);
      const took = time(call, given, 3);
      if (took > slowest.took) slowest = { given, took };
    }
  return { given: slowest.given, took: time(call, slowest.given, 7) };
}

export function slowestCall() {
  const registered = builtFunctions();
  const found = CALL_GROUPS.flatMap(({ calls }) => Object.entries(calls))
    // It has a benchmark of its own.
    .filter(([id]) => id !== "SHIP")
    .map(([id, { example, parameters }]) => ({ id, ...slowestOf(registered[id]!, example, Object.values(parameters)) }))
    .sort((a, b) => b.took - a.took);
  console.log(`The slowest calls of ${found.length} functions:`);
  const threeSlowest = (onRange: boolean) =>
    found.filter(({ given }) => given.includes(LONG_RANGE) === onRange).slice(0, 3);
  for (const { id, given, took } of [...threeSlowest(false), ...threeSlowest(true)]) {
    const shown = given.map((value) => (value === LONG_RANGE ? `${formatNumber(RANGE_CELLS)} cells` : value));
    const first = time(builtFunctions()[id]!, given, 1);
    console.log(`  ${id}(${shown.join(",")}): ${ms(first)} the first time, then ${ms(took)}`);
  }
}

export function shipGrid() {
  const design = Object.entries(rowOf(SAMPLES.at(-1)!.design));
  const rules = [...SHIP_CONSTANTS.values()].map(({ name, value }) => [name, name === "HullPrice" ? 450 : value]);
  const hundred = upTo(100).map((index) => [index + 1]);
  for (const keys of [
    ["enginePairs", "cargoTons"],
    ["CrystalDivisor", "CorePrice"],
    ["extra1Mass", "extra1Count"],
  ]) {
    const SHIP = builtFunctions().SHIP!;
    const grid = () =>
      SHIP(
        "totalCost",
        design,
        rules,
        keys.flatMap((key) => [[[key]], hundred]),
      );
    console.log(
      `SHIP, 100 by 100 of ${keys.join(" and ")}: ${ms(timed(grid, 1))} the first time, then ${ms(timed(grid))}`,
    );
  }
  const SHIP = builtFunctions().SHIP!;
  const column = () => hundred.map((value) => SHIP("totalCost", design, rules, [[["enginePairs"]], [value]]));
  console.log(`SHIP, filled down 100 rows: ${ms(timed(column, 1))} the first time, then ${ms(timed(column))}`);
}
