import { useMemo } from "react";
import { platesOf } from "../drawing/plate";
import type { Design } from "../rules/design";

export function Drawings({ designs }: { designs: Design[] }) {
  const plate = useMemo(() => platesOf(designs, "narrow"), [designs]);
  return <div className="drawing" dangerouslySetInnerHTML={{ __html: plate.text }} />;
}
