/** Finding a function by the words that a user would try, which are often not those of its help. */
import type { FunctionHelp } from "../../workbook/functions/call";

type Listed = FunctionHelp & { group: string };

/** Each word on the left also finds those on the right. */
const MEANS = Object.entries({
  "price money pounds expense expensive cheap dear pay budget buy £": "cost pound money income",
  cost: "pound",
  "spaceship vessel craft": "ship",
  "compare change try": "sensitivity",
  "upkeep maintenance running operating": "monthly recharg servic",
  "time duration long eta": "days weeks months minutes",
  "travel trip journey voyage flight transit passage route fly": "travel journey cross",
  "mercury venus earth moon mars jupiter saturn uranus neptune pluto": "travel journey",
  "far distance": "distance miles range",
  "weight weigh heavy tonnage": "mass weight tons",
  "size big large": "volume width",
  "fast quick velocity": "speed",
  "thrust power gravities gees": "acceleration",
  "chance probability likelihood percent": "odds chance",
  "roll die": "dice",
  "fuel endurance": "core recharg",
  "crew men": "people stations",
  "armor armoured armored plating": "armour",
  "strength toughness hitpoints": "body",
  "gun weapon shoot fire": "gun shot weapon",
  "injury damage hurt": "damage wound effect",
  "repair mend": "repair servic",
  "handling manoeuvre maneuver": "manoeuvre agility",
  "planet world": "planet place orbit",
  "wage salary earnings royalty": "income royalt",
  "drive motor": "engine",
  "defense defend": "defence",
  "navigation navigate navigator lost": "navdifficulty navigat",
  propeller: "propellor",
  "lifespan wear last": "life",
}).map(([typed, found]) => ({ typed: typed.split(" "), found: found.split(" ") }));

const IGNORED =
  /^(an?|the|of|to|from|for|in|on|is|it|i|we|how|much|many|what|does|do|my|our|will|get|go|takes?|astro)$/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+|£/gu) ?? [];

/** Without its ending, so that "travelling" and "costs" find "travel" and "cost". */
const stemOf = (word: string) => word.replace(/(?<=.{4})(l?ing|ed|e?s|e)$/, "");

/** 0 if any word is missing. A word counts for most in the function's name, and least in its arguments. */
function scoreOf({ id, group, description, parameters }: Listed, wanted: string[][]): number {
  const places = [
    [id.toLowerCase()],
    wordsIn(description),
    wordsIn(group),
    parameters.flatMap(({ name, description }) => wordsIn(`${name} ${description}`)),
  ];
  const scores = wanted.map((stems) => {
    const has = (words: string[], place: number) =>
      words.some((word) => stems.some((stem) => (place === 0 ? word.includes(stem) : word.startsWith(stem))));
    return places.reduce((score, words, place) => score + (has(words, place) ? 2 ** -place : 0), 0);
  });
  return scores.includes(0) ? 0 : scores.reduce((a, b) => a + b);
}

/** Best match first. Undefined if the search is empty. */
export function searchFunctions<Help extends Listed>(all: Help[], search: string): Help[] | undefined {
  const wanted = wordsIn(search.replace(/\bwhat\W*if\b/i, "sensitivity"))
    .filter((word) => !IGNORED.test(word))
    .map(stemOf)
    .map((stem) => [stem, ...MEANS.flatMap(({ typed, found }) => (typed.map(stemOf).includes(stem) ? found : []))]);
  if (wanted.length === 0) return undefined;
  return all
    .map((help) => ({ help, score: scoreOf(help, wanted) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ help }) => help);
}
