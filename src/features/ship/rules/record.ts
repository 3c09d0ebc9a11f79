/** The design record as plain text, for a terminal or a forum post. */
import { entriesOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { formatNumber, pounds } from "../../../lib/text/words";
import { CONSTANTS, rulesOf } from "../../catalogue/constants";
import { shownRow } from "../../catalogue/rowChanges";
import { inBook } from "../../catalogue/rowChecks";
import { NOUNS, rowsIn, TABLE_KEYS, type ClubRules, type TableKey } from "../../catalogue/rows";
import { bodyNote, placesForMass } from "./bands";
import { rowsUsed } from "./catalogued";
import { componentLines } from "./components";
import type { Design } from "./design";
import { RESULTS, shipResult, shownResult, type ResultKey } from "./result";
import { ENGINES_IN_A_PAIR, isArmoured } from "./ship";

export const GAME_STATS: ResultKey[] = [
  "body",
  "platingStops",
  "airSpeed",
  "airDifficulty",
  "peopleAboard",
  "battleStations",
  "crystalWidth",
  "crystalMass",
  "crystalCost",
  "crystalLifeMonths",
  "crystalGrowthMonths",
  "repairModifier",
  "coreMass",
  "coreCost",
  "rechargeCost",
  "monthlyCost",
  "navigationModifier",
  "navigationEngineModifier",
];

export function shipName(design: Pick<Design, "name">): string {
  return design.name?.trim() || "Unnamed ship";
}

export const VERSION_JOIN = ", version ";

/** "Bristol Aeronauts, version 2", or "" for rules that have neither. */
export const clubTitle = ({ club }: ClubRules) => [club?.name, club?.version].filter(Boolean).join(VERSION_JOIN);

export const clubRowWords = (table: TableKey) => `The club's ${NOUNS[table]}: `;

/** A sentence for each row of the catalogue that the ship uses, and that the book lacks or has otherwise. */
export function clubRowsOf(design: Design): string[] {
  const used = rowsUsed(design.catalogue, design);
  return TABLE_KEYS.flatMap((table) =>
    rowsIn(used, table).map((row) =>
      inBook(table, row.name)
        ? `The club's ${row.name} has ${shownRow(table, row).replace(/\.$/, "")}.`
        : `${clubRowWords(table)}${row.name}.`,
    ),
  );
}

/** The heading over a ship's house rules and the club's rows. */
export const rulesHeading = (design: Design) => ["House rules", clubTitle(design)].filter(Boolean).join(": ");

/** A club's name is shown even if its rules change nothing about this ship. */
export const orAsInTheBook = (design: Design, rules: string[]) =>
  rules.length === 0 && clubTitle(design) ? ["None affects this ship."] : rules;

/** Rows in columns: the first to the left, numbers to the right. */
export function columns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  const pad = (text: string, column: number) => (column ? text.padStart(widths[column]!) : text.padEnd(widths[0]!));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

export function designRecord(design: Design, known = CONSTANTS): string {
  const rules = rulesOf(design);
  const ship = shipResult(design, rules);
  const engines = design.enginePairs * ENGINES_IN_A_PAIR;
  const plate = isArmoured(design) ? "armoured" : "standard plate";
  const measure = (value: number) => (value === 0 ? "" : formatNumber(value));
  const row = (label: string, count: number, volume: number, mass: number, cost: number) => [
    label,
    ...[count, volume, mass].map(measure),
    cost === 0 ? "" : pounds(cost),
  ];
  const section = (title: string, lines: string[]) => (lines.length > 0 ? ["", title, ...lines] : []);

  const parts = columns([
    ["Item", "No.", "Cu. yd", "Tons", "Cost"],
    ...componentLines(design, rules).map((line) => row(line.label, line.count, line.volume, line.mass, line.cost)),
    row(`Hull: ${design.hull}, ${plate}`, 0, 0, ship.hullWeight, ship.hullCost),
    row(`Crystals, ${design.maxAcceleration} g`, engines + design.spareCrystals, 0, 0, ship.allCrystalsCost),
    row(`Cores, ${design.enduranceWeeks} weeks`, engines, 0, 0, ship.allCoresCost),
    row(`Machinery: ${design.engineMake}`, engines, 0, 0, ship.allMachineryCost),
    [
      "Total",
      "",
      formatNumber(ship.volume),
      formatNumber(ship.mass, placesForMass(ship.mass, rules, 2)),
      pounds(ship.totalCost),
    ],
    ["In dollars", "", "", "", inUnit(ship.totalDollars, "$")],
  ]);
  const identity = [design.type, design.year, design.owner, design.flag, design.base].filter(Boolean).join(" · ");
  const statistics = GAME_STATS.map((key) => [RESULTS[key].label, shownResult(ship, key, rules)]);
  const houseRules = entriesOf(design.houseRules).flatMap(([name, value]) => {
    const book = known.get(name);
    return book ? `${book.label} is ${value}; the book has ${book.value}.` : [];
  });

  return [
    shipName(design),
    ...(identity ? [identity] : []),
    "",
    ...parts,
    ...section("Game statistics", columns(statistics).concat(bodyNote(ship.mass, rules) ?? [])),
    ...section(
      "Warnings",
      ship.warnings.map((warning) => `- ${warning}`),
    ),
    ...section(
      rulesHeading(design),
      orAsInTheBook(design, [...clubRowsOf(design), ...houseRules]).map((rule) => `- ${rule}`),
    ),
    ...section("Notes", design.notes ? [design.notes] : []),
    "",
  ].join("\n");
}
