import { template } from "../../src/features/template/template";
import { PRISM } from "../../src/games/prism/ruleSet";
import { BACKGROUNDS } from "../../src/games/prism/sheets/backgrounds";
import { inList } from "../support/fleet";
import { lightBook } from "../support/light";
import { openPreview } from "./preview";

test("backgrounds are kept through a reload, follow their cells and the house rules, and are undone", async () => {
  const preview = await openPreview({ book: lightBook({ games: ["prism"], live: ["Campaign", "Journal"] }) });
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
  await field("On the Roster").selectOption("Ada");
  await spends(25);
  await preview.paste(inList(template([PRISM]), BACKGROUNDS, 2, "wealth"), { value: 10 });
  await spends(15);
  await preview.paste("GentryPoints", { value: 18 });
  await spends(18);
  await preview.select("Campaign!A72");
  await preview.press("Insert Points spent");
  await preview.sees("Inserted at");
  expect(await preview.cell("Campaign!B75")).toMatchObject({
    formula: "ASTRO.BACKGROUNDPOINTS(B72,B73,B74:H74,PrismHouseRules)",
    value: 18,
  });
  await field("The campaign's date, for its first row").fill("1889-03-04");
  expect(await preview.faults()).toEqual([]);
  await preview.press("Apply Ada's starting money");
  await preview.sees("Applied on 4 March 1889");
  expect((await preview.cell("Journal[Money] 1")).value).toBe(1400);
  await preview.paste("Journal[Money] 1", { value: 900 });
  await preview.sees("Ada starts with £900.");
  await preview.sees("This background gives £1,400.");

  await preview.press("Remove");
  await preview.sees("Removed Ada's background.");
  expect(await field("Character").inputValue()).toBe("Ada");
  await preview.undo("removing Ada's background");
  await spends(18);
});
