import { useState } from "react";
import { keysOf } from "../../../lib/records";
import { Choice } from "../../../ui/Form";
import { Copyable } from "../../../ui/Text";
import { POSTS } from "../../handouts/rules/post";
import type { Design } from "../../ship/rules/design";
import { designRecord, shipName } from "../../ship/rules/record";
import { ALL_CONSTANTS } from "../../template/allGames";

const STYLES = {
  "Plain text": (design: Design) => designRecord(design, ALL_CONSTANTS),
  Markdown: POSTS.markdown,
  BBCode: POSTS.bbcode,
  "As the book lists ships": POSTS.book,
};

export function Post({ design }: { design: Design }) {
  const [style, setStyle] = useState<keyof typeof STYLES>("Plain text");
  return (
    <>
      <Choice label="Style" value={style} options={keysOf(STYLES)} onChange={setStyle} />
      <Copyable label={`The record of ${shipName(design)}`} text={STYLES[style](design)} />
    </>
  );
}
