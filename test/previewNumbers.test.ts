import { readFileSync } from "node:fs";
import dropDecimals from "../tools/univerNumbers";

test("the preview drops a wide number's decimals before it uses an exponent", () => {
  const source = dropDecimals(readFileSync("node_modules/@univerjs/engine-render/lib/es/index.js", "utf8"));
  const [code] = /^function getGeneralNumberDisplayText.*?^\treturn getNumberOverflowText.*?^}/ms.exec(source);
  // Each character is one pixel wide.
  const FontCache = { getMeasureText: (text) => ({ width: text.length }) };
  const shown = new Function("FontCache", "getGeneralNumberReserveWidth", `return ${code}`)(FontCache, () => 0);
  expect([2.85991234, 177081.96543].map((value) => shown(value, String(value), "", 6))).toEqual(["2.8599", "177082"]);
});
