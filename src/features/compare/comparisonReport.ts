/** A comparison as a report, for the command and for a sheet. */
import { QUICK, THOROUGH } from "../../lib/maths/shapley";
import { grouped } from "../../lib/records";
import { counted, pounds, signed } from "../../lib/text/words";
import type { Report, Section } from "../audit/report";
import type { Comparison, ShipPair } from "./compare";
import { changedShips, describeWarningChange, effectsOf, priceOf } from "./effects";
import { isOfSecretRow, isRemoval, isSecret, type Line } from "./line";
import { breakdownsFor, explainShares, roundedBreakdown } from "./priceShares";

export const labelOf = (line: Line) =>
  `${line.kind === "formula" ? "Formula: " : isRemoval(line) ? "Removed: " : ""}${line.label}`;

export function verdictOn({ lines, remarks }: Comparison): string {
  const conflicts = lines.filter(({ side }) => side === "conflict").length;
  const found = lines.length === 0 ? "No difference" : counted(lines.length, "difference");
  const scope = remarks.length > 0 ? " in the part that could be compared" : "";
  return `${remarks.length > 0 ? "Not complete. " : ""}${found}${scope}${conflicts > 0 ? `, with ${counted(conflicts, "conflict")}` : ""}.`;
}

/** The lines that belong to no single ship, under their headings. */
export const otherLines = ({ lines }: Comparison) =>
  grouped(lines, ({ of, group }) => (of?.mine?.ship && of.theirs ? undefined : group));

const SECRET_SHIP = "A secret ship";

const isSecretShip = ({ mine, lines }: ShipPair) => !!mine.isSecret || lines.some(isOfSecretRow);

/** Each ship's shares may take 50 ms. */
const MOST_THOROUGH = 50;
const effortFor = (changed: ShipPair[]) => (changed.length > MOST_THOROUGH ? QUICK : THOROUGH);

/** `names` are what the two copies are called. */
export function comparisonReport(comparison: Comparison, names: [mine: string, theirs: string]): Report {
  const sides = { theirs: `changed in ${names[1]}`, mine: `changed in ${names[0]}`, conflict: "conflict" };
  // A report may be sent to anyone.
  const rowFor = (line: Line) => [
    (isOfSecretRow(line) ? "A secret row" : labelOf(line)) + (line.side ? ` (${sides[line.side]})` : ""),
    ...(isSecret(line) ? ["not shown", "not shown"] : [line.mine, line.theirs]),
  ];
  const { changed, ruled } = changedShips(comparison);
  const meanings = new Set<boolean>();

  function sectionsFor(ship: ShipPair): Section[] {
    const { title, designs, lines, alterations } = ship;
    if (isSecretShip(ship)) return [{ heading: [SECRET_SHIP, "From", "To"], rows: lines.map(rowFor) }];
    const notes = ship.caveat ? [ship.caveat] : [];
    if (!designs) return [{ heading: [title, "From", "To"], rows: lines.map(rowFor), notes }];
    const breakdowns = breakdownsFor(designs[0], alterations, effortFor(changed));
    const { from, to, spans } = roundedBreakdown(breakdowns, "totalCost");
    const shares = new Map(spans.map(({ alteration, share }) => [alteration, share]));
    const rules = alterations.filter((line) => !lines.includes(line) && shares.get(line));
    if (spans.filter(({ share }) => share).length > 1) meanings.add(breakdowns.isExact);
    const { results, warnings } = effectsOf(designs);
    const shareOf = (line: Line) => (shares.get(line) ? signed(shares.get(line) ?? 0, pounds) : "");
    const follows = results.filter(([label]) => label !== "Total cost");
    return [
      {
        heading: [title, "From", "To", "Share of price"],
        rows: [...lines, ...rules].map((line) => [...rowFor(line), shareOf(line)]),
        total: ["Price", pounds(from), pounds(to), signed(to - from, pounds)],
        notes,
      },
      {
        heading: ["Changed results", "From", "To"],
        rows: follows,
        notes: warnings.map(describeWarningChange),
      },
    ];
  }

  const sections = [
    ...changed.flatMap(sectionsFor),
    ...[...otherLines(comparison)].map(([group, lines]) => ({
      heading: [group, "From", "To"],
      rows: lines.map(rowFor),
    })),
    {
      heading: ["Other ships that the rules affect", "From", "To"],
      rows: ruled
        .filter((ship) => !isSecretShip(ship))
        .map(({ title, designs = [] }) => [title, ...designs.map((design) => pounds(priceOf(design)))]),
    },
  ];
  return {
    title: "What changed",
    lead: [`From ${names[0]} to ${names[1]}. ${verdictOn(comparison)}`, ...comparison.remarks],
    sections,
    footnotes: meanings.size > 0 ? [explainShares({ isExact: !meanings.has(false) }, effortFor(changed))] : [],
  };
}

/** For scripts. The prices are those of the first ship on a sheet that has changed, and only its changes have shares in them. */
export function comparisonData(comparison: Comparison) {
  const changed = changedShips(comparison).changed.filter((ship) => !isSecretShip(ship));
  const main = changed.find(({ mine }) => !mine.list) ?? comparison.ships.find((ship) => !isSecretShip(ship));
  const dataFor = (line: Line, price = 0, isOfShip = true) => ({
    key: isOfSecretRow(line) ? "secretRow" : line.key,
    ...(isSecret(line) ? { from: null, to: null, secret: true } : { from: line.from ?? null, to: line.to ?? null }),
    price,
    ...(line.side && { side: line.side }),
    ...(!isOfShip &&
      !(isOfSecretRow(line) && line.of?.mine?.ship) && { where: line.kind === "own sheet" ? line.label : line.group }),
  });
  const shipData = (ship: ShipPair | undefined, lines: Line[]) => {
    const breakdowns = ship?.designs && breakdownsFor(ship.designs[0], ship.alterations, effortFor(changed));
    const shares = new Map(breakdowns?.totalCost.spans.map(({ alteration, share }) => [alteration, share]));
    const isOfShip = (line: Line) => shares.has(line) || !!ship?.lines.includes(line);
    return {
      from: breakdowns?.totalCost.from ?? null,
      to: breakdowns?.totalCost.to ?? null,
      changes: lines.map((line) => dataFor(line, shares.get(line), isOfShip(line))),
      ...(ship?.caveat && { caveat: ship.caveat }),
      ...(breakdowns?.isExact === false && { estimated: true }),
    };
  };
  const others = changed.filter((ship) => ship !== main);
  return {
    ...shipData(main, comparison.lines),
    ...(comparison.remarks.length > 0 && { leftOut: comparison.remarks }),
    ...(others.length > 0 && {
      ships: others.map((ship) => ({
        where: ship.title,
        ...shipData(ship, [...new Set([...ship.lines, ...ship.alterations])]),
      })),
    }),
  };
}
