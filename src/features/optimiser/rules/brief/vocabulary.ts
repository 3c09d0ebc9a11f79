/** The expressions that a brief can use, and what each says. */
import { entriesOf } from "../../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../../lib/text/units";
import { CLASSES } from "../../../catalogue/fittings";
import type { Place, PLACE } from "../../../travel/rules/places";
import { anyOf, COUNT, NUMBER, numberIn } from "./numberWords";
import type { Class, Gun, Role } from "./roles";

export interface Facts extends Partial<Record<Class | Gun, number>> {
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
}

export interface Expression {
  pattern: RegExp;
  read(...groups: string[]): Facts;
  /** It begins a phrase of its own. One that "resumes" does so even after words that were skipped. */
  begins?: "begins" | "resumes";
}

const ROLE_WORDS: Record<Role, string> = {
  yacht: "(?:pleasure |private |steam )?yacht|pleasure craft",
  liner: "(?:passenger )?liner|passenger (?:ship|vessel)|(?:mail )?packet|mail (?:ship|boat)|ferry",
  freighter: "(?:tramp )?freighter|(?:cargo|merchant) (?:ship|vessel|hauler)|merchantman|trader|tramp",
  miner: "(?:asteroid )?miner|mining (?:ship|vessel|boat)|prospector",
  warship: "warship|battleship|dreadnought|cruiser|frigate|gunboat|man[- ]of[- ]war|naval (?:ship|vessel)",
  explorer: "explorer|(?:exploratory|exploration|exploring|survey|scout) (?:ship|vessel)",
};
const GUN_WORDS: Record<Gun, string> = {
  eightInchGuns: `(?:8|eight)(?:[- ]?inch|[- ]?in\\b|["”])(?: naval)?(?: guns?)?|naval guns?`,
  maximGuns: "maxims?(?: guns?)?|machine[- ]guns?",
  gatlingGuns: "(?:powered |electric )?gatlings?(?: guns?)?",
  pneumaticCannon: "(?:pneumatic )?cannons?",
};
const ORDINALS = ["first|1st", "second|2nd", "third|3rd", "fourth|4th"];
const PEOPLE = "(?:passengers?|people|persons?|guests?|pax)";
const TONS = "[- ]?(?:ton(?:ne)?s?|t)";
const DENSE_GOODS =
  /^(ores?|metals?|minerals?|iron|steel|lead|copper|nickel|tin|gold|silver|rocks?|stone|marble|granite)\b/i;
/** Tons of these are the ship's own. */
const NOT_GOODS = "armou?r|plat|fuel|hull|mass|weight|displacement|engine|ballast|bomb|gun|ammunition|shell";
const WEEKS_IN: Record<string, number> = { day: 1 / DAYS_IN_A_WEEK, week: 1, fortnight: 2, month: 52 / 12, year: 52 };
const SPAN = `${COUNT}(day|week|fortnight|month|year)s?`;
const AT_MOST = "(?:under|below|within|up to|at most|max(?:imum)?:?|(?:no|not) more than|less than)";
const OR_LESS = "(?: or less| max(?:imum)?| at most| budget| to spend)";

const weeksIn = (count: string, unit: string) =>
  Number((numberIn(count) * (WEEKS_IN[unit.toLowerCase()] ?? 1)).toFixed(2));

