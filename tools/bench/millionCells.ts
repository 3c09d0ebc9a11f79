/** The command on a workbook that holds a great deal of the user's own. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { upTo } from "../../src/lib/maths/numbers";
import { formatNumber } from "../../src/lib/text/words";
import { addressOf } from "../../src/workbook/model/address";
import { COMMAND, commandRun, median, ms, scratch } from "./measure";

const [ROWS, COLUMNS] = [50_000, 20];
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const WORKSHEET = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";

/** The workbook with one more sheet. Its texts are shared strings, as Excel would save them, and all different. */
function withMillionCells(file: Uint8Array, kind: "numbers" | "texts"): Uint8Array {
  const parts = unzipSync(file);
  const append = (path: string, end: string, xml: string) =>
    (parts[path] = strToU8(strFromU8(parts[path]!).replace(end, () => xml + end)));
  const ours = strFromU8(parts["xl/sharedStrings.xml"]!).split("<si>").length - 1;
  const cell = (row: number, column: number) =>
    `<c r="${addressOf(row, column)}"${kind === "texts" ? ' t="s"' : ""}><v>${ours + row * COLUMNS + column}</v></c>`;
  const rowXml = (row: number) =>
    `<row r="${row + 1}">${upTo(COLUMNS)
      .map((column) => cell(row, column))
      .join("")}</row>`;

  parts["xl/worksheets/mine.xml"] = strToU8(
    `<worksheet xmlns="${MAIN}"><sheetData>${upTo(ROWS).map(rowXml).join("")}</sheetData></worksheet>`,
  );
  append("xl/workbook.xml", "</sheets>", '<sheet name="Mine" sheetId="999" r:id="mine"/>');
  append(
    "xl/_rels/workbook.xml.rels",
    "</Relationships>",
    `<Relationship Id="mine" Type="${WORKSHEET}" Target="worksheets/mine.xml"/>`,
  );
  if (kind === "texts")
    append(
      "xl/sharedStrings.xml",
      "</sst>",
      upTo(ROWS * COLUMNS)
        .map((index) => `<si><t>w${index}</t></si>`)
        .join(""),
    );
  return zipSync(parts);
}

export function millionCells(): void {
  const files = ["ours", "numbers", "texts"] as const;
  const pathOf = (name: string) => join(scratch, `${name}.xlsx`);
  execFileSync(process.execPath, [COMMAND, "workbook", "Astronef", "-o", pathOf("ours")]);
  for (const kind of ["numbers", "texts"] as const)
    writeFileSync(pathOf(kind), withMillionCells(readFileSync(pathOf("ours")), kind));

  for (const command of ["design", "audit"]) {
    // In turn, so that a busy spell slows all alike.
    const rounds = upTo(5).map(() => files.map((name) => commandRun(command, pathOf(name))));
    const usual = (index: number, what: "took" | "megabytes") => median(rounds.map((round) => round[index]![what]));
    files.forEach((name, index) => {
      const ratio = (what: "took" | "megabytes") => formatNumber(usual(index, what) / usual(0, what), 1);
      const measured = `${ms(usual(index, "took"))}, ${formatNumber(usual(index, "megabytes"), 0)} MB`;
      console.log(
        index === 0
          ? `astrowright ${command}, on our workbook: ${measured}`
          : `  with a million ${name}: ${measured}, which is ${ratio("took")} and ${ratio("megabytes")} times as much`,
      );
    });
  }
}
