import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";

export const DIST = resolve("dist");

export const METADATA = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8")).functions;

/** The built bundle, run with no global but CustomFunctions. As in Excel, Error arrives only after it has loaded. */
export const REGISTERED = {};
const CustomFunctions = { associate: (id, implementation) => (REGISTERED[id] = implementation) };
runInNewContext(readFileSync(join(DIST, "functions.js"), "utf8"), { CustomFunctions });
CustomFunctions.ErrorCode = { invalidValue: "#VALUE!", notAvailable: "#N/A" };
CustomFunctions.Error = class {
  constructor(code, message) {
    Object.assign(this, { code, message });
  }
};

export const INVOCATION = { functionName: "ASTRO.X", address: undefined };

/** Calls as Excel does: null for each omitted argument, then the invocation. An error comes back as a value. */
export function call(id, ...given) {
  const { parameters } = METADATA.find((each) => each.id === id);
  try {
    return REGISTERED[id](...parameters.map((_, index) => given[index] ?? null), INVOCATION);
  } catch (error) {
    if (!(error instanceof CustomFunctions.Error)) throw error;
    return { error: error.code, message: error.message };
  }
}
