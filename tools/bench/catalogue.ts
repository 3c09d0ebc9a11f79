/** A catalogue with 500 of a club's rows in each Table. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { designFromData, designToData } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { workbookFor } from "../../src/features/template/template";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { upTo } from "../../src/lib/maths/numbers";
import { commandRun, median, ms, scratch, timed } from "./measure";

const many = <T>(rowFor: (at: number) => T) => upTo(500).map(rowFor);

/** No hull or make is better than the rest in every way. */
export const crowdedShip = () =>
  designFromData({
    ...designToData(ASTRONEF),
    hull: "Hull 499",
    engineMake: "Make 499",
    extras: [{ name: "Part 499" }],
    catalogue: {
      hulls: many((at) => ({
        name: `Hull ${at}`,
        like: "cigar",
        structureShare: 0.15 - at / 5000,
        price: 500 + 3 * at,
      })),
      makes: many((at) => ({ name: `Make ${at}`, base: 4 * at, share: 0.5 - at / 1000 })),
      parts: many((at) => ({ name: `Part ${at}`, volume: 1, mass: 1, cost: at })),
    },
  });

export async function catalogue() {
  const [book, file] = [workbookFor(crowdedShip(), "plain", []), join(scratch, "catalogue.xlsx")];
  writeFileSync(file, await writeXlsx(book));
  console.log(`With 500 rows in each Table, reading a ship after an edit: ${ms(timed(() => readDesign({ ...book })))}`);
  for (const command of ["design", "optimise", "audit"])
    console.log(`  ${command}: ${ms(median(upTo(3).map(() => commandRun(command, file).took)))}`);
}
