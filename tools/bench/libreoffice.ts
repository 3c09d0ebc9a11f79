/** LibreOffice's time for one design, taken by a macro inside it so that starting and loading are left out. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shipResult } from "../../src/features/ship/rules/result";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { escapeMarkup } from "../../src/lib/text/words";
import { scratch } from "./measure";

const SAMPLE = 200;

export const SOFFICE = process.env.SOFFICE ?? "soffice";

export async function libreOfficeMilliseconds(): Promise<{ whole: number; changed: number }> {
  const [book, out, profile] = ["plain.xlsx", "times.txt", "profile"].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  writeFileSync(book, await writeXlsx(workbookFor(ASTRONEF, "plain")));
  const soffice = (argument: string) =>
    execFileSync(SOFFICE, [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", argument], {
      stdio: "pipe",
      timeout: 300_000,
    });
  soffice("--terminate_after_init");

  const macro = `Sub Main
    Dim hidden(0) As New com.sun.star.beans.PropertyValue
    hidden(0).Name = "Hidden" : hidden(0).Value = True
    book = StarDesktop.loadComponentFromURL("${pathToFileURL(book)}", "_blank", 0, hidden())
    cargo = book.NamedRanges.getByName("CargoTons").ReferredCells.getCellByPosition(0, 0)
    price = book.NamedRanges.getByName("TotalCost").ReferredCells.getCellByPosition(0, 0)
    Open "${pathToFileURL(out)}" For Output As #1
    For whole = 0 To 1
      book.calculateAll()
      began = GetSystemTicks()
      For tons = 1 To ${SAMPLE}
        cargo.Value = tons
        If whole = 1 Then book.calculateAll()
        last = price.Value
      Next
      Print #1, Str(GetSystemTicks() - began) & " " & Str(last)
    Next
    Close #1
    book.close(True)
  End Sub`;
  writeFileSync(
    join(profile, "user/basic/Standard/Module1.xba"),
    `<?xml version="1.0"?><script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">${escapeMarkup(macro)}</script:module>`,
  );
  soffice("macro:///Standard.Module1.Main");

  const [changed, first, whole, second] = readFileSync(out, "utf8").trim().split(/\s+/).map(Number);
  const { totalCost } = shipResult({ ...ASTRONEF, cargoTons: SAMPLE });
  if (![first, second].every((price) => Math.abs(price! - totalCost) < 1))
    throw new Error("LibreOffice did not recalculate.");
  return { whole: whole! / SAMPLE, changed: changed! / SAMPLE };
}
