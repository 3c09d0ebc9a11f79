/** Planning a voyage, as a user does it. */
import { lightBook } from "../support/light";
import { openPreview } from "./preview";

const shows = (preview, name, wanted) =>
  expect(preview.settles(async () => (await preview.cell(name)).value, wanted)).resolves.toBe(true);

test("a failing voyage is named on the sheet and in the pane, and a ship is fitted for it", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Itinerary", "Travel", "Journal"] }) });
  await preview.go("Travel > Itinerary");
  await preview.sees("The ship can complete the voyage.");
  await shows(preview, "ItineraryStatus", "Astronef can complete the voyage.");

  // Ten hours, and 27 weeks on the Moon: 27.06 weeks, with supplies for 26.
  for (const name of ["Legs[To] 2", "Legs[To] 3", "Legs[To] 4"]) await preview.paste(name, { value: "" });
  await preview.paste("Legs[Stay] 1", { value: 189 });
  const why = "Leg 1, Earth to Moon, fails: the supplies fall 1.06 weeks short.";
  await preview.sees(why);
  await shows(preview, "ItineraryStatus", `Note. Astronef falls short. ${why}`);

  await preview.unfold("A ship for this voyage");
  await preview.press("Fit for this voyage");
  await preview.sees("Proposed");
  expect(await preview.faults()).toEqual([]);
  await preview.press("Apply");
  await shows(preview, "SupplyWeeks", 28);
  await shows(preview, "ItineraryStatus", "Astronef can complete the voyage.");

  await preview.press("Fit for this voyage");
  await preview.sees("Proposed");
  const fit = () => preview.panel.locator("fieldset.result").innerText();
  const drawn = await fit();
  await preview.pick("Ship", "Orion", "The Fleet");
  await preview.sees("Out of date.");
  expect(await fit()).toBe(drawn);

  await shows(preview, "ItineraryStatus", `Note. Orion falls short. ${why.replace("1.06", "20.06")}`);
  await preview.reload();
  await preview.go("Travel > Itinerary");
  await preview.sees("fall 20.06 weeks short");
  await preview.pick("Ship", "Stella", "Published ships");
  await preview.lacks("fall 20.06 weeks short");
  expect(await preview.field("Ship").inputValue()).toBe("Stella");
});

test("a better order keeps each stop's stay, is refused when out of date, and is undone", async () => {
  const preview = await openPreview({ book: lightBook() });
  await preview.go("Travel > Itinerary");
  // Going out to Jupiter twice cannot be best.
  for (const [name, value] of Object.entries({ "Legs[To] 1": "Io", "Legs[To] 3": "Europa", "Legs[Stay] 3": 9 }))
    await preview.paste(name, { value });
  await preview.sees("3. Europa");
  await preview.unfold("A quicker voyage");
  await preview.press("Best order of stops");
  await preview.sees("which saves");
  await preview.paste("Legs[Stay] 2", { value: 8 });
  await preview.sees("The voyage or the rules have changed.");
  await preview.press("Best order of stops");
  await preview.press("Use this plan");
  await preview.sees("The Itinerary sheet has the new plan.");
  const stops = () =>
    Promise.all(
      [1, 2, 3].map(
        async (leg) =>
          `${(await preview.cell(`Legs[To] ${leg}`)).value} ${(await preview.cell(`Legs[Stay] ${leg}`)).value}`,
      ),
    );
  const taken = await stops();
  expect([taken.toSorted(), taken[1]]).toEqual([["Europa 9", "Io 2", "Mars 8"], expect.not.stringContaining("Mars")]);
  await preview.press("Best order of stops");
  await preview.sees("None is quicker");
  await preview.undo("replanning the itinerary");
  expect(await stops()).toEqual(["Io 2", "Mars 8", "Europa 9"]);
});
