import { sum } from "../../../lib/maths/numbers";
import { shortened, widthOf, type Pen } from "./pen";

/** Lays phrases out in centred lines, and gives the last one's baseline. */
export function paragraph(
  pen: Pen,
  phrases: string[],
  top: number,
  { margins: [left, right], size }: { margins: [number, number]; size: number },
): number {
  const gap = size * 1.2;
  const widthOfLine = (line: string[]) => sum(line.map((phrase) => widthOf(phrase, size) + gap)) - gap;
  const lines: string[][] = [];
  for (const phrase of phrases.map((each) => shortened(each, size, right - left))) {
    const last = lines.at(-1);
    if (last && widthOfLine([...last, phrase]) <= right - left) last.push(phrase);
    else lines.push([phrase]);
  }
  lines.forEach((line, row) =>
    line.reduce(
      (x, phrase) => {
        pen.words(phrase, x, top + (row + 1) * size * 1.35, size, { italic: true });
        return x + widthOf(phrase, size) + gap;
      },
      (left + right - widthOfLine(line)) / 2,
    ),
  );
  return top + lines.length * size * 1.35;
}
