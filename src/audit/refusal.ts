/** Why a call of one of our functions gives an error. Excel keeps the function's own words from an add-in. */
import type { CallExpression } from "@borgar/fx";
import { readArguments } from "../core/functions/arguments";
import { InputError } from "../core/kinds";
import { counted } from "../core/words";
import { gridOf, sizeOf } from "../spreadsheet/address";
import { isError } from "../spreadsheet/book";
import { ifKnown, type Calculator } from "../spreadsheet/formula/calculator";
import { argumentsOf, ourCall, Unknown, type Node } from "../spreadsheet/formula/syntax";
import { CALL_GROUPS } from "../template/catalogue";

const LARGEST_RANGE = 10_000;

/** As desktop Excel would pass it. */
function passed(node: Node | null, sheet: string, calculator: Calculator): unknown {
  if (!node) return null;
  if (node.type === "ArrayExpression")
    return node.elements.map((row) => row.map((each) => calculator.evaluate(each, sheet)));
  const range = node.type === "ReferenceIdentifier" ? calculator.names.target(node.value, sheet) : undefined;
  if (!range || sizeOf(range.area) === 1) return calculator.evaluate(node, sheet);
  if (sizeOf(range.area) > LARGEST_RANGE) throw new Unknown("so large a range");
  return gridOf(range.area).map((row) => row.map((address) => calculator.valueAt(range.sheet, address) ?? 0));
}

/** Undefined if the function would answer, or if what it is given cannot be worked out here. */
export function refusalOf(node: CallExpression, sheet: string, calculator: Calculator): string | undefined {
  const id = ourCall(node) ?? "";
  const call = CALL_GROUPS.find(({ calls }) => Object.hasOwn(calls, id))?.calls[id];
  const given = ifKnown(() => argumentsOf(node).map((argument) => passed(argument, sheet, calculator)));
  if (!call || !given) return undefined;
  const names = Object.keys(call.parameters);
  if (given.length > names.length) return `It takes at most ${counted(names.length, "argument")}.`;
  const spoilt = given.findIndex((value) => [value].flat(2).some(isError));
  if (spoilt >= 0) return `${names[spoilt]} is given an error. Mend that first.`;
  try {
    call.work(readArguments(call.parameters, given));
    return undefined;
  } catch (error) {
    const isRefusal = error instanceof InputError || (error instanceof Object && "code" in error && "message" in error);
    return isRefusal ? String(error.message) : undefined;
  }
}
