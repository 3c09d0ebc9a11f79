/** A design in the part of an address after #, which no server sees: its format, the design deflated, and a check. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fill, InputError, NAME, number, tick, type Field } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";
import { mapValues } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { formatNumber } from "../../../lib/text/words";
import { checkFormat, LINK_FORMAT } from "../../../lib/versions";
import { JOURNAL_FIELDS, STOCKS, type PublicCondition } from "../../campaign/rules/condition";
import { ENTRY_FIELDS } from "../../campaign/rules/journal";
import { CONSTANTS } from "../../catalogue/constants";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { designFromJson, designToData } from "../../ship/rules/designFile";
import { handedOut } from "../../ship/rules/publicDesign";

export const SHIP_PAGE = "ship.html";

/** Characters after the #. A published ship takes under 600. */
export const LONGEST_LINK = 8000;

const FIELDS: Record<string, Field | undefined> = DESIGN_FIELDS;

const { pairsLost: PAIRS, ...AMOUNTS } = STOCKS;

/** All that a link says of a ship in the campaign. A number that is left out is 0. */
const STANDING_FIELDS = {
  day: { label: "Day", kind: number({ min: -1e6, max: 1e6 }), blank: 0 },
  place: { label: "Place", kind: NAME, blank: "" },
  ...mapValues({ money: ENTRY_FIELDS.money, ...AMOUNTS, workingPairs: PAIRS }, ({ label, kind }) => ({
    label,
    kind,
    blank: 0,
  })),
  awaitsRefit: tick("Awaits a refit"),
  isAfloat: tick("Is not wrecked"),
} as const;

/** A link's place for a destroyed ship. One at a real place of that name has `isAfloat`. */
const WRECKED = "Wrecked";

/** Under `rounds`, for each weapon that has no number of its own above. */
const ROUNDS_FIELDS = {
  weapon: { label: "Weapon", kind: NAME, blank: "" },
  rounds: { label: "Rounds", kind: JOURNAL_FIELDS.rounds.kind },
} as const;

function standingFrom(held: Record<string, unknown>, { enginePairs }: Design): PublicCondition {
  const named = (key: string) => `In this link, the ship's ${key}`;
  const rounds = [held.rounds ?? []].flat() as (Record<string, unknown> | null)[];
  const { workingPairs, isAfloat, ...standing } = fill(STANDING_FIELDS, (key) => held[key], named);
  return {
    ...standing,
    isWrecked: standing.place === WRECKED && !isAfloat,
    pairsLost: Math.max(0, enginePairs - workingPairs),
    rounds: rounds.map((each) => fill(ROUNDS_FIELDS, (key) => each?.[key], named)),
  };
}

/** Leaves out the referee's notes, the crystals' secret life and other games' house rules. */
export function fragmentFor(design: Design, condition?: PublicCondition): string {
  const houseRules = Object.fromEntries(Object.entries(design.houseRules).filter(([name]) => CONSTANTS.has(name)));
  const data = Object.entries(designToData({ ...handedOut(design), houseRules })).filter(
    ([key, value]) => value !== FIELDS[key]?.blank,
  );
  const held = condition && {
    ...condition,
    workingPairs: design.enginePairs - condition.pairsLost,
    place: condition.isWrecked ? WRECKED : condition.place,
    isAfloat: !condition.isWrecked && condition.place === WRECKED,
  };
  const standing = held && {
    ...mapValues(STANDING_FIELDS, (_, key) => held[key] || undefined),
    rounds: condition.rounds?.length ? condition.rounds : undefined,
  };
  const bytes = deflateSync(strToU8(JSON.stringify({ ...Object.fromEntries(data), standing })), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The check comes last, since a forum would leave a closing - or _ out of the link.
  const fragment = `${LINK_FORMAT}.${packed}.${checksumOf([packed])}`;
  if (fragment.length > LONGEST_LINK)
    throw new InputError(
      `This ship is too large for a link, which holds ${formatNumber(LONGEST_LINK)} characters. Shorten its notes.`,
    );
  return fragment;
}

/** `site` is the address of any page in the site's own folder. */
export const linkTo = (design: Design, site: string, condition?: PublicCondition) =>
  new URL(`${SHIP_PAGE}#${fragmentFor(design, condition)}`, site).href;

export const isLink = (text: string) => /^\s*[<("']?(https?:\/\/|#\d+\.|[^\s{[]*ship(\.html)?(\?\S*)?#)/i.test(text);

export function shipFromLink(
  link: string,
  constants: ConstantMap = CONSTANTS,
): { design: Design; standing?: PublicCondition } {
  if (!link.includes("#"))
    throw new InputError("This link has no ship in it: the part after # is missing. Copy the whole link again.");
  // Mail wraps a long line, and a sentence may put punctuation after a link.
  const fragment = link.slice(link.indexOf("#") + 1, link.indexOf("#") + 2 * LONGEST_LINK).replace(/\s/g, "");
  if (fragment.length > LONGEST_LINK)
    throw new InputError(`This link is too long to be a ship: the limit is ${formatNumber(LONGEST_LINK)} characters.`);
  const [, format, packed = "", check] = /^(\d+)\.(?:([\w-]+)\.(\w+)\W*$)?/.exec(fragment) ?? [];
  if (format) checkFormat("this link", Number(format), LINK_FORMAT);
  const damaged = new InputError("This link is damaged, or has been cut short. Ask for it again.");
  if (check !== checksumOf([packed])) throw damaged;
  let held: { standing?: Record<string, unknown> };
  try {
    held = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true))));
  } catch {
    throw damaged;
  }
  const { standing, ...data } = { ...held };
  const design = designFromJson(JSON.stringify(data), constants);
  return { design, standing: standing ? standingFrom(standing, design) : undefined };
}

export const designFromLink = (link: string, constants?: ConstantMap) => shipFromLink(link, constants).design;

/** A link, or a design file's text. */
export const designFromText = (text: string, constants: ConstantMap = CONSTANTS) =>
  (isLink(text) ? designFromLink : designFromJson)(text, constants);
