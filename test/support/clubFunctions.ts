import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { CALLS } from "../../src/features/template/allGames";
import { designEntries, filledTemplate, template } from "../../src/features/template/template";
import { Calculator } from "../../src/workbook/formula/calculator";
import { literal } from "../../src/workbook/formula/syntax";
import { addressOf, gridOf } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { overlaid } from "./edits";

/** A range as desktop Excel passes it: a blank cell is 0. */
export function passed(book, name, calculator = new Calculator(book, CALLS, undefined, Infinity)) {
  const { sheet, area } = calculator.names.target(name);
  const sent = (value) => (value?.error ? { type: "Error", basicValue: value.error } : (value ?? 0));
  return gridOf(area).map((row) => row.map((address) => sent(calculator.valueAt(sheet, address))));
}

/** Types each row over the one of its name, or else in its Table's next blank row. */
export function withRows(book, tables) {
  const names = new Names(book);
  const cells = Object.entries(tables).flatMap(([table, rows]) => {
    const { sheet, area } = names.target(`${table}[Name]`);
    const typed = gridOf(area).map(([address]) => sheet.cells[address]?.value);
    let blank = typed.indexOf(undefined);
    return rows.flatMap(({ over, ...row }) => {
      const top = area.top + (over ? typed.indexOf(over) : blank++);
      const cellUnder = (heading) => `${sheet.name}!${addressOf(top, names.target(`${table}[${heading}]`).area.left)}`;
      return Object.entries(row).map(([heading, value]) => [cellUnder(heading), value?.formula ? value : { value }]);
    });
  });
  return overlaid(book, Object.fromEntries(cells));
}

export const clubBook = (edition = "add-in") =>
  withRows(filledTemplate(edition, { ...designEntries(ASTRONEF), CrystalPrice: 1200 }, template([])), {
    Makes: [
      { Name: "Vickers", Like: "Rolls Royce", Base: 1800 },
      { Name: "R*", Base: 100, Share: 0.125, Repair: 3 },
    ],
    Hulls: [
      { Name: "Aluminium", Like: "cigar", Structure: 0.06, Price: 1400 },
      { Name: "=Slab", Like: "brick", Body: 20 },
    ],
    Parts: [
      { Name: "Suite", Volume: 40, Mass: 4.5, Cost: 3000, Berths: 2 },
      { Name: "Hotchkiss?", Like: "8-inch gun", Cost: 600 },
      { over: "Lifeboat", Cost: 2000 },
    ],
    Places: [
      { Name: "Vulcan", Orbit: 13 },
      { Name: "Forge", "Moon of": "Vulcan", Orbit: 0.25 },
      { over: "Ceres", Orbit: 250 },
    ],
  });

/** Calls under `clubBook`'s rules, with their answers by hand. */
export const CLUB_CALLS = [
  ["CRYSTALCOST", [21.93], 26_316],
  ["MACHINERYCOST", [1000, 3000, " vickers "], 1800 + 0.25 * 4000],
  ["MACHINERYCOST", [1000, 3000, "R*"], 100 + 0.125 * 4000],
  ["MACHINERYCOST", [1000, 3000, "rolls"], 1200 + 0.25 * 4000],
  ["ENGINEMODIFIER", ["Vickers", "repair"], -2],
  ["NAVDIFFICULTY", ["Vickers"], 6 + 1],
  ["SERVICEDIFFICULTY", ["R*"], 8 + 3],
  ["HULLWEIGHT", [100, 200, "Aluminium"], 6 + 6 * 200 * 0.01],
  ["HULLCOST", [10, "Aluminium"], 14_000],
  ["HULLCOST", [10, "=Slab"], 5000],
  ["AIRSPEED", [100, 1, "Aluminium"], 2.5 * 50 * 1.1],
  ["AIRDIFFICULTY", [100, 1, "Aluminium"], -1],
  ["SHIPBODY", [100, "=Slab"], 70 + 20],
  ["COMPONENT", ["Suite", 2, "mass"], 9],
  ["COMPONENT", ["Hotchkiss?", 2, "volume"], 40],
  ["COMPONENT", ["Lifeboat", 2], 4000],
  ["SEALSYEAR", ["Hotchkiss?"], 1908],
  ["BURNINCHES", ["Hotchkiss?", 3, 4], 12],
  ["ORBITRADIUS", ["Forge"], 13],
  ["ORBITRADIUS", ["the asteroids"], 250],
  ["TRAVELDISTANCE", ["Forge", "Vulcan", "opposition"], 0.25],
  ["TRAVELDISTANCE", ["the Moon", "Forge", "opposition"], 106],
  ["TRAVELDAYS", ["Earth", "Vulcan", 0.5], (2 * Math.sqrt((80e6 * 5280) / 16.1)) / 86_400],
];

/** The arguments, then empty ones as far as the last, which is `houseRules`. */
export const withRules = (id, given, rules) =>
  CALLS.get(id).parameters.map(({ name }, index) => (name === "houseRules" ? rules : given[index]));

export const callText = (id, written, rules) => `ASTRO.${id}(${withRules(id, written, rules).join(",")})`;

/** Each of `CLUB_CALLS` with its arguments typed in, and with them in cells of a sheet called Calls. */
export function withClubCalls(book, rewritten = (formula) => formula, isWanted = () => true) {
  const cells = {};
  const cases = CLUB_CALLS.filter(isWanted).flatMap(([id, given, answer], row) => {
    const inCells = given.map((value, at) => ((cells[addressOf(row, at + 2)] = { value }), addressOf(row, at + 2)));
    return [given.map(literal), inCells].map((written, column) => {
      const [formula, address] = [callText(id, written, "HouseRules"), addressOf(row, column)];
      cells[address] = { formula: rewritten(formula) };
      return { formula, address, answer };
    });
  });
  return { book: { ...book, sheets: [...book.sheets, { name: "Calls", cells }] }, cases };
}
