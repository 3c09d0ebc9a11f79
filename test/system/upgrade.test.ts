import { valuesOf } from "../support/books";
import { withCells } from "../support/edits";
import { savedWorkbook } from "../support/fixtures";
import { openPreview } from "./preview";

test("an older, protected workbook shows its results, is upgraded when the user agrees, and its games go on", async () => {
  const book = withCells(await savedWorkbook("lived-in-plain", { looks: true }), { ShipNotes: { value: "A spy" } });
  const preview = await openPreview({ book: { ...book, activeSheet: "Flagship" } });
  const { pane } = preview;
  const press = (name) => pane.getByRole("button", { name, exact: true }).click();
  const format = async () => valuesOf(await preview.now())("WorkbookFormat");
  await preview.sees("Take back");
  await preview.go("Design > Ship");
  await preview.sees("£210,933");
  await pane.getByText("Notes now appear on its card").waitFor();
  await press("Upgrade");
  await pane.getByText("Military armour: a shot now").waitFor();
  await pane.getByText("goes to the Kept sheet: Flagship!A12").waitFor();
  await press("Cancel");
  expect(await format()).toBe(1);

  await press("Upgrade");
  await press("Upgrade now");
  await pane.getByText("Upgraded.").waitFor({ timeout: 120_000 });
  expect([await format(), (await preview.now()).activeSheet]).toEqual([3, "Flagship"]);
  expect(["ShipNotes", "RefereeNotes"].map(valuesOf(await preview.now()))).toEqual([undefined, "A spy"]);
  await preview.sees("£210,933");
  await preview.go("Play > Ether duel");
  await preview.sees("Take back");
});
