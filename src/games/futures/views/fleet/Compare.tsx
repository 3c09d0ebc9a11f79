import { FigureTable } from "../../../../ui/Figures";
import type { Rules } from "../../rules/figures";
import { comparison } from "../../rules/fleet/compare";
import type { Design } from "../../rules/ship/design";
import { shipName } from "../../rules/ship/record";

export function Compare({ designs, rules }: { designs: Design[]; rules: Rules }) {
  const rows = comparison(designs, rules).map(({ label, differs, ships }) => [
    differs ? <strong>≠ {label}</strong> : label,
    ...ships.map(({ shown, printed }) => (
      <>
        {differs ? <strong>{shown}</strong> : shown}
        {printed && <small>printed {printed}</small>}
      </>
    )),
  ]);
  return (
    <>
      <h2>Side by side</h2>
      <div className="sideways" role="region" aria-label="Side by side" tabIndex={0}>
        <FigureTable head={["≠ marks a difference", ...designs.map(shipName)]} rows={rows} />
      </div>
    </>
  );
}
