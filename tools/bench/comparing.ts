/** Comparing two copies, and dividing a difference among its changes. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "../../src/features/compare/compare";
import { contentsOf, contentsOfDesign } from "../../src/features/compare/contents";
import { changedShips } from "../../src/features/compare/effects";
import { breakdownsFor } from "../../src/features/compare/priceShares";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import type { Design } from "../../src/features/ship/rules/design";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { openWorkbook } from "../../src/features/template/open";
import { workbookFor } from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { upTo } from "../../src/lib/maths/numbers";
import { QUICK, THOROUGH } from "../../src/lib/maths/shapley";
import { applied } from "../../src/workbook/edits/applied";
import { type Book } from "../../src/workbook/model/book";
import { commandRun, designs, median, ms, scratch, timed } from "./measure";

const COUNTS = [
  "firstClass",
  "secondClass",
  "thirdClass",
  "fourthClass",
  "supplyWeeks",
  "cargoTons",
  "airLocks",
  "lifeboats",
  "searchlights",
  "enginePairs",
  "spareCrystals",
  "maxAcceleration",
  "enduranceWeeks",
] as const;

export function bridge() {
  const from = SAMPLES[4]!.design;
  const to = {
    ...from,
    ...Object.fromEntries(COUNTS.map((key) => [key, from[key] + 1])),
    houseRules: { CrystalDivisor: 140 },
  };
  const { alterations = [] } = compare(contentsOfDesign(from), contentsOfDesign(to)).ships[0] ?? {};
  const work = () => breakdownsFor(from, alterations);
  const first = timed(work, 1);
  console.log(`The breakdown of ${alterations.length} changes: ${ms(timed(work))}, and ${ms(first)} the first time`);

  // Changes that do nothing make it estimate, and leave the true shares as they were.
  const idle = upTo(2).map(() => ({ key: "bombs", from: from.bombs, to: from.bombs }));
  const exact = work().totalCost;
  for (const effort of [THOROUGH, QUICK]) {
    const { spans } = breakdownsFor(from, [...alterations, ...idle], effort).totalCost;
    const worst = Math.max(...exact.spans.map(({ share }, index) => Math.abs(share - spans[index]!.share)));
    const percent = ((100 * worst) / (exact.to - exact.from)).toFixed(3);
    console.log(`Estimated from ${effort.orders} orders, the worst share is out by ${percent}% of the difference`);
  }
}

function withFleet(ships: Design[]): Book {
  const book = workbookFor(ASTRONEF, "add-in", []);
  return applied(book, addToFleet(book, ships));
}

/** The second is in the opposite order, with every tenth ship changed and every hundredth renamed. */
export async function twoFleets() {
  const mine = designs(1000 - SAMPLES.length).map((design, index) => ({ ...design, name: `Ship ${index}` }));
  const theirs = mine
    .map((ship, index) => ({
      ...ship,
      lifeboats: ship.lifeboats + (index % 10 ? 0 : 1),
      name: ship.name + (index % 100 ? "" : " II"),
    }))
    .reverse();
  const files = await Promise.all([mine, theirs].map((ships) => writeXlsx(withFleet(ships))));
  const [first, second] = await Promise.all(files.map(async (bytes) => openWorkbook(await readXlsx(bytes))));
  const work = () => changedShips(compare(contentsOf(first!), contentsOf(second!))).changed.length;
  const cold = timed(work, 1);
  console.log(`Two Fleets of 1,000, of which ${work()} differ: ${ms(timed(work, 5))}, and ${ms(cold)} the first time`);

  const paths = files.map(
    (bytes, index) => (writeFileSync(join(scratch, `${index}.xlsx`), bytes), join(scratch, `${index}.xlsx`)),
  );
  console.log(
    `The command, reading both files: ${ms(median(upTo(3).map(() => commandRun("compare", ...paths).took)))}`,
  );
}
