/** Nearly every cell of a file is written in one way, which a pattern reads ten times as fast as the parser. */
import { unescaped } from "./strings";
import { parseXml } from "./xml";

/** Its address, style, type, formula and value. */
const PLAIN_CELL =
  /<c r="([A-Z]{1,3}\d{1,7})"(?: s="(\d+)")?(?: t="(\w+)")?(?:\/>|>(?:<f(?: a?ca="\w+")?>([^<]*)<\/f>)?(?:<v>([^<]*)<\/v>)?<\/c>)/y;

const NEEDS_PARSER = /[&\p{Cc}\uFFFE\uFFFF]|\]\]>/u;
const MOST_KEPT = 10_000;

export type PlainCell = (address: string, style: number, type?: string, text?: string, formula?: string) => void;

/** A `skim` for `parseXml`. It stops at the first cell that is written in any other way. */
export function plainCells(visit: PlainCell): (xml: string, from: number) => number {
  // Every row of a Table repeats its formulas, so one copy serves them all.
  const known = new Map<string, string>();
  function textOf(written: string): string {
    let text = known.get(written);
    if (text !== undefined) return text;
    // A slice would keep in memory all that it was cut from.
    const copy = ` ${written}`.slice(1);
    text = unescaped(NEEDS_PARSER.test(copy) ? parseXml(`<t>${copy}</t>`).text : copy);
    if (known.size >= MOST_KEPT) known.clear();
    known.set(copy, text);
    return text;
  }

  return (xml, at) => {
    for (;;) {
      PLAIN_CELL.lastIndex = at;
      const cell = PLAIN_CELL.exec(xml);
      if (!cell) return at;
      at = PLAIN_CELL.lastIndex;
      const [, address = "", style = 0, type, formula, text] = cell;
      const isText = text && (type === "str" || type === "inlineStr" || text.includes("&"));
      visit(address, +style, type, isText ? textOf(text) : text, formula ? textOf(formula) : undefined);
    }
  };
}
