/**
 * What a sentence such as "a small yacht for six, to Venus and back, under £200,000" says about a ship. It is cut into
 * phrases. One word that is not understood may change what its phrase means, so the whole phrase is then skipped.
 */
import { entriesOf } from "../../../../lib/records";
import { PLACE } from "../../../travel/rules/places";
import { expressionsFor, type Expression, type Facts } from "./vocabulary";

export interface ParsedSentence extends Facts {
  /** Each phrase that was skipped, as typed. */
  unread: string[];
}

/** Words that say nothing. */
const FILLERS =
  /^(an?|the|i|we|me|us|it|is|it's|we're|i'm|just|cheap|hi|please|want|wants|need|needs|would|could|you|can|must|design|build|make|give|something|(space)?ship|vessel|run|route|service|trip|journey|voyage|carry|carries|hauls?|take|takes|move|get|fly|flying|go|going|has|have|room)$/i;
/** Words that begin a phrase. The first group do so even after words that were skipped. */
const JOINERS = /^(?:(and|with|w\/|plus|carrying|mounting|&|\+)|that|which|for|to|from|hauling|taking)$/i;
/** After a skipped phrase with one of these, or with a number at its end, the rest of the clause is skipped too. */
const QUALIFIERS =
  /\b(no|not|never|without|except|but|or|either|than|between|via|instead|like|if|unless|then)\b|n['’]t\b|\d$/i;
/** A phrase that takes back the one before it. */
const CORRECTIONS = /^(but )?(or|no,? wait|actually|sorry|i mean|make (it|that))\b/i;

interface Piece extends Pick<Expression, "begins"> {
  start: number;
  end: number;
  /** Missing if it is not understood. */
  facts?: Facts;
  isStop?: boolean;
}

function pieceAt(text: string, start: number, expressions: Expression[]): Piece {
  for (const { pattern, read, begins } of expressions) {
    pattern.lastIndex = start;
    const found = pattern.exec(text);
    const facts = found && read(...found.slice(1).map((group = "") => group));
    if (facts && !Object.values(facts).some((fact) => typeof fact === "number" && !Number.isFinite(fact)))
      return { start, end: pattern.lastIndex, facts, begins };
  }
  const [word = "", stop] = /^(?:([,.;:!?()–—]|-(?= ))|(?:[^ ,.;:!?()]|[.,](?=\d))+)/.exec(text.slice(start)) ?? [];
  const end = start + word.length;
  const joiner = JOINERS.exec(word);
  if (joiner) return { start, end, facts: {}, begins: joiner[1] ? "resumes" : "begins" };
  return { start, end, isStop: !!stop, facts: FILLERS.test(word) ? {} : undefined };
}

const isSkipped = (phrase: Piece[]) => phrase.some(({ facts }) => !facts);
const wordsOf = (text: string, phrase: Piece[]) => text.slice(phrase[0]?.start, phrase.at(-1)?.end);
const saysSomething = (piece?: Piece) => Object.keys(piece?.facts ?? {}).length > 0;

function phrasesIn(text: string, expressions: Expression[]): Piece[][] {
  const phrases: Piece[][] = [[]];
  for (let start = 0; start < text.length;) {
    const [piece, phrase] = [pieceAt(text, start, expressions), phrases.at(-1)!];
    // In "80 tons of cargo 4 passengers", the second number begins a phrase.
    const isListed = saysSomething(piece) && saysSomething(phrase.at(-1)) && /[\d£]/.test(text[start]!);
    const begins = isSkipped(phrase)
      ? piece.begins === "resumes" && !QUALIFIERS.test(wordsOf(text, phrase))
      : piece.begins || isListed;
    // What follows a colon belongs to the label before it.
    if (piece.isStop && !(text[start] === ":" && isSkipped(phrase))) phrases.push([]);
    else if (begins) phrases.push([piece]);
    else phrase.push(piece);
    start = piece.end + Number(text[piece.end] === " ");
  }
  return phrases.filter(({ length }) => length > 0);
}

export function readSentence(typed: string, places = PLACE): ParsedSentence {
  const text = typed.replace(/\s+/g, " ").trim();
  const phrases = phrasesIn(text, expressionsFor(places));
  const parsed: ParsedSentence = { unread: [] };
  for (const [index, phrase] of phrases.entries()) {
    const facts = phrase.flatMap((piece) => entriesOf(piece.facts ?? {}));
    const merged: Facts = { ...Object.fromEntries(facts), ...parsed };
    const contradicts = facts.some(([key, value]) => merged[key] !== value);
    const isTakenBack = CORRECTIONS.test(wordsOf(text, phrases[index + 1] ?? [{ start: 0, end: 0 }]));
    if (isSkipped(phrase) || contradicts || isTakenBack) parsed.unread.push(wordsOf(text, phrase));
    else Object.assign(parsed, merged);
  }
  return parsed;
}
