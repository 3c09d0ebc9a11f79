/** What a sentence such as "a small yacht for six, to Venus and back, under £200,000" says about a ship. */
import { ANY_NUMBER } from "../../../../core/kinds";
import { figureIn } from "../../../../core/numerals";
import { entriesOf } from "../../../../core/records";
import { DAYS_IN_A_WEEK } from "../../../../core/units";
import { CLASSES } from "../ship/fittings";
import { PLACE, type Place } from "../travel/places";
import { type Class, type Gun, type Role } from "./roles";

export interface Said extends Partial<Record<Class | Gun, number>> {
  role?: Role;
  /** Times the role's usual load. */
  size?: number;
  name?: string;
  from?: Place;
  to?: Place;
  andBack?: boolean;
  stayWeeks?: number;
  /** Of no stated class. */
  passengers?: number;
  /** Of no stated kind. */
  guns?: number;
  isArmed?: boolean;
  cargoTons?: number;
  dense?: boolean;
  year?: number;
  budget?: number;
  /** Each run of words that was not understood, as typed. */
  unread: string[];
}

const UNITS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SMALL = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 10 * (index + 2)] as const),
]);
const TIMES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, m: 1e6 };

const anyOf = (words: Iterable<string>) => `(?:${[...words].sort((a, b) => b.length - a.length).join("|")})`;
const ONES = anyOf(UNITS.split(" ").slice(1));
const UNDER_100 = `(?:${anyOf(TENS.split(" "))}(?:[- ]${ONES}(?![- ]inch))?|${ONES})`;
const UNDER_1000 = `(?:(?:${ONES}|a) hundred(?: (?:and )?${UNDER_100})?|(?:half a|a|${ONES}) dozen|${UNDER_100})`;
const IN_WORDS = String.raw`\b(?:(?:${UNDER_1000}|half a|a) (?:thousand|million)(?: (?:and )?${UNDER_1000})?|${UNDER_1000}|no)\b`;
const IN_FIGURES = String.raw`(?<![\d.,/-])(?:(?:\d+ )?\d+/\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d{1,3}(?: \d{3})* 000\b|\d+(?:[.,]\d+)*(?: ?(?:thousand|million|k|m)\b)?)`;
const NUMBER = `(${IN_FIGURES}|${IN_WORDS})`;
/** "A cannon" is one. */
const COUNT = String.raw`(${IN_FIGURES}|${IN_WORDS}|\ban?\b|\bwithout\b)(?: ?[x×])?[- ]`;

/** NaN if it is no number after all. */
function numberIn(text: string): number {
  const [, digits, times = ""] = /^([^a-z]+?) ?([a-z]*)$/.exec(text) ?? [];
  // The sentence is in English, where 1,500 has one meaning.
  if (digits) return Number(figureIn(digits, { label: "", kind: ANY_NUMBER }, ".")) * (TIMES[times] ?? 1);
  let [total, part] = [0, 0];
  for (const word of text.split(/[- ]/)) {
    const times = TIMES[word];
    if (word === "half") part = 0.5;
    else if (word === "a" || word === "an") part ||= 1;
    else if (times === undefined) part += SMALL.get(word) ?? 0;
    else if (times < 1000) part *= times;
    else [total, part] = [total + part * times, 0];
  }
  return total + part;
}

const ROLE_WORDS: Record<Role, string> = {
  yacht: "(?:pleasure |private )?yacht|pleasure craft",
  liner: "(?:passenger )?liner|passenger (?:ship|vessel)|packet|ferry",
  freighter: "freighter|(?:cargo|merchant) (?:ship|vessel)|merchantman|trader|tramp",
  miner: "miner|mining (?:ship|vessel)|prospector",
  warship: "warship|battleship|dreadnought|cruiser|gunboat|naval (?:ship|vessel)",
  explorer: "explorer|(?:exploratory|exploration|exploring|survey|scout) (?:ship|vessel)",
};
const GUN_WORDS: Record<Gun, string> = {
  eightInchGuns: `(?:(?:8|eight)(?:[- ]?inch|[- ]?in\\b|["”])(?: naval)?|naval)(?: guns?)?`,
  maximGuns: "maxims?(?: guns?)?|machine[- ]guns?",
  gatlingGuns: "(?:powered |electric )?gatlings?(?: guns?)?",
  pneumaticCannon: "(?:pneumatic )?cannons?",
};
const ORDINALS = ["first|1st", "second|2nd", "third|3rd", "fourth|4th"];
const WEEKS_IN: Record<string, number> = { day: 1 / DAYS_IN_A_WEEK, week: 1, month: 52 / 12, year: 52 };
const DENSE_GOODS = "ores?|metals?|minerals?|iron|steel|lead|gold|silver|rocks?|stone";
const FILLERS =
  /^(an?|the|and|with|of|for|on|to|that|which|can|must|i|we|me|want|need|design|build|please|(space)?ship|vessel|run|route|trip|journey|voyage|carry|carrying|carries|take|taking|fly|flying|go|going|plus)$/i;

