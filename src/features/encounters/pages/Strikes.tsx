/** Where this log's meteors have struck a ship. */
import { useMemo } from "react";
import { attempt } from "../../../lib/attempt";
import { Problem } from "../../../ui/Message";
import { closeUp } from "../../deckplan/drawing/narrow";
import "../../deckplan/pages/plan.css";
import { hitsOn, placeOf } from "../../deckplan/rules/hits";
import type { Design } from "../../ship/rules/design";
import type { MeteorStrike } from "../rules/strikes";

export default function Strikes({ design, strikes }: { design: Design; strikes: MeteorStrike[] }) {
  const { value: hits, error } = useMemo(() => attempt(() => hitsOn(design, strikes)), [design, strikes]);
  const latest = useMemo(() => hits && closeUp(design, hits), [design, hits]);
  if (error) return <Problem error={error} />;
  return (
    <>
      <div dangerouslySetInnerHTML={{ __html: latest!.text }} />
      <ol aria-label="Meteor hits">
        {hits.map((hit, at) => (
          <li key={at}>
            {placeOf(design, hit)}: {strikes[at]!.isHoled ? "holed" : "not holed"}.
          </li>
        ))}
      </ol>
      <small>The book leaves the place to the referee, so it is only a suggestion.</small>
    </>
  );
}
