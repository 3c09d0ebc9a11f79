import { marked } from "marked";
import { cardPage } from "../../../src/features/handouts/rules/cardPage";
import { POSTS } from "../../../src/features/handouts/rules/post";
import { extraOf } from "../../../src/features/ship/rules/design";
import { designRecord } from "../../../src/features/ship/rules/record";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";

const MARKUP = [
  "**bold** _it_ `code` ~~gone~~",
  "<script>x</script> &amp;",
  "[a](b) ![c](d) [b]x[/b] [/quote]",
  "# One",
  "1. Two",
  "- Three",
  "> Four",
  "===",
  "    Five",
  "a|b \\* http://a.b www.c.de f@g.hi",
];
const designWithText = (words) => ({
  ...ASTRONEF,
  name: words,
  owner: words,
  notes: `First\n${words}`,
  extras: [extraOf({ name: words, cost: 1 })],
});

const tagsIn = (html) => html.match(/<\/?\w+/g);
const wordsIn = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(
      /&(lt|gt|amp|#\d+);/g,
      (_, name) => ({ lt: "<", gt: ">", amp: "&" })[name] ?? String.fromCharCode(name.slice(1)),
    );

test.each(MARKUP)("%s stays plain text", (words) => {
  const [html, plain] = [words, "Plain"].map((each) => marked.parse(POSTS.markdown(designWithText(each))));
  expect([tagsIn(html), wordsIn(html).split(words.trim()).length - 1]).toEqual([tagsIn(plain), 4]);

  const [code, plainCode] = [words, "Plain"].map((each) => POSTS.bbcode(designWithText(each)));
  expect(code.match(/\[[/*\w]+/g)).toEqual(plainCode.match(/\[[/*\w]+/g));
  expect(code.replaceAll("\u200B", "").split(words.trim()).length - 1).toBe(4);

  const card = cardPage(designWithText(words));
  expect([card.includes("<script"), wordsIn(card).includes(`First\n${words}`)]).toEqual([false, true]);
});

test("the referee's notes are not in any post or card", () => {
  const design = { ...ASTRONEF, notes: "For all", refereeNotes: "A spy" };
  for (const write of [...Object.values(POSTS), designRecord, cardPage])
    expect([write(design).includes("For all"), write(design).includes("spy")]).toEqual([true, false]);
});

test("in the book style, the Nova has the book's numbers in the book's order", () => {
  expect(POSTS.book(sampleNamed("Nova")).split("\n").slice(5)).toEqual([
    "Volume 606.8 cubic yards, mass 598.3 tons, BODY 105",
    "Atmospheric speed 42 mph, difficulty modifier +1",
    "Engine crystals £36,177 (x12), service life 24.9 months, max 4g",
    "Engine cores 26 weeks capacity, recharge cost £27,590",
    "Cost £1,097,626, operating cost £16,207 per month.",
    "",
  ]);
});
