/** The pages of the manual that are written from the product itself, so that they cannot drift. */
import { shownAnswer } from "../src/apps/site/functionPages";
import { plateFile } from "../src/features/ship/drawing/plate";
import { ASTRONEF, SAMPLES } from "../src/features/ship/rules/samples";
import { CALL_GROUPS, CALLS } from "../src/features/template/allGames";
import { answerTo } from "../src/features/template/calls";
import { GAMES } from "../src/features/template/games";
import { signatureOf } from "../src/workbook/functions/call";

const GENERATED = "<!-- Written by `npm run docs`. Change the source, not this page. -->";

const table = (head, rows) => [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const page = (...parts) => `${[GENERATED, ...parts.flat(2)].join("\n\n")}\n`;

function answerOf({ example }) {
  const answer = answerTo(example);
  return answer.flat().length > 1
    ? `a table of ${answer.length} rows and ${answer[0].length} columns`
    : shownAnswer(answer[0][0]);
}

const functions = () =>
  page(
    "# The functions",
    [
      "- Words ignore capitals and surrounding spaces. The bottom of the workbook's Rules sheet lists other spellings that work.",
      "- An argument in square brackets may be left out or empty. Desktop Excel passes a blank cell as 0, so 0 means the default where that is 0, FALSE or a word, and is refused elsewhere. Where the default is TRUE, write FALSE and not 0.",
      "- A value that the rule cannot take gives `#VALUE!`, and the cell's error flag names the argument. Numbers that would make the answer infinite give `#VALUE!` too. An error in an argument is passed on.",
      "- A formatted number counts as its number, and a sum that only just misses a whole number, such as `100*1.1`, counts as that number.",
      "- A plain formula takes the default for a blank cell, but does not check its arguments.",
      "- An argument that is always a word offers its choices as you type, in an Excel that can. Places and alignments do not, since they take numbers too: Excel offers choices only for an argument that it passes as text, and does not say how it would write an orbit of 139.5.",
      "- Nothing is rounded unless the rule rounds, and no function rolls dice.",
      "- A function uses the book's values unless you give it `houseRules`: see [Your own rules](modelling.md#your-own-rules).",
    ].join("\n"),
    CALL_GROUPS.map(({ title, source, calls }) => [
      `## ${title}`,
      `Source: ${source}.`,
      ...Object.keys(calls).flatMap((id) => {
        const known = CALLS.get(id);
        return [
          `### ${id}`,
          `\`${signatureOf(known)}\``,
          known.description,
          known.parameters.map(({ name, description }) => `- \`${name}\`: ${description}`).join("\n"),
          `\`=${known.example}\` gives ${answerOf(known)}.${known.plainFormula ? "" : " This function has no plain formula."}`,
        ];
      }),
    ]),
  );

const rulings = () =>
  page(
    "# Rulings and misprints",
    "Each rule is _printed_ in its source, a _ruling_ of ours where the source is silent or contradicts itself, or a _house default_ that stands in for a book we lack. The Rules sheet marks every value as one of the three. Where a rule and its example disagree the rule wins, unless published results confirm the example.",
    "SPACESHP.WK1 and TRAVTIME.WK1 themselves were not available. We follow what the worldbook says of them and the results they produced.",
    "## Misprints in the worldbook",
    table(
      ["Where", "Printed", "Right", "Why"],
      [
        ["Astronef, running cost", "£3,116", "£3,128", "The example adds £2,510 and £616 wrongly."],
        [
          "Astronef, total in the worked example",
          "£177,432",
          "£177,082",
          "It pays for a second telescope that has no volume or mass. The listing is right.",
        ],
        ["Shanghai Princess, total", "£179,075", "£179,076", "It adds numbers that were already rounded."],
        ["Hartley Rennick, one crystal", "£23,649", "£23,627", "The recharge cost is printed twice."],
        ["Uranus to Jupiter at opposition", "19.2 days", "19.9 days", "The return journey is printed as 19.9."],
      ],
    ),
    "## Parts lists that we amended",
    "Three ships give their printed results from their printed lists. These four need a change.",
    table(
      ["Ship", "Change"],
      SAMPLES.filter(({ amended }) => amended).map(({ design, amended }) => [design.name, amended]),
    ),
    GAMES.flatMap((game) => Object.entries(game.rulings)).map(([title, group]) => [
      `## ${title}`,
      table(
        ["Question", "Ruling"],
        group.map(({ topic, text }) => [topic, text]),
      ),
    ]),
  );

export const PAGES = {
  "docs/functions.md": functions,
  "docs/rulings.md": rulings,
  "docs/pictures/astronef.svg": () => plateFile(ASTRONEF),
};
