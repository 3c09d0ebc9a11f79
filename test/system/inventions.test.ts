import fc from "fast-check";
import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { designEntries } from "../../src/template/template";
import { anyLedger, expectLedgerRight, withLedger } from "../support/ledger";
import { spoilt, throughLibreOffice } from "./libreoffice";
import { openPreview } from "./preview";

test("LibreOffice's plain ledger agrees with the rules on 120 random inventions", async () => {
  const books = fc
    .sample(anyLedger, { numRuns: 8, seed: 1999 })
    .map((ledger) => spoilt(withLedger("plain", ledger, designEntries(ASTRONEF))));
  (await throughLibreOffice(books)).forEach(expectLedgerRight);
});

test("Otto goes from idea to patent", async () => {
  const preview = await openPreview();
  const enter = (label, value) => preview.panel.getByLabel(label, { exact: true }).fill(`${value}`);
  await preview.go("Play > Inventions");
  await preview.press("Add them now");
  await preview.panel.getByLabel("Begin one from the catalogue").selectOption("Electric engine");
  await enter("Experimentation", 3);
  await preview.sees("10 points short. Raise the parent skill to 10.");
  await enter("Parent skill", 11);
  await preview.sees("15 points short. Raise its skill to 15");
  await enter("Its own skill, before Misc", 19);
  await preview.sees("1 point short. Raise Experimentation to 4, or share the designs with a collaborator");
  await enter("Experimentation", 12);
  await enter("Patent's base, £ a month", 6);
  expect(await preview.panel.getByRole("row", { name: /^Its (rule|example)/ }).allInnerTexts()).toEqual([
    "Its rule (in use)\t4\t2",
    "Its example\t9\t7",
  ]);

  await preview.press("Add to the ledger");
  await preview.sees(/Electric engine is already in row \d+ of the ledger/);
  await preview.press("Add another");
  await preview.sees("£12 a month");
  await enter("Its own skill, before Misc", 25);
  await preview.press(/^Update row/);
  await preview.sees("£14 a month");
  expect((await preview.cell("TotalRoyalties")).value).toBe(14);

  await preview.paste("HalveResearch", { value: 0 });
  await preview.sees("Its example (in use)");
  await preview.select("Inventions!A40");
  await preview.press("Insert Weeks of work");
  await preview.sees("Inserted at");
  expect(await preview.cell("Inventions!B44")).toMatchObject({
    formula: "ASTRO.INVENTIONWEEKS(B40,B41,B42,B43)",
    value: 7,
  });
  expect(await preview.faults()).toEqual([]);
});
