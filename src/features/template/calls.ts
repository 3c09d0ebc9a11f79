/** Running a call of one of our functions outside Excel: for its answer, its working, or why it gives an error. */
import type { CallExpression } from "@borgar/fx";
import { InputError } from "../../lib/fields/kinds";
import type { Step } from "../../lib/rules/working";
import { counted } from "../../lib/text/words";
import { Calculator, ifKnown } from "../../workbook/formula/calculator";
import { argumentsOf, ourCall, treeOf, Unknown, type Node } from "../../workbook/formula/syntax";
import { readArguments, shapeOf } from "../../workbook/functions/arguments";
import { gridOf, sizeOf } from "../../workbook/model/address";
import { isError, type Scalar } from "../../workbook/model/book";
import { CALL_GROUPS, CALLS } from "./allGames";

const LARGEST_RANGE = 10_000;

/** As desktop Excel would pass it. */
function argumentValue(node: Node | null, sheet: string, calculator: Calculator, at?: string): unknown {
  if (!node) return null;
  if (node.type === "ArrayExpression")
    return node.elements.map((row) => row.map((each) => calculator.evaluate(each, sheet, at)));
  const range = node.type === "ReferenceIdentifier" ? calculator.names.target(node.value, sheet, at) : undefined;
  if (!range || sizeOf(range.area) === 1) return calculator.evaluate(node, sheet, at);
  if (sizeOf(range.area) > LARGEST_RANGE) throw new Unknown("a range this large");
  return gridOf(range.area).map((row) => row.map((address) => calculator.valueAt(range.sheet, address) ?? 0));
}

export interface Outcome {
  /** As rows, even if it is one value. */
  answer?: Scalar[][];
  working?: Step[];
  /** The function's error message, which Excel does not give to an add-in. */
  refusal?: string;
}

/** Empty if the call's arguments cannot be calculated here. `at` is the call's cell. */
export function outcomeOf(node: CallExpression, sheet: string, calculator: Calculator, at?: string): Outcome {
  const id = ourCall(node) ?? "";
  const call = CALL_GROUPS.find(({ calls }) => Object.hasOwn(calls, id))?.calls[id];
  const all = ifKnown(() => argumentsOf(node).map((argument) => argumentValue(argument, sheet, calculator, at)));
  if (!call || !all) return {};
  const parameters = Object.entries(call.parameters);
  const rest = parameters.findIndex(([, { kind }]) => shapeOf(kind) === "ranges");
  const given = rest < 0 || all.length <= rest ? all : [...all.slice(0, rest), all.slice(rest)];
  if (given.length > parameters.length)
    return { refusal: `It takes at most ${counted(parameters.length, "argument")}.` };
  const [failedArgument] = parameters.find((_, index) => [given[index]].flat(3).some(isError)) ?? [];
  if (failedArgument) return { refusal: `${failedArgument} contains an error. Fix that first.` };
  try {
    const values = readArguments(call.parameters, given);
    const answer = call.work(values);
    return { answer: Array.isArray(answer) ? answer : [[answer]], working: call.working?.(values) };
  } catch (error) {
    const isRefusal = error instanceof InputError || (error instanceof Object && "code" in error && "message" in error);
    return isRefusal ? { refusal: String(error.message) } : {};
  }
}

/** For a call that refers to no cell, such as a function's example. */
export function answerTo(formula: string): Scalar[][] {
  const [call, calculator] = [treeOf(formula), new Calculator({ sheets: [], names: [] }, CALLS)];
  const { answer, refusal } = call.type === "CallExpression" ? outcomeOf(call, "", calculator) : {};
  if (!answer) throw new Error(`${formula} gives no answer. ${refusal ?? ""}`);
  return answer;
}
