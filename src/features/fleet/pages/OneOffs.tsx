import { useAction, type Work } from "../../../ui/Action";
import { TableLink } from "../../../ui/TableLink";
import type { ShipInView } from "../../ship/pages/useShip";
import { Extra, isOneOff } from "../../ship/rules/design";
import { shownExtra } from "../../ship/rules/insight";

const adding =
  ({ name, volume, mass, cost, berths, crew }: Extra & { name: string }): Work =>
  async ({ write }) => {
    const { addToCatalogue } = await import(/* webpackChunkName: "add-to-catalogue" */ "../sheets/addToCatalogue");
    return addToCatalogue(write, { name, volume, mass, cost, berths: berths || undefined, crew: crew || undefined });
  };

/** The ship's one-offs, each with a button that keeps it for other ships. */
export default function OneOffs({ design }: ShipInView) {
  const { button, outcome } = useAction();
  const oneOffs = design.extras.flatMap(({ name, ...extra }) =>
    name?.trim() && isOneOff(extra) ? { name, ...extra } : [],
  );
  return (
    <>
      {oneOffs.map((extra, index) => (
        <div key={index} className="entry">
          {shownExtra(extra)}
          <div className="buttons">
            {button("Add to catalogue", adding(extra), { "aria-label": `Add ${extra.name} to catalogue` })}
          </div>
        </div>
      ))}
      {outcome}
      <p className="aside">
        {oneOffs.length === 0 && "This ship has no one-off: an extra that has a name and its own figures. "}
        To add a hull, an engine make, a gun or any other part, type a row on{" "}
        <TableLink name="PartNames">the Catalogue sheet</TableLink>.
      </p>
    </>
  );
}
