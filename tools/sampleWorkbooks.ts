/** Writes a workbook of each kind that we can, into a folder, for `.ci/standards`. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { converted } from "../src/apps/cli/convert";
import { fileOf } from "../src/apps/cli/workbookFile";
import { whatIfTable } from "../src/features/optimiser/sheets/variantTables";
import { ASTRONEF } from "../src/features/ship/rules/samples";
import { workbookFor } from "../src/features/template/template";

void (async () => {
  for (const edition of ["add-in", "plain"] as const) {
    const book = workbookFor({ ...ASTRONEF, name: "<Fury> & 'co'\u0001" }, edition);
    const { add } = whatIfTable(book, "Ship", "enginePairs", "totalCost", [1, 2, 3]);
    book.sheets.push(...add!.sheets);
    book.names = [...book.names, ...add!.names];
    writeFileSync(join(process.argv[2]!, `${edition}.xlsx`), await fileOf(book));
    const upgraded = await converted(readFileSync(`test/fixtures/format-2/lived-in-${edition}.xlsx`));
    writeFileSync(join(process.argv[2]!, `upgraded-${edition}.xlsx`), await fileOf(upgraded.book));
  }
})();
