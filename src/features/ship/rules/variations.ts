/** A ship given as keys and values, and its results as one or two of the values vary. */
import { InputError, readField, tidy, type Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { OUT_OF_ORDER, outOfOrder, type HouseRules } from "../../../lib/rules/constants";
import { withWorking, type Step } from "../../../lib/rules/working";
import { formatNumber } from "../../../lib/text/words";
import { CONSTANTS, constantSetter, rulesOf, SHIP_CONSTANTS, type Rules } from "../../catalogue/constants";
import { entriesUnder, type CatalogueEntries } from "../../catalogue/entries";
import { FITTINGS } from "../../catalogue/fittings";
import { inBook } from "../../catalogue/rowChecks";
import { catalogueOf, rowsIn, type Catalogue, type ClubRules } from "../../catalogue/rows";
import { CHOSEN_ROWS, extraFrom, rowNamed } from "./catalogued";
import { componentLines, total } from "./components";
import { EXTRA_FIELDS, MOST_EXTRAS, type Design, type Extra } from "./design";
import { shownEntry } from "./insight";
import { SETTINGS, type Asked } from "./keys";
import { RESULTS, shipNumbers, shipResult } from "./result";
import { designOfRow, extraKey, type Row } from "./row";
import { buildAround, noteWorkings, shipWorkings } from "./ship";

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

/** A ship as keys and values, under some rules. */
export interface Asking {
  settings: Settings;
  variations: Variation[];
  club: ClubRules;
  /** What an extra has where it is blank. */
  usual?: Partial<Extra>;
}

/** Changing a constant makes the rules anew, which is slow for a long catalogue, so it keeps only the rows that are named. */
function rowsNamed({ settings, variations, club: { catalogue } }: Asking): Catalogue | undefined {
  const given = [...settings.values(), ...variations.flatMap(([, values]) => values)];
  const names = new Set(given.flatMap((value) => (typeof value === "string" ? tidy(value) : [])));
  return catalogueOf((table) => {
    const rows = rowsIn(catalogue, table);
    for (const { name, like } of rows) if (like && names.has(tidy(name))) names.add(tidy(like));
    return rows.filter(({ name }) => names.has(tidy(name)) || inBook(table, name));
  });
}

/** With each variation at its first value. If any is of a constant, its rules are its own, and may be changed. */
function firstShip(asking: Asking) {
  const { settings, variations, club, usual } = asking;
  const [row, house]: [Row, HouseRules] = [{}, {}];
  const take = (key: string, given: unknown) => {
    const value = readSetting(key, given);
    if (CONSTANTS.has(key)) house[key] = Number(value);
    else row[key] = value;
  };
  const firsts = new Map(variations.map(([key, [first]]) => [key, first]));
  for (const [key, given] of settings) if (!firsts.has(key) && !(key in club.houseRules)) take(key, given);
  for (const [key, given] of firsts) take(key, given);
  if (keysOf(house).length === 0) return { row, design: designOfRow(row, club, usual) };
  const houseRules = { ...club.houseRules, ...house };
  checkBands(houseRules);
  return { row, design: designOfRow(row, { houseRules, catalogue: rowsNamed(asking) }, usual) };
}

const EXTRA_OF = new Map(
  upTo(MOST_EXTRAS).flatMap((index) =>
    keysOf(EXTRA_FIELDS).map((key) => [extraKey(index, key), [index, key]] as const),
  ),
);

type Setter = (value: Option | undefined) => () => void;

/** Ways to change a ship's settings in place, which is several times quicker than copying it. */
function settersOf(row: Row, design: Design, rules: Rules, { variations, usual }: Asking): (key: string) => Setter {
  // The extras that are there, or that will be, as they are typed.
  const typed = new Map<number, Row>();
  for (const [column, [index]] of EXTRA_OF)
    if (row[column] || variations.some(([key]) => key === column)) typed.set(index, {});
  for (const [column, [index, key]] of EXTRA_OF) if (typed.has(index)) typed.get(index)![key] = row[column];
  const slots = [...typed.keys()];
  const extraAt = (index: number) => {
    const cells = Object.entries(typed.get(index)!).filter(([, value]) => value !== undefined);
    return extraFrom(extraKey(index, "name"), { ...usual, ...Object.fromEntries(cells) }, rules);
  };
  design.extras = slots.map(extraAt);

  return (key) => (given) => {
    const [index, part] = EXTRA_OF.get(key) ?? [];
    if (index !== undefined && part)
      return () => {
        const [cells, slot] = [typed.get(index)!, slots.indexOf(index)];
        // One number in place of another changes nothing else about it.
        const isSimple = typeof given === "number" && cells[part] !== undefined && cells.count !== undefined;
        cells[part] = given;
        if (isSimple) (design.extras[slot] as Row)[part] = given;
        else design.extras[slot] = extraAt(index);
      };
    const table = CHOSEN_ROWS[key as keyof typeof CHOSEN_ROWS];
    const value = table ? rowNamed(key, table, String(given), rules) : given;
    return () => void ((design as unknown as Row)[key] = value);
  };
}

const allRows = ({ hulls, makes, items }: CatalogueEntries) =>
  [...Object.values(hulls), ...Object.values(makes), ...items.values()] as Row[];

/** Sets a constant in its row, and in each row that takes a blank from that one. */
function cellSetter({ houseRules, catalogue }: Design, rules: Rules, name: string): (value: number) => void {
  const marked = allRows(entriesUnder({ houseRules: { ...houseRules, [name]: NaN }, catalogue }, CONSTANTS));
  const cells = allRows(rules).flatMap((row, at) =>
    keysOf(row).flatMap((key) => (Number.isNaN(marked[at]![key]) ? { row, key } : [])),
  );
  return (value) => cells.forEach(({ row, key }) => (row[key] = value));
}

function constantIn(design: Design, rules: Rules, key: string): Setter {
  const set = CONSTANTS.get(key)!.cell ? cellSetter(design, rules, key) : constantSetter(rules, key);
  return (value) => () => set((design.houseRules[key] = Number(value)));
}

const loadOf = (design: Design, rules: Rules) => total(componentLines(design, rules));

/** Adding up the components takes most of a ship's time, so it is done again only for these. */
const changesLoad = (key: string) =>
  key in FITTINGS || EXTRA_OF.has(key) || CONSTANTS.get(key)?.cell?.list === "Parts" || key.endsWith("Serves");

/** As the Ship sheet shows it. */
function answer(asked: Asked, design: Design, rules: Rules, load = loadOf(design, rules)): number | string {
  if (asked === "warnings") return shipResult(design, rules).warnings.join(" ") || "None.";
  const built: Partial<Record<Asked, number | null>> = buildAround(load, design, rules);
  return (asked in built ? built : shipNumbers(design, rules))[asked] ?? "n/a";
}

/** A row for each value of the first key that has several, and a column for each of the second's. */
export function answersFor(asked: Asked, asking: Asking): (number | string)[][] {
  const ranging = asking.variations.filter(([, values]) => values.length > 1);
  if (ranging.length > 2) throw new InputError(`Only two keys may take a range of values, but ${ranging.length} do.`);
  if (ranging.reduce((cells, [, values]) => cells * values.length, 1) > MOST_ANSWERS)
    throw new InputError(`That is too many ships for one call: the limit is ${formatNumber(MOST_ANSWERS)}.`);

  const { row, design } = firstShip(asking);
  const rules = rulesOf(design);
  if (ranging.length === 0) return [[answer(asked, design, rules)]];
  const movesBands = ranging.some(([key]) => /^Band\dTons$/.test(key));
  const inputIn = settersOf(row, design, rules, asking);
  const [down = [], across = [() => {}]] = ranging.map(([key, values]) =>
    values
      .map((given) => readSetting(key, given))
      .map(CONSTANTS.has(key) ? constantIn(design, rules, key) : inputIn(key)),
  );
  const isLoadSteady = !changesLoad(ranging[1]?.[0] ?? "");
  return down.map((setRow) => {
    setRow();
    const load = isLoadSteady ? loadOf(design, rules) : undefined;
    return across.map((setColumn) => {
      setColumn();
      if (movesBands) checkBands(design.houseRules);
      return answer(asked, design, rules, load);
    });
  });
}

/** How the first of those answers is reached. */
export function workingFor(asked: Asked, asking: Asking): Step[] {
  const { variations } = asking;
  const { row, design } = firstShip(asking);
  const rules = rulesOf(design);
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
    ...[...SHIP_CONSTANTS.values()].flatMap(({ name, value }) =>
      isVaried(name) || (design.houseRules[name] ?? value) === value ? [] : given(name, "House rule"),
    ),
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
