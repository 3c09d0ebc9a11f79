import { useState } from "react";
import { attempt } from "../../../lib/attempt";
import { keysOf } from "../../../lib/records";
import { Choice } from "../../../ui/Form";
import { Problem } from "../../../ui/Message";
import { Copyable } from "../../../ui/Text";
import { POSTS } from "../../handouts/rules/post";
import type { Design } from "../../ship/rules/design";
import { handedOut } from "../../ship/rules/publicDesign";
import { designRecord, shipName } from "../../ship/rules/record";
import { ALL_CONSTANTS } from "../../template/allGames";

const STYLES = {
  "Plain text": (design: Design) => designRecord(handedOut(design), ALL_CONSTANTS),
  Markdown: POSTS.markdown,
  BBCode: POSTS.bbcode,
  "As the book lists ships": POSTS.book,
};

export function Post({ design }: { design: Design }) {
  const [style, setStyle] = useState<keyof typeof STYLES>("Plain text");
  const { value: text, error } = attempt(() => STYLES[style](design));
  if (error) return <Problem error={error} />;
  return (
    <>
      <Choice label="Style" value={style} options={keysOf(STYLES)} onChange={setStyle} />
      <Copyable label={`The record of ${shipName(design)}`} text={text} />
    </>
  );
}
