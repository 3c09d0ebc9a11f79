/** LibreOffice's times, taken by a macro inside it so that starting and loading are left out. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shipResult } from "../../src/features/ship/rules/result";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { GAMES } from "../../src/features/template/games";
import { workbookFor } from "../../src/features/template/template";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { escapeMarkup } from "../../src/lib/text/words";
import { isInstalled, median, ms, scratch } from "./measure";

const SAMPLE = 200;

export const SOFFICE = process.env.SOFFICE ?? "soffice";

/** For each file, the milliseconds from a change of cargo to the price: calculating what it needs, and then everything. */
function recalculating(files: Uint8Array[], rounds: number): { whole: number; changed: number }[] {
  const [out, profile] = [join(scratch, "times.txt"), join(scratch, "profile")];
  const urls = files.map((bytes, index) => {
    writeFileSync(join(scratch, `${index}.xlsx`), bytes);
    return `"${pathToFileURL(join(scratch, `${index}.xlsx`))}"`;
  });
  const soffice = (argument: string) =>
    execFileSync(SOFFICE, [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", argument], {
      stdio: "pipe",
      timeout: 300_000,
    });
  soffice("--terminate_after_init");
  const macro = `Sub Main
    Dim hidden(0) As New com.sun.star.beans.PropertyValue
    hidden(0).Name = "Hidden" : hidden(0).Value = True
    Open "${pathToFileURL(out)}" For Output As #1
    For Each url In Array(${urls.join()})
      book = StarDesktop.loadComponentFromURL(url, "_blank", 0, hidden())
      cargo = book.NamedRanges.getByName("CargoTons").ReferredCells.getCellByPosition(0, 0)
      price = book.NamedRanges.getByName("TotalCost").ReferredCells.getCellByPosition(0, 0)
      For whole = 0 To 1
        book.calculateAll()
        began = GetSystemTicks()
        For tons = 1 To ${rounds}
          cargo.Value = tons
          If whole = 1 Then book.calculateAll()
          last = price.Value
        Next
        Print #1, Str(GetSystemTicks() - began) & " " & Str(last)
      Next
      book.close(True)
    Next
    Close #1
  End Sub`;
  writeFileSync(
    join(profile, "user/basic/Standard/Module1.xba"),
    `<?xml version="1.0"?><script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">${escapeMarkup(macro)}</script:module>`,
  );
  soffice("macro:///Standard.Module1.Main");
  const numbers = readFileSync(out, "utf8").trim().split(/\s+/).map(Number);
  const { totalCost } = shipResult({ ...ASTRONEF, cargoTons: rounds });
  return files.map((_, index) => {
    const [changed, first, whole, second] = numbers.slice(4 * index);
    if (![first, second].every((price) => Math.abs(price! - totalCost) < 1))
      throw new Error("LibreOffice did not recalculate.");
    return { whole: whole! / rounds, changed: changed! / rounds };
  });
}

export const libreOfficeMilliseconds = async () =>
  recalculating([await writeXlsx(workbookFor(ASTRONEF, "plain"))], SAMPLE)[0]!;

/** Today's workbook against format 2's, in turn, so that a busy spell slows both alike. */
export async function recalculation() {
  if (!isInstalled(SOFFICE, "libreoffice-calc")) return;
  for (const [title, games, fixture] of [
    ["the default workbook", [], "futures-only"],
    ["every game", GAMES, "plain"],
  ] as const) {
    const pair = [
      await writeXlsx(workbookFor(ASTRONEF, "plain", [...games])),
      readFileSync(`test/fixtures/format-2/${fixture}.xlsx`),
    ];
    const times = recalculating([...pair, ...pair, ...pair], 30);

    for (const [key, what] of [
      ["whole", "recalculating"],
      ["changed", "pricing an edit in"],
    ] as const) {
      const timeOf = (which: number) => median(times.flatMap((each, index) => (index % 2 === which ? each[key] : [])));
      const [now, old] = [timeOf(0), timeOf(1)];
      console.log(`LibreOffice ${what} ${title}: ${ms(now)}, ${(now / old).toFixed(2)} of format 2's ${ms(old)}`);
    }
  }
}
