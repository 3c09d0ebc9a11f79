import { useDeferredValue, useMemo } from "react";
import { useWhileShown } from "../../../ui/navigation";
import { plateOf, platesOf } from "../drawing/plate";
import type { Design } from "../rules/design";

/** A drawing is deferred so that the results show first. Its markup escapes all of the user's text. */
export function Drawing({ design, isCut = false }: { design: Design; isCut?: boolean }) {
  const drawn = useDeferredValue(useWhileShown(design));
  const plate = useMemo(() => plateOf(drawn, { width: "narrow", isCut }), [drawn, isCut]);
  return <div className="drawing" dangerouslySetInnerHTML={{ __html: plate.text }} />;
}

export function Drawings({ designs }: { designs: Design[] }) {
  const plate = useMemo(() => platesOf(designs, "narrow"), [designs]);
  return <div className="drawing" dangerouslySetInnerHTML={{ __html: plate.text }} />;
}
