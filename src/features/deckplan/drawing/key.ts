/** The key: the symbols and codes that a plan uses, and what has no room on it. */
import { greatestOf } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import { counted, formatNumber, someOf } from "../../../lib/text/words";
import { box, Pen, shortened, widthOf } from "../../ship/drawing/pen";
import { roomOf, type Room } from "../../ship/drawing/rooms";
import type { Plan, PlanRoom } from "../rules/plan";
import { markHit } from "./deck";
import { codesOf } from "./labels";
import { peaksOf, SOLID, tint } from "./shell";
import * as symbols from "./symbols";
import { BULKHEAD, PARTITION, THIN } from "./symbols";

/** A code, or a symbol that is drawn about (0, 0), and its meaning. */
export type Entry = [sign: string | ((pen: Pen) => void), meaning: string];

export interface Key {
  entries: Entry[];
  /** A sentence to go under them, or "". */
  note: string;
}

/** The most lines in all, and for one entry or the note. More would leave no room on a page for the decks. */
const [MOST_LINES, LONGEST_ENTRY, LONGEST_NOTE] = [54, 4, 10];

const outlined = (path: string) => (pen: Pen) => pen.line(path, THIN);

const ladder = (way: number) => (pen: Pen) => {
  pen.line(symbols.ladder(0, 0), THIN * 1.5);
  pen.blot(symbols.arrow(0, 0, way));
};

function symbolsIn({ rooms, decks }: Plan, hasHits: boolean): Entry[] {
  const has = (kind: Room) => rooms.some(({ room }) => room === kind);
  const cabins = rooms.filter(({ use }) => use === "cabin");
  const door = (pen: Pen) => (pen.line("M-14 0h7m14 0h7", PARTITION), pen.line(symbols.door(0, 0, true), THIN * 1.2));
  const hatch = (pen: Pen) => (pen.line("M-14 0h28", BULKHEAD), pen.blot(symbols.outerDoor(0, 0)));
  const all: [isUsed: boolean, ...Entry][] = [
    [hasHits, (pen) => markHit(pen, 0, 0, "", 10), "Meteor hit"],
    [true, door, "Door"],
    [true, hatch, "Outer door or hatch"],
    [true, (pen) => pen.line("M-14 0h28", BULKHEAD), "Pressure bulkhead"],
    [decks.length > 1, ladder(1), "Ladder up"],
    [decks.length > 1, ladder(-1), "Ladder down"],
    [rooms.some(({ use }) => use === "corridor"), (pen) => tint(pen, box(-14, -8, 28, 16)), "Corridor"],
    [decks.flatMap(peaksOf).includes(true), (pen) => tint(pen, box(-14, -8, 28, 16), SOLID), "Framing"],
    [has("guns"), (pen) => pen.blot(symbols.gun(-7, 0, [18, 0])), "Gun position"],
    [true, outlined(symbols.engine(0, 0)), "Developing engine"],
    [true, outlined(symbols.helm(0, 0)), "Helm"],
    [has("hold"), outlined(symbols.crate(0, 0)), "Cargo"],
    [has("supplies"), outlined(symbols.cask(0, 0)), "Stores"],
    [cabins.some(({ count }) => count > 1), outlined(symbols.bed(0, 0, [-1, 0], true)), "Bunks"],
  ];
  return all.flatMap(([isUsed, ...entry]) => (isUsed ? [entry] : []));
}

export function keyFor(plan: Plan, coded: PlanRoom[], hasHits: boolean): Key {
  const codes = codesOf(plan);
  const meaningOf = ({ use, name }: PlanRoom) => (use === "washroom" ? "Washroom" : use === "lounge" ? "Lounge" : name);
  const rooms = [
    ...grouped(
      plan.rooms.filter((room) => coded.includes(room)),
      meaningOf,
    ),
  ]
    .map(([meaning, all]): [string, string] => {
      const [first, last] = [codes.get(all[0]!)!, codes.get(all.at(-1)!)!];
      return first === last ? [first, meaning] : [`${first}–${last}`, all[0]!.isSpecial ? meaning : `${meaning}s`];
    })
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const guns = plan.lines.filter((line) => roomOf(line) === "guns");
  const roomless = plan.lines.filter(({ part, volume }) => !part && volume === 0).map(({ label }) => label);
  return {
    entries: [
      ...symbolsIn(plan, hasHits),
      ...rooms,
      ...guns.map(({ label, count }): Entry => [`${formatNumber(count)} ×`, label]),
    ],
    note: roomless.length > 0 ? `Also aboard, but taking no space: ${someOf(roomless, 8)}.` : "",
  };
}

/** Breaks words into lines. Only what is beyond the `most` lines, or a word wider than a line, is cut short. */
function wrapped(words: string, size: number, width: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of words.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === most || (lines.length > 0 && widthOf(longer, size) <= width)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => shortened(line, size, width));
}

/** As many entries as there is room for, each as its lines. Only the first line has the sign. */
function linesOf(entries: Entry[], size: number, width: number): Entry[][] {
  let total = 0;
  const kept = entries
    .map(([sign, meaning]) =>
      wrapped(meaning, size, width, LONGEST_ENTRY).map((line, at): Entry => [at ? "" : sign, line]),
    )
    .filter(({ length }) => (total += length) < MOST_LINES);
  const others = entries.length - kept.length;
  return others > 0 ? [...kept, [["…", `and ${counted(others, "other")}`]]] : kept;
}

/** In as many columns as fit in `width`. */
export function drawKey({ entries, note }: Key, width: number, size: number): { pen: Pen; height: number } {
  const pen = new Pen(1, "key");
  const count = Math.max(1, Math.floor(width / (size * 17)));
  const [pitch, indent] = [size * 1.55, size * 4.7];
  const all = linesOf(entries, size, width / count - indent - 2);
  const columns: Entry[][] = [[]];
  for (const lines of all) {
    if (columns.at(-1)!.length >= all.flat().length / count) columns.push([]);
    columns.at(-1)!.push(...lines);
  }
  pen.words("KEY", 0, size, size, { spread: 1.3 });
  pen.line(`M0 ${(size * 1.4).toFixed(1)}h${width}`, THIN);
  for (const [column, lines] of columns.entries())
    lines.forEach(([sign, meaning], row) => {
      const [x, y] = [(column * width) / count, (row + 1.6) * pitch];
      const middle = x + indent / 2 - size * 0.2;
      if (typeof sign !== "string") {
        const own = new Pen();
        sign(own);
        pen.place(own, [middle, y], size / 13.5);
      } else if (sign)
        pen.centred(sign, middle, y + size * 0.35, Math.min(size, (indent - size * 0.6) / widthOf(sign, 1)));
      pen.words(meaning, x + indent, y + size * 0.35, size);
    });
  const rows = greatestOf(columns.map(({ length }) => length));
  const below = wrapped(note, size, width, LONGEST_NOTE);
  below.forEach((line, row) => pen.words(line, 0, (rows + row + 1.9) * pitch, size, { italic: true }));
  return { pen, height: (rows + below.length + 1.2) * pitch };
}
