/** A ship given as keys and values, and its results as one or two of the values vary. */
import { InputError, readField, type Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { OUT_OF_ORDER, outOfOrder, type HouseRules } from "../../../lib/rules/constants";
import { withWorking, type Step } from "../../../lib/rules/working";
import { formatNumber } from "../../../lib/text/words";
import { CONSTANTS, constantSetter, rulesWith, SHIP_CONSTANTS, type Rules } from "../../catalogue/constants";
import { componentLines } from "./components";
import { DESIGN_FIELDS, EXTRA_FIELDS, extraOf, MOST_EXTRAS, type Design } from "./design";
import { shownEntry } from "./insight";
import { SETTINGS, type Asked } from "./keys";
import { RESULTS, shipNumbers, shipResult } from "./result";
import { designOfRow, extraKey, type Row } from "./row";
import { noteWorkings, shipWorkings } from "./ship";

/** By key. */
export type Settings = Map<string, unknown>;

/** A key, and the one value or the several that it is to take. */
export type Variation = [key: string, values: unknown[]];

const MOST_ANSWERS = 100_000;

function readSetting(key: string, given: unknown): Option | undefined {
  const field = SETTINGS.get(key)!;
  // Desktop Excel sends a blank as 0, which is not a valid year or hull.
  const isBlank = given === 0 && (field.optional || field.blank !== undefined) && field.kind.read(0) === undefined;
  return readField(key, field, isBlank ? null : given);
}

function checkBands(house: HouseRules): void {
  const band = outOfOrder(SHIP_CONSTANTS, house);
  if (band) throw new InputError(`${band.name} ${OUT_OF_ORDER}.`);
}

/** Each column of a table that is filled down asks for the same rules. */
let last = { house: "{}", rules: rulesWith() };

function rememberedRules(houseRules: HouseRules): Rules {
  const house = JSON.stringify(houseRules);
  if (house !== last.house) last = { house, rules: rulesWith(houseRules) };
  return last.rules;
}

/** With each variation at its first value. */
function firstShip(settings: Settings, variations: Variation[]) {
  const [row, house]: [Row, HouseRules] = [{}, {}];
  const firsts = new Map(variations.map(([key, [first]]) => [key, first]));
  for (const [key, given] of new Map([...settings, ...firsts])) {
    const value = readSetting(key, given);
    if (!CONSTANTS.has(key)) row[key] = value;
    else if (SHIP_CONSTANTS.has(key) && (firsts.has(key) || value !== CONSTANTS.get(key)?.value))
      house[key] = Number(value);
  }
  checkBands(house);
  return { row, design: designOfRow(row, { houseRules: house }) };
}

const EXTRA_OF = new Map(
  upTo(MOST_EXTRAS).flatMap((index) => keysOf(EXTRA_FIELDS).map((key) => [extraKey(index, key), index] as const)),
);

/** A way to change one setting of a ship in place, which is several times quicker than copying it. */
function setterOf(key: string, row: Row, design: Design, rules: Rules): (value: Option | undefined) => void {
  if (key in DESIGN_FIELDS) return (value) => void ((design as unknown as Row)[key] = value);
  const index = EXTRA_OF.get(key);
  if (index !== undefined) {
    const columns = keysOf(EXTRA_FIELDS).map((each) => [each, extraKey(index, each)] as const);
    const extraIn = (at: number) =>
      extraOf(Object.fromEntries(keysOf(EXTRA_FIELDS).map((each) => [each, row[extraKey(at, each)]])));
    design.extras = upTo(MOST_EXTRAS).map(extraIn);
    return (value) => {
      row[key] = value;
      design.extras[index] = extraOf(Object.fromEntries(columns.map(([each, column]) => [each, row[column]])));
    };
  }
  if (!SHIP_CONSTANTS.has(key)) return () => undefined;
  const set = constantSetter(rules, key);
  return (value) => set((design.houseRules[key] = Number(value)));
}

/** As the Ship sheet shows it. */
function answer(asked: Asked, design: Design, rules: Rules): number | string {
  if (asked === "warnings") return shipResult(design, rules).warnings.join(" ") || "None.";
  return shipNumbers(design, rules)[asked] ?? "n/a";
}

/** A row for each value of the first key that has several, and a column for each of the second's. */
export function answersFor(asked: Asked, settings: Settings, variations: Variation[]): (number | string)[][] {
  const ranging = variations.filter(([, values]) => values.length > 1);
  if (ranging.length > 2) throw new InputError(`Only two keys may take a range of values, but ${ranging.length} do.`);
  if (ranging.reduce((cells, [, values]) => cells * values.length, 1) > MOST_ANSWERS)
    throw new InputError(`That is too many ships for one call: the limit is ${formatNumber(MOST_ANSWERS)}.`);

  const { row, design } = firstShip(settings, variations);
  const varied = ranging.flatMap(([key]) => SHIP_CONSTANTS.get(key) ?? []);
  const rules = (varied.length > 0 ? rulesWith : rememberedRules)(design.houseRules);
  const movesBands = varied.some(({ name }) => /^Band\dTons$/.test(name));
  const [down = [() => {}], across = [() => {}]] = ranging.map(([key, values]) => {
    const set = setterOf(key, row, design, rules);
    return values.map((given) => readSetting(key, given)).map((value) => () => set(value));
  });
  return down.map((setRow) => {
    setRow();
    return across.map((setColumn) => {
      setColumn();
      if (movesBands) checkBands(design.houseRules);
      return answer(asked, design, rules);
    });
  });
}

/** How the first of those answers is reached. */
export function workingFor(asked: Asked, settings: Settings, variations: Variation[]): Step[] {
  const { row, design } = firstShip(settings, variations);
  const rules = rulesWith(design.houseRules);
  const isVaried = (key: string) => variations.some(([varied]) => varied === key);
  const given = (key: string, source: string): Step => {
    const field = SETTINGS.get(key)!;
    return { label: field.label, value: shownEntry(field, row[key] ?? design.houseRules[key]), source };
  };
  const { working } = withWorking((note) => noteWorkings(shipWorkings(design, rules), note));
  const { label, unit, source } = asked === "warnings" ? { label: "Warnings", unit: "", source: "" } : RESULTS[asked];
  const value = answer(asked, design, rules);
  const reached = working.findIndex((step) => step.label === label && step.value === value);
  return [
    ...variations.map(([key]) => given(key, "Changed by this call")),
    ...keysOf(design.houseRules).flatMap((key) => (isVaried(key) ? [] : given(key, "House rule"))),
    ...componentLines(design, rules).map((line) => ({
      label: `${formatNumber(line.count)} × ${line.label}`,
      ...(unit === "£" || unit === "$"
        ? { value: line.cost, unit: "£" }
        : asked === "volume"
          ? { value: line.volume, unit }
          : { value: line.mass, unit: "tons" }),
      source: "Aboard",
    })),
    ...(reached < 0 ? [...working, { label, value, unit, source }] : working.slice(0, reached + 1)),
  ];
}
