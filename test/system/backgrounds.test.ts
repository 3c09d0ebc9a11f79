import { lightBook } from "../support/light";
import { openPreview } from "./preview";

test("backgrounds are kept through a reload, follow their cells and the house rules, and are undone", async () => {
  const preview = await openPreview({ book: lightBook({ games: ["prism"], live: ["Journal"] }) });
  const { field, panel } = preview;
  const spends = (points) => panel.getByRole("row", { name: new RegExp(`^Points spent ${points} `) }).waitFor();
  await preview.go("Play > Background");
  await field("Character").fill("Otto");
  await field("Social Level").selectOption("Gentry");
  await field("Victorian values (-10)").check();
  await preview.press("Save");
  await preview.sees("Saved Otto.");
  await field("Character").fill("Ada");
  await field("Wealth, points").fill("20");
  await preview.press("Save as new character");
  await preview.sees("Saved Ada.");
  await spends(25);

  await preview.reload();
  await spends(5);
  await field("Saved characters").selectOption("Ada");
  await spends(25);
  await preview.paste("Backgrounds!D7", { value: 10 });
  await spends(15);
  await preview.paste("GentryPoints", { value: 18 });
  await spends(18);
  await preview.select("Backgrounds!A22");
  await preview.press("Insert Points spent");
  await preview.sees("Inserted at");
  expect(await preview.cell("Backgrounds!B25")).toMatchObject({
    formula: "ASTRO.BACKGROUNDPOINTS(B22,B23,B24:H24,PrismHouseRules)",
    value: 18,
  });
  await field("The campaign's date, for its first row").fill("1889-03-04");
  expect(await preview.faults()).toEqual([]);
  await preview.press("Apply Ada's starting money");
  await preview.sees("Applied on 4 March 1889");
  expect((await preview.cell("Journal!E5")).value).toBe(1400);

  await preview.press("Remove");
  await preview.sees("Removed Ada.");
  await preview.undo("removing Ada's background");
  await spends(18);
});