/** Each is tried in turn where a word begins, so a longer one comes before any that it starts with. */
export function expressionsFor(places: typeof PLACE): Expression[] {
  const spellings = places.options.flatMap((each) =>
    each.spellings.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")),
  );
  const place = `(${anyOf(spellings)})`;
  const at = (word: string) => places.read(word);
  const means = (
    pattern: string,
    read: Expression["read"] | Facts,
    begins?: Expression["begins"],
    flags = "i",
  ): Expression => ({
    pattern: new RegExp(`(?:${pattern})(?![\\p{L}\\p{N}'’-]|[.,]\\d)`, `${flags}uy`),
    read: typeof read === "function" ? read : () => read,
    begins,
  });
  const counts = (key: keyof Facts, pattern: string, begins?: Expression["begins"]) =>
    means(pattern, (...groups) => ({ [key]: numberIn(groups.find(Boolean) ?? "") }), begins);
  const going = (to: string, count: string, unit: string): Facts => ({
    to: at(to),
    ...(unit && { stayWeeks: weeksIn(count, unit) }),
  });
  const cargo = (tons: string, goods = ""): Facts => ({
    cargoTons: numberIn(tons),
    ...(DENSE_GOODS.test(goods) && { dense: true }),
  });
  const title = String.raw`["“]([^"”]+)["”]|(?:[Tt]he )?(\p{Lu}[^ ,.;]*(?: (?:of (?:the )?)?\p{Lu}[^ ,.;]*)*|[^ ,.;]+(?=$|[,.;]))`;

  return [
    means("(?:i|we)(?:['’]d| would) like|as cheap(?:ly)? as (?:possible|you can)", {}),
    means(
      `(?:[Cc]alled|[Nn]amed|[Cc]all (?:her|it)) (?:${title})`,
      (quoted, bare) => ({ name: quoted || bare }),
      "resumes",
      "",
    ),

    counts(
      "budget",
      `(?:(?:costing |for )?${AT_MOST}|budget(?: of| is|:)?|for|costing) (?:£ ?${NUMBER}|${NUMBER} pounds)${OR_LESS}?`,
      "begins",
    ),
    counts("budget", `budget(?: of| is|:)? ${NUMBER}`, "begins"),
    counts("budget", `£ ?${NUMBER}${OR_LESS}?|${NUMBER} pounds${OR_LESS}`),

    ...entriesOf(GUN_WORDS).map(([gun, words]) => counts(gun, `${COUNT}(?:${words})`)),
    counts("guns", `${COUNT}(?:guns?|weapons?)|guns: ${NUMBER}`),
    means("unarmed|not armed|no armament", { guns: 0 }),
    means("armed|guns|weapons", { isArmed: true }),

    ...CLASSES.map((key, index) =>
      counts(key, `${COUNT}(?:${PEOPLE} )?(?:in )?(?:${ORDINALS[index]})[- ]class(?: ${PEOPLE}| berths?| cabins?)?`),
    ),
    counts("passengers", `${COUNT}${PEOPLE}|passengers: ${NUMBER}`),

    means("(?:no|without(?: any)?) (?:cargo|freight)", { cargoTons: 0 }),
    means(`${NUMBER}${TONS} (?:of )?(?:cargo|freight)(?! (?:ship|vessel|hauler))`, (tons) => cargo(tons)),
    means(`${NUMBER}${TONS} of (?!${NOT_GOODS})((?:iron |copper )?\\p{L}+)`, cargo),
    means(`(?:cargo|freight)(?: of|:)? ${NUMBER}${TONS}`, (tons) => cargo(tons)),
    // Bare tons may be the ship's own mass, unless they are carried or sent somewhere.
    means(`(?<=\\b(?:and|plus|carry|carries|carrying|hauls?|hauling|take|move) )${NUMBER} ton(?:ne)?s`, (tons) =>
      cargo(tons),
    ),
    means(`(?<!\\bof )${NUMBER} ton(?:ne)?s(?= (?:to|from) ${place})`, (tons) => cargo(tons)),

    means(
      `(?:staying|stay|stays|spend|spending)(?: there)?(?: for| of)? ${SPAN}(?: there)?|(?:an? )?${SPAN} (?:stay|stopover)(?: there)?`,
      (...groups) => ({ stayWeeks: weeksIn(groups[0] || groups[2]!, groups[1] || groups[3]!) }),
      "begins",
    ),
    means(
      "one[- ]way|(?:no|without(?: a)?) return(?: trip| journey| voyage)?|not (?:coming back|returning)",
      { andBack: false },
      "begins",
    ),
    means(
      "(?:there )?and (?:then )?(?:(?:come |fly )?back|return|home)(?: again)?(?: to earth)?",
      { andBack: true },
      "resumes",
    ),
    means("round[- ]trips?|return(?: trip| journey| voyage|(?=$|[,.;]))", { andBack: true }, "begins"),

    means(`between ${place} and ${place}`, (from, to) => ({ from: at(from), to: at(to) }), "resumes"),
    means(`(?:(?:on|for) the )?${place}(?: to | ?(?:->|→|[-–]) ?)${place}`, (from, to) => ({
      from: at(from),
      to: at(to),
    })),
    means(`(?:from|leaving) ${place}`, (from) => ({ from: at(from) }), "resumes"),
    means(`(?:out )?to (?:visit |explore |reach )?${place}(?: for ${SPAN})?`, going, "resumes"),
    means(`(?:(?:bound|heading) for|for(?: the)?|destination:?) ${place}(?: for ${SPAN})?`, going, "begins"),
    means(place, (to) => ({ to: at(to) })),

    counts("year", String.raw`(?:built )?(?:in|by|year:?) (\d{4})|built (\d{4})`, "begins"),
    counts("year", String.raw`(18[5-9]\d|19\d\d)`),
    ...entriesOf(ROLE_WORDS).map(([role, words]) => means(words, { role })),
    means("small|little|tiny", { size: 0.5 }),
    means("large|big|huge", { size: 2 }),
    counts("passengers", `for ${NUMBER}(?=$|[,.;!]| (?:and|with|to|from|under|in) (?!\\d{1,3}\\b))`, "begins"),
  ];
}
