/** The About sheet: what a new user needs to know on opening the workbook. */
import type { Source } from "../../../lib/rules/sources";
import { WORKBOOK_FORMAT } from "../../../lib/versions";
import { text } from "../../../workbook/layout/cells";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { CAUTION, FAULT, LEFT, STYLES } from "../../../workbook/layout/styles";
import type { Style } from "../../../workbook/model/book";

const GAME_SHEETS = {
  Ship: "The design record. Type in the boxed cells and the results update. A second page has the notes, the cost breakdown and the audit. Copy the sheet for another ship.",
  Card: "One page for the players, showing only what the ship carries: the first ship, or any in the Fleet.",
  Travel: "One journey, whether a ship can make it, and the days between every two planets.",
  Itinerary: "A whole voyage for any ship: its dates, what is left at each stop, and the profit or loss.",
  Places: "Planets, moons and any place that you add, with the acceleration needed to stop there.",
  "Ether flyer": "Two Space: 1889 flyers side by side: their Agility, who may choose combat, and where each can go.",
  Fleet:
    "A row for each design, with its price and results always up to date. It begins with the seven published ships.",
  Campaign: "Each campaign ship's condition, from the journal, and its crew's skills and wounds.",
  Journal: "A dated row for each event in a campaign. The pane adds rows, and you can too.",
  Inventions: "A Prism inventor's ledger: what each invention needs, how long it takes and what it earns.",
  Catalogue: "Known inventions and character traits, for you to extend.",
  Duel: "The list of ether flyers, and their guns. Each duel gets a log sheet of its own.",
  Fighters: "The people and weapons for personal combat.",
  Results: "What each result of navigation, ramming and the magnetic ray means, in the referee's words.",
  Backgrounds: "Prism characters' backgrounds, which the pane saves and loads.",
  Ascension: "The fleets and prices for the Battle of Ascension.",
};

const OTHERS = {
  Audit: "The main results of the first ship and the journey, each beside a check calculated another way.",
  Rules: "Every value that the formulas use, with its unit and source. Type over one to make a house rule.",
  "Other games": "The add-in adds a game's sheets and rules when you first use its helper.",
};

/** `own` are the sheets of the workbook's games. */
export function aboutSheet(sources: Source[], own: SheetPlan[]): SheetPlan {
  const sheet = new Planner("About", [23, 48, 32]);
  const entry = (label: string | PlannedCell, words: string) =>
    sheet.line(
      {
        A: typeof label === "string" ? text(label, { bold: true, wrap: true }) : label,
        "B:C": text(words, { wrap: true }),
      },
      Math.max(sheet.heightFor("B:C", words), sheet.heightFor("A", typeof label === "string" ? label : "")),
    );
  const section = (title: string) => (sheet.gap(), sheet.heading({ "A:C": title }));
  const sample = (words: string, ...styles: Style[]) => text(words, ...styles, LEFT, { unlocked: false });

  sheet.title("A:B", "Astrowright", "C", "Ships for the age of steam");
  sheet.gap();
  sheet.paragraph(
    "A:C",
    "This workbook designs a Victorian spaceship, prices it to the pound and plans its journeys. It does the work of SPACESHP.WK1 and TRAVTIME.WK1, two Lotus 1-2-3 templates of 1994. Start on the Ship sheet: change the number of engine pairs, and watch the price.",
  );

  section("The sheets");
  const present = Object.entries(GAME_SHEETS).filter(([name]) => own.some((plan) => plan.name === name));
  for (const [name, words] of [...present, ...Object.entries(OTHERS)]) entry(name, words);

  section("Colour key");
  entry(sample("Boxed, in blue", STYLES.input), "An input. These are the only cells to type in.");
  entry(
    sample("Plain or bold", STYLES.result),
    "A result. Its formula uses names, so it reads like the rule in the book.",
  );
  entry(sample("Small and grey", STYLES.working), "A calculation step, below the printed page. Nothing is hidden.");
  entry(sample("Note", CAUTION), "A warning or a house rule. Results are still shown.");
  entry(
    sample("Problem", FAULT),
    "An invalid input. The banner names the cell, and results show a dash until it is fixed.",
  );

  section("If you see #NAME? or _xldudf_");
  sheet.paragraph(
    "A:C",
    "The add-in edition calculates with Astrowright's own functions. Without the add-in it shows the saved results, and #NAME? once you change an input. If you have the add-in, open its pane from the Home tab. If #NAME? remains, choose Repair in the pane's audit. Otherwise, ask the sender for the plain edition, which works in any Excel or LibreOffice with nothing installed.",
  );

  section("This copy");
  const fact = (name: string, label: string, value: string | number) =>
    sheet.line({ A: text(label, { bold: true }), "B:C": { name, label, value, style: { ...STYLES.label, ...LEFT } } });
  fact("WorkbookEdition", "Edition", "add-in");
  fact("WorkbookFormat", "Format version", WORKBOOK_FORMAT);
  entry(
    "Protection",
    "The plain edition locks its formulas, with no password. If you change one, please say so when you pass the workbook on.",
  );

  section("Credits");
  for (const { cite, title, author } of sources) entry(cite, `${title}, by ${author}.`);
  sheet.gap();
  sheet.smallPrint(
    "A:C",
    "Space: 1889 is by Frank Chadwick. The games belong to their authors. Astrowright is a separate, unofficial work, under the MIT licence.",
  );
  sheet.printTo("C");
  return sheet.plan;
}
