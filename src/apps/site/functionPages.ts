/** The page that Excel opens for help on a function. */
import { CALLS } from "../../features/template/allGames";
import { answerTo } from "../../features/template/calls";
import { escapeMarkup as escaped, formatNumber } from "../../lib/text/words";
import { NAMESPACE } from "../../workbook/formula/syntax";
import { helpPathOf, signatureOf } from "../../workbook/functions/call";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import type { Scalar } from "../../workbook/model/book";
import { page } from "./page";

const formula = (text: string) => `<pre><code>=${escaped(text)}</code></pre>`;
const table = (rows: string[][]) =>
  `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</table>`;

export function shownAnswer(value: Scalar): string {
  if (typeof value === "number") return formatNumber(value, Math.abs(value) < 1 ? 4 : 2);
  return typeof value === "boolean" ? String(value).toUpperCase() : value;
}

export function functionPages(): [path: string, html: string][] {
  return [...CALLS.values()].map((call) => {
    const { id, description, parameters, example, plainFormula, source } = call;
    const answer = answerTo(example).map((row) => row.map((value) => escaped(shownAnswer(value))));
    const required = parameters.flatMap(({ name, optional }) => (optional ? [] : name));
    const plainFormulas = () => [
      "<p>The same calculation with no add-in, as the plain edition writes it. For the example:</p>",
      formula(toPlainFormula(CALLS, example)),
      "<p>For any values, with the optional arguments left out:</p>",
      formula(toPlainFormula(CALLS, `${NAMESPACE}.${id}(${required.join(",")})`)),
    ];
    const body = [
      `<h1>${NAMESPACE}.${id}</h1>`,
      `<p>${escaped(description)}</p>`,
      formula(signatureOf(call)),
      "<h2>Arguments</h2>",
      table(
        parameters.map((each) => [
          `<code>${each.name}</code>`,
          each.optional ? "Optional" : "Required",
          escaped(each.description),
        ]),
      ),
      "<h2>Example</h2>",
      formula(example),
      answer.flat().length > 1 ? `<p>spills:</p>${table(answer)}` : `<p>gives <strong>${answer.join()}</strong>.</p>`,
      "<h2>Plain formula</h2>",
      ...(plainFormula
        ? plainFormulas()
        : id === "SHIP"
          ? [
              '<p>A whole ship is too much for one classic formula. <a href="../manual/modelling.html">Tables and charts of your own</a> has the keys, and shows how to make a plain table.</p>',
            ]
          : ["<p>It has none: Excel's classic functions cannot express it.</p>"]),
      "<h2>Source</h2>",
      `<p>${escaped(source)}. See also <a href="../manual/rulings.html">our rulings</a>, and <a href="../manual/functions.html">the rules for every function</a>.</p>`,
    ];
    return [helpPathOf(id), page(`${NAMESPACE}.${id}`, body.join("\n"))];
  });
}
