import { useDeferredValue, useMemo } from "react";
import { useWhileShown } from "../../../ui/navigation";
import { sideViewOf, type Options } from "../drawing/sideView";
import type { Design } from "../rules/design";

/** A drawing is deferred so that the results show first. Its markup escapes all of the user's text. */
export function Drawing({ design, section }: { design: Design } & Pick<Options, "section">) {
  const drawn = useDeferredValue(useWhileShown(design));
  const plate = useMemo(() => sideViewOf(drawn, { width: "narrow", section }), [drawn, section]);
  return <div className="drawing" dangerouslySetInnerHTML={{ __html: plate.text }} />;
}
