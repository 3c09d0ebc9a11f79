/** The About sheet: what a new user needs to know on opening the workbook. */
import { toCol } from "@borgar/fx";
import type { Source } from "../../../lib/rules/sources";
import { WORKBOOK_FORMAT } from "../../../lib/versions";
import { fixed, result, text } from "../../../workbook/layout/cells";
import { headingOf } from "../../../workbook/layout/columns";
import { input } from "../../../workbook/layout/inputs";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { CAUTION, FAULT, formatFor, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import type { Style } from "../../../workbook/model/book";
import { cellUnder } from "../../../workbook/model/tables";
import { CLUB_FIELDS } from "../../catalogue/rows";
import { FLEET } from "../../fleet/sheets/fleetTable";
import { RESULTS } from "../../ship/rules/result";
import { SAMPLES } from "../../ship/rules/samples";

const SHEETS = {
  Ship: "The design record. Type in the boxed cells. Page 2 has every step to the price, with its rule and its formula, and the drawing. Copy the sheet for another ship.",
  Card: "One page for the players, showing only what the ship carries: the first ship, or any in the Fleet.",
  Travel: "One journey, the days between every two planets, and the table of places.",
  Itinerary: "A whole voyage for any ship: its dates, what is left at each stop, and the profit or loss.",
  "Fleet, Extras": "A row for each design, priced by the same steps. Their extras are listed on the next sheet.",
  "Campaign, Journal": "Each ship's condition and crew, summed from a dated row for each event.",
  "Catalogue, Rules":
    "Every number that the formulas use, with its source. Type over one, or add a hull, make or part.",
  "Other games": "The add-in adds a game's sheets and rules when you first use its helper.",
};

/** The book's figures beside the Fleet's, so that anyone can see that the workbook reproduces them. */
function published(sheet: Planner): void {
  const keys = ["totalCost", "monthlyCost", "mass"] as const;
  const titles = keys.flatMap((key) => [`${RESULTS[key].label}, book`, headingOf(FLEET, key)]);
  sheet.gap();
  sheet.heading(
    {
      A: "The book, and the Fleet",
      ...Object.fromEntries(titles.map((title, index) => [toCol(index + 1), title])),
    },
    27,
  );
  const top = sheet.row;
  for (const { design, printed } of SAMPLES) {
    sheet.line({ A: { ...fixed(`The name ${design.name}`, design.name), style: STYLES.label } });
    keys.forEach((key, index) => {
      const { label, unit } = RESULTS[key];
      const format = { format: formatFor(unit) };
      const ours = `IFERROR(${cellUnder("Fleet", ["Name", "Mass"], `${toCol(2 * index + 2)}$${top}`, `MATCH($${sheet.at("A")},Fleet[Name],0)`)},"–")`;
      sheet.put(toCol(2 * index + 1), {
        ...fixed(`${design.name}: ${label}, as printed`, printed[key]),
        style: { ...STYLES.result, ...format, italic: true },
      });
      sheet.put(toCol(2 * index + 2), result(undefined, ours, { label: `${design.name}: ${label}`, unit }));
    });
  }
}

export function aboutSheet(sources: Source[]): SheetPlan {
  const sheet = new Planner("About", [28, 16, 16, 16, 16, 14, 14]);
  const entry = (label: string | PlannedCell, words: string) =>
    sheet.line(
      {
        A: typeof label === "string" ? text(label, { bold: true, wrap: true }) : label,
        "B:G": text(words, { wrap: true }),
      },
      Math.max(sheet.heightFor("B:G", words), sheet.heightFor("A", typeof label === "string" ? label : "")),
    );
  const section = (title: string) => (sheet.gap(), sheet.heading({ "A:G": title }));
  const sample = (words: string, ...styles: Style[]) => text(words, ...styles, LEFT, { unlocked: false });

  sheet.title("A:C", "Astrowright", "D:G", "Ships for the age of steam");
  sheet.gap();
  sheet.paragraph(
    "A:G",
    "This workbook designs a Victorian spaceship, prices it to the pound and plans its journeys. It does the work of SPACESHP.WK1 and TRAVTIME.WK1, two Lotus 1-2-3 templates of 1994. Start on the Ship sheet: change the number of engine pairs, and watch the price.",
  );

  section("The sheets");
  for (const [name, words] of Object.entries(SHEETS)) entry(name, words);

  section("Colour key");
  entry(sample("Boxed, in blue", STYLES.input), "An input. These are the only cells to type in.");
  entry(
    sample("Plain or bold", STYLES.result),
    "A result. Its formula uses names, so it reads like the rule in the book.",
  );
  entry(
    sample("Grey", STYLES.working, { size: 10 }),
    "A working, below or beside the printed page. Nothing is hidden.",
  );
  entry(sample("Note", CAUTION), "A warning or a house rule. Results are still shown.");
  entry(
    sample("Problem", FAULT),
    "An invalid input. The banner or the row says where, and results show a grey #N/A until it is fixed.",
  );

  section("If you see #NAME? or _xldudf_");
  sheet.paragraph(
    "A:G",
    "The add-in edition calculates with Astrowright's own functions. Without the add-in it shows the saved results, and #NAME? once you change an input. If you have the add-in, open its pane from the Home tab. If #NAME? remains, choose Repair in the pane's audit. Otherwise, get the plain edition, which works in Excel 2019 or LibreOffice 7.4 with nothing installed. The sender can make it under Share in the pane, or you can run: npx astrowright convert FILE --edition plain -o NEW.xlsx",
  );

  published(sheet);
  sheet.smallPrint(
    "A:G",
    "We amended four parts lists to give these figures. The Fleet sheet says how. The book adds the Astronef's running cost wrongly, and its worked example pays for a second telescope.",
  );

  section("This copy");
  const fact = (name: string, label: string, value: string | number) =>
    sheet.line({ A: text(label, { bold: true }), "B:G": { name, label, value, style: { ...STYLES.label, ...LEFT } } });
  sheet.line({
    A: text("Club's rules: name", { bold: true }),
    "B:D": input("ClubName", CLUB_FIELDS.name),
    E: text(CLUB_FIELDS.version.label, { bold: true }, RIGHT),
    "F:G": input("ClubVersion", CLUB_FIELDS.version),
  });
  fact("WorkbookEdition", "Edition", "add-in");
  fact("WorkbookFormat", "Format version", WORKBOOK_FORMAT);
  entry(
    "Protection",
    "The plain edition locks the sheets that have no table to type in, with no password. If you change a formula, please say so when you pass the workbook on.",
  );

  section("Credits");
  for (const { cite, title, author } of sources) entry(cite, `${title}, by ${author}.`);
  sheet.gap();
  sheet.smallPrint(
    "A:G",
    "Space: 1889 is by Frank Chadwick. The games belong to their authors. Astrowright is a separate, unofficial work, under the MIT licence.",
  );
  sheet.printTo("G");
  return { ...sheet.plan, isLocked: true };
}
