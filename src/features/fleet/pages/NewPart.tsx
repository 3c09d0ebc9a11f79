import { oneOf } from "../../../lib/fields/kinds";
import { withUnit } from "../../../lib/text/units";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { Fold } from "../../../ui/Section";
import { USUAL_RULES } from "../../catalogue/constants";
import { CATALOGUE_FIELDS } from "../../catalogue/rows";
import { useRules } from "../../ship/pages/useShip";

const { name, volume, mass, cost, year, berths, crew, like } = CATALOGUE_FIELDS.parts;

const needed = ({ label, kind, unit }: typeof volume) => ({ label: withUnit({ label, unit }), kind });

const FIELDS = { name, volume: needed(volume), mass: needed(mass), cost: needed(cost), year, berths, crew };

interface Props {
  name: string;
  year?: number;
  note: string;
}

/** Makes a ship's part from something that has no figures yet, such as an invention. */
export function NewPart({ note, ...initial }: Props) {
  const { value: rules = USUAL_RULES } = useRules();
  const models = [...rules.items.values()].flatMap((item) => (item.like ? [] : item.name));
  const { value, view } = useForm({ ...FIELDS, like: { ...like, kind: oneOf(models) } }, initial, {}, initial);
  const { button, outcome } = useAction();
  const add: Work = async ({ write }) => {
    const { addToCatalogue } = await import(/* webpackChunkName: "add-to-catalogue" */ "../sheets/addToCatalogue");
    return value && addToCatalogue(write, { ...value, note });
  };
  return (
    <Fold title="Make it a ship's part">
      <p className="aside">The invention rules give no size or price. Give those of one item.</p>
      {view}
      <div className="buttons">{button("Add to catalogue", add, { disabled: !value })}</div>
      {outcome}
    </Fold>
  );
}
