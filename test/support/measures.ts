// The measures of a workbook that a person must be able to read.
import { translateFormulaToR1C1 } from "@borgar/fx";
import { treeOf, visibleSpelling } from "../../src/workbook/formula/syntax";
import { areaOf } from "../../src/workbook/model/address";
import { asShown } from "../../src/workbook/model/tables";

function depthOfIfs(node) {
  const inner = Math.max(0, ...(node?.arguments ?? []).map(depthOfIfs));
  return inner + Number(node?.callee?.name === "IF");
}

/** Each sheet's different formulas, as Excel shows them. Copies count once, and a lone reference is not counted. */
export function differentFormulas(book) {
  return book.sheets.flatMap(({ name: sheet, cells }) => {
    const found = new Map();
    for (const [address, { formula }] of Object.entries(cells)) {
      if (formula === undefined || treeOf(formula).type === "ReferenceIdentifier") continue;
      const text = `=${asShown(book, { sheet, address }, visibleSpelling(formula))}`;
      const copy = translateFormulaToR1C1(text, address);
      if (!found.has(copy)) found.set(copy, { where: `${sheet}!${address}`, text, ifs: depthOfIfs(treeOf(formula)) });
    }
    return [...found.values()];
  });
}

export const columnsOn = ({ cells }) => Math.max(...Object.keys(cells).map((address) => areaOf(address).left)) + 1;