/** Stands where words have been understood, so that those on either side are not read together. */
const TAKEN = "\n";

export function readSentence(text: string, places = PLACE): Said {
  const spellings = places.options.flatMap((each) =>
    each.spellings.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")),
  );
  const anyPlace = String.raw`\b(${anyOf(spellings)})\b`;
  let rest = text.replace(/\s+/g, " ");
  /** Takes the first match out of the sentence, if `read` can make something of it. */
  function take<T>(pattern: string, read: (...groups: string[]) => T, flags = "i"): T | undefined {
    const found = new RegExp(`(?:${pattern})(?![a-z])`, flags).exec(rest);
    if (!found) return undefined;
    const value = read(...found.slice(1).map((group = "") => (flags ? group.toLowerCase() : group)));
    if (typeof value === "number" && !Number.isFinite(value)) return undefined;
    rest = rest.slice(0, found.index) + TAKEN + rest.slice(found.index + found[0].length);
    return value;
  }
  const number = (pattern: string) => take(pattern, (...groups) => numberIn(groups.find(Boolean) ?? ""));
  const port = (pattern: string) => take(pattern, (word) => places.read(word));
  const means = <T>(value: T, pattern: string) => take(String.raw`\b(?:${pattern})`, () => value);

  const said: Omit<Said, "unread"> = {};
  const title = String.raw`["“]([^"”]+)["”]|(?:the )?([^ ,.;]+(?: [A-Z][^ ,.;]*)*)`;
  said.name = take(String.raw`\b(?:called|named) (?:${title})`, (inQuotes, bare) => inQuotes || bare, "");
  const within = String.raw`(?:\b(?:costing |budget:? |budget of )?(?:under |below |within |up to |at most |(?:no|not) more than |less than )?)?`;
  said.budget =
    number(`${within}(?:£ ?${NUMBER}|${NUMBER} pounds?)(?: budget| or less)?`) ??
    number(String.raw`\bbudget(?: of|:)? ${NUMBER}`);
  for (const [gun, words] of entriesOf(GUN_WORDS)) said[gun] = number(`${COUNT}(?:${words})`);
  said.guns = number(`${COUNT}(?:guns?|weapons?)`) ?? means(0, "unarmed");
  said.isArmed = means(true, "armed|guns|weapons");
  CLASSES.forEach((key, index) => {
    const noun = "(?: passengers?| berths?| cabins?)?";
    said[key] = number(`${COUNT}(?:${ORDINALS[index]})[- ]class${noun}`);
  });
  said.passengers = number(`${COUNT}(?:passengers?|people|persons?|guests?)`);
  said.cargoTons =
    take(`${NUMBER}[- ]?ton(?:ne)?s?(?: of (?:cargo|freight|goods|(?:iron )?(${DENSE_GOODS})))?`, (tons, dense) => {
      if (dense) said.dense = true;
      return numberIn(tons);
    }) ?? means(0, "(?:no|without) (?:cargo|freight)");
  said.stayWeeks = take(
    String.raw`\b(?:(?:staying|stay)(?: for| of)?|for) ${COUNT}(day|week|month|year)s?`,
    (count, unit) => Number((numberIn(count) * (WEEKS_IN[unit] ?? 1)).toFixed(2)),
  );
  said.andBack = means(true, "back|return|round[- ]trip") ?? means(false, "one[- ]way");
  said.year =
    number(String.raw`\b(?:built )?(?:in|by|year) (\d{4})\b`) ??
    number(String.raw`(?<![\d.,£$-])\b(19\d\d)\b(?! [a-z]+s\b)`);
  said.from = port(String.raw`\b(?:from|between) ${anyPlace}`) ?? port(`${anyPlace}(?= to |[-–])`);
  said.to = port(String.raw`\bto ${anyPlace}`) ?? port(`(?:[-–]|(?<!to ))${anyPlace}`);
  said.role = entriesOf(ROLE_WORDS).find(([, words]) => means(true, words))?.[0];
  said.size = means(0.5, "small|little|tiny") ?? means(2, "large|big|huge");
  said.passengers ??= number(String.raw`\bfor ${NUMBER}(?= ?(?:$|\n|[,.;](?!\d))| (?:and|with) )`);

  const unread = rest.split(/\n|[,.;:!?](?!\d)/).flatMap((run) => {
    const words = run.split(" ").filter(Boolean);
    const isMeant = (word: string) => !FILLERS.test(word);
    return words.some(isMeant) ? words.slice(words.findIndex(isMeant), words.findLastIndex(isMeant) + 1).join(" ") : [];
  });
  return { ...said, unread };
}
