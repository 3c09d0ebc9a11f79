/** Faults in how a workbook hangs together: its names, and the ranges that its formulas add up. */
import { entriesOf } from "../../rules/records";
import { absolute, areaOf, gridOf, qualified, rangeOf } from "../address";
import type { Names } from "../names";
import { shownValue, type Finding } from "./findings";
import type { Placement } from "./locate";

/** Names that are gone, or that point anywhere but where the template has them. */
export function nameFindings(names: Names, placed: Placement[]): (Finding & { name: string })[] {
  return placed.flatMap((placement) =>
    placement.names.flatMap(([name, area]) => {
      const { sheet, scope, plan } = placement;
      const range = placement.range(area);
      const common = { kind: "broken name", name, sheet: sheet.name, address: range?.split(":")[0] } as const;
      if (!range) return [{ ...common, text: `${name} has lost its cell: a row or column was deleted.` }];

      // A sheet's own name hides the workbook's, so look from every sheet that would use this one.
      const users = scope
        ? [scope]
        : ["", ...placed.filter((other) => other.plan !== plan || !other.scope).map((other) => other.sheet.name)];
      const astray = users.find((from) => {
        const target = names.target(name, from);
        return target?.sheet !== sheet || rangeOf(target.area) !== range;
      });
      if (astray === undefined) return [];
      const definition = names.definition(name, astray);
      const isGone = !definition || (scope && !definition.scope);
      const remedy = { name, refersTo: qualified(sheet.name, absolute(range)), scope: scope ?? definition?.scope };
      return [
        {
          ...common,
          remedy,
          text: isGone
            ? `${name} has been deleted.`
            : `${name} points at ${definition.refersTo}, and should point at ${remedy.refersTo}.`,
        },
      ];
    }),
  );
}

/** Numbers that someone has put among the cells that a formula takes in, as in an inserted row. */
export function strayFigures(placement: Placement): Finding[] {
  const { plan, sheet } = placement;
  const taken = entriesOf(plan.ranges).filter(([name]) =>
    Object.values(plan.cells).some(({ formula }) => formula?.includes(name)),
  );
  return taken.flatMap(([name, planned]) => {
    const range = placement.range(areaOf(planned));
    const own = new Set(
      gridOf(areaOf(planned))
        .flat()
        .filter((from) => plan.cells[from]?.formula ?? plan.cells[from]?.field)
        .map((from) => placement.address(from)),
    );
    const strays = range
      ? gridOf(areaOf(range))
          .flat()
          .filter((address) => !own.has(address) && typeof sheet.cells[address]?.value === "number")
      : [];
    return strays.map((address) => ({
      kind: "stray figure",
      sheet: sheet.name,
      address,
      text: `${shownValue(sheet.cells[address]!.value)} is counted in ${name}, and is no part of the template.`,
    }));
  });
}
