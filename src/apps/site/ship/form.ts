/** The ship page's form: an entry for each input, drawn from the fields that check a cell. */
import { CONSTANTS, rulesOf } from "../../../features/catalogue/constants";
import { FITTINGS } from "../../../features/catalogue/fittings";
import { ClubRules } from "../../../features/catalogue/rows";
import { choiceIn, CHOSEN_ROWS, ChosenKey } from "../../../features/ship/rules/catalogued";
import {
  DESIGN_FIELDS,
  EXTRA_FIELDS,
  FIRST_EXTRAS,
  type Design,
  type DesignKey,
} from "../../../features/ship/rules/design";
import { designFromData } from "../../../features/ship/rules/designFile";
import { attempt } from "../../../lib/attempt";
import { entryFor, InputError, type Field, type Option } from "../../../lib/fields/kinds";
import { readTyped } from "../../../lib/fields/numerals";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { HouseRules } from "../../../lib/rules/constants";
import { tag, type Markup } from "../../../lib/text/markup";
import { withUnit } from "../../../lib/text/units";
import { DESIGN_FORMAT } from "../../../lib/versions";

const GROUPS: Record<string, DesignKey[]> = {
  "Hull and engines": [
    "hull",
    "armoured",
    "enginePairs",
    "engineMake",
    "maxAcceleration",
    "enduranceWeeks",
    "spareCrystals",
  ],
  Aboard: keysOf(FITTINGS).filter((key) => key !== "enginePairs"),
  "Name and details": ["name", "type", "owner", "flag", "base", "year", "notes"],
};

/** An entry's name is its path in a design file. */
function fieldAt(path: string): Field | undefined {
  const [first = "", second = "", third = ""] = path.split(".");
  const fields: Record<string, Field> = first === "extras" ? EXTRA_FIELDS : DESIGN_FIELDS;
  return first === "houseRules" ? CONSTANTS.get(second) : fields[third || first];
}

function entry(name: string, given: Option | undefined, field = fieldAt(name)!): Markup {
  const { kind, label, unit } = field;
  const value = String(entryFor(field, given) ?? "");
  const control =
    kind.type === "choice"
      ? tag(
          "select",
          { name },
          kind.options.map(({ word }) => tag("option", { selected: word === value ? "" : undefined }, word)),
        )
      : name === "notes" || value.includes("\n")
        ? tag("textarea", { name, rows: 4 }, `\n${value}`)
        : tag("input", {
            name,
            value,
            autocomplete: "off",
            inputmode: kind.type === "number" && (kind.min ?? -1) >= 0 ? "decimal" : undefined,
          });
  return tag(
    "label",
    { class: kind.type === "text" ? "words" : undefined },
    unit ? withUnit({ label, unit }) : label,
    control,
    tag("small"),
  );
}

const group = (title: string, entries: Markup[], isOpen = true) =>
  tag("details", { open: isOpen ? "" : undefined }, tag("summary", {}, title), tag("div", {}, entries));

export function formFor(design: Design): Markup {
  const { extras, houseRules } = design;
  const fieldOf = (key: DesignKey): Field =>
    key in CHOSEN_ROWS
      ? { ...DESIGN_FIELDS[key], kind: choiceIn(CHOSEN_ROWS[key as ChosenKey], rulesOf(design)) }
      : DESIGN_FIELDS[key];
  const extraAt = (index: number) =>
    tag(
      "fieldset",
      {},
      tag("legend", {}, `Extra ${index + 1}`),
      keysOf(EXTRA_FIELDS).map((key) => entry(`extras.${index}.${key}`, extras[index]?.[key])),
    );
  const rules = Object.entries(houseRules).map(([name, value]) => entry(`houseRules.${name}`, value));
  return tag(
    "div",
    {},
    Object.entries(GROUPS).map(([title, keys]) =>
      group(
        title,
        keys.map((key) => entry(key, design[key], fieldOf(key))),
      ),
    ),
    group("Extras", upTo(Math.max(FIRST_EXTRAS, extras.length + 1)).map(extraAt), false),
    rules.length > 0 && group("House rules", rules, false),
  );
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Says under each entry what is wrong with it, and throws if anything is. The rows that a link brought stay. */
export function designIn(form: HTMLFormElement, { catalogue, club }: ClubRules): Design {
  const choices: Record<string, Option> = {};
  const extras: Record<string, Option>[] = [];
  const houseRules: HouseRules = {};
  const faults = [...form.querySelectorAll<Control>("[name]")].flatMap((control) => {
    const field = fieldAt(control.name)!;
    const { value, error } = attempt(() => readTyped(field.label, field, control.value));
    control.ariaInvalid = String(!!error);
    control.nextElementSibling?.replaceChildren(error?.message ?? "");
    const [first = "", second = "", third = ""] = control.name.split(".");
    if (value === undefined) return error ?? [];
    if (first === "extras") (extras[Number(second)] ??= {})[third] = value;
    else if (first === "houseRules") houseRules[second] = Number(value);
    else choices[first] = value;
    return [];
  });
  if (faults[0]) throw new InputError(faults[0].message);
  return designFromData({
    format: DESIGN_FORMAT,
    catalogue,
    club,
    ...choices,
    extras: extras.filter((extra) => Object.values(extra).some(Boolean)),
    houseRules,
  });
}
