/** Explaining a cell: the formula that is really in it, in words and in numbers, and the terms that it depends on. */
import { isLiteralNode } from "@borgar/fx";
import { memoised, memoisedFor } from "../../lib/records";
import type { Authority, Constant } from "../../lib/rules/constants";
import type { Step } from "../../lib/rules/working";
import { capitalised } from "../../lib/text/words";
import { describeSpot } from "../../workbook/edits/change";
import { Calculator, ifKnown } from "../../workbook/formula/calculator";
import {
  callsOurs,
  nodesOf,
  ourCall,
  printed,
  rewritten,
  treeOf,
  visibleSpelling,
  type Node,
} from "../../workbook/formula/syntax";
import { plainFormulaOf } from "../../workbook/functions/plainFormulas";
import type { Meaning, PlannedCell } from "../../workbook/layout/plan";
import { type List } from "../../workbook/lists/definition";
import { type ListInBook } from "../../workbook/lists/listInBook";
import { addressOf, areaOf, contains, gridOf, sizeOf, type Spot } from "../../workbook/model/address";
import { cellAt, isError, sheetNamed, type Book, type Value } from "../../workbook/model/book";
import { editionOf, hasTemplate } from "../../workbook/model/identity";
import { asShown, tableAt } from "../../workbook/model/tables";
import { CALLS } from "../template/allGames";
import { outcomeOf } from "../template/calls";
import { editionOfFormula, expectedFormula } from "../template/compareFormulas";
import { placements, type Placement } from "../template/placement";
import { checkMadeFrom, template } from "../template/template";
import { shownValue } from "./findings";
import { formulaInWords, rangeInWords } from "./formulaInWords";
import { constantsPlaced } from "./listedConstants";
import { lookupOf } from "./lookups";

const MOST_TERMS = 60;
const LARGEST_RANGE = 1000;

export interface Term {
  label: string;
  value: Value | undefined;
  unit?: string;
  spot: Spot;
}

export interface Wording {
  formula: string;
  inWords: string;
  inNumbers: string;
}

export interface Explanation extends Term, Omit<Meaning, "label"> {
  role: "template formula" | "changed formula" | "own formula" | "input" | "rule value" | "constant";
  /** For a constant of the rules: its default value, and where that comes from. */
  usual?: { value: number; authority: Authority; note?: string };
  formula?: string;
  /** The cell whose call gives this one its value. */
  spiltFrom?: Spot;
  /** What the template has here, if that is something else. */
  templateFormula?: string;
  reading?: Wording;
  /** Each of our functions that the formula calls, with its plain formula or its working, and why it gives an error. */
  calls: {
    id: string;
    source: string;
    refusal?: string;
    plainFormula?: Wording & { value?: Value };
    working?: Step[];
    spills?: boolean;
  }[];
  terms: Term[];
}

export class Explainer {
  private readonly calculator: Calculator;
  private readonly planned = new Map<string, [Placement, PlannedCell]>();
  private readonly lists: [Placement, ListInBook<List["fields"]>][] = [];
  /** Those in Tables, by their cells. */
  private readonly constants = new Map<string, Constant>();

  constructor(
    private readonly book: Book,
    made = template(),
  ) {
    this.calculator = new Calculator(book, CALLS, () => "stored");
    const { names } = this.calculator;
    checkMadeFrom(names, made);
    for (const placement of hasTemplate(book) ? placements(names, made) : []) {
      for (const { planned, address } of placement.cells())
        this.planned.set(describeSpot({ sheet: placement.sheet.name, address }), [placement, planned]);
      for (const table of placement.lists(book)) {
        this.lists.push([placement, table]);
        for (const [constant, spot] of placement.scope ? [] : constantsPlaced(names, table.list))
          if (spot) this.constants.set(describeSpot(spot), constant);
      }
    }
  }

  /** A list may be long, so its cells are found only when they are asked for. `row` is what a list calls the cell's row. */
  private plannedAt(spot: Spot): [Placement, PlannedCell, row?: string] | undefined {
    const { top, left } = areaOf(spot.address);
    const [placement, table] =
      this.lists.find(
        ([, { sheet, area }]) => sheet.name === spot.sheet && top > area.top && contains(area, top, left),
      ) ?? [];
    if (!placement || !table) return this.planned.get(describeSpot(spot));
    const planned = table.cellsOn(top).find((each) => each.spot.address === spot.address)?.planned;
    const constant = this.constants.get(describeSpot(spot));
    if (constant) return [placement, { constant, label: constant.label, unit: constant.unit, source: constant.source }];
    const name = table.find(top, "name")?.cell?.value;
    return planned && [placement, planned, typeof name === "string" ? name : undefined];
  }

  /** As seen from another row, a list's cell is given its row's name. */
  private termAt(spot: Spot, from = spot, fallback = describeSpot(spot)): Term {
    const [, planned, row] = this.plannedAt(spot) ?? [];
    const isOwnRow = spot.sheet === from.sheet && areaOf(spot.address).top === areaOf(from.address).top;
    return {
      spot,
      label: (row && !isOwnRow ? `${capitalised(row)}: ` : "") + (planned?.label ?? this.headingOver(spot) ?? fallback),
      unit: planned?.unit,
      value: cellAt(this.book, spot)?.value,
    };
  }

  /** For a column or a Table of the user's own. */
  private headingOver(spot: Spot): string | undefined {
    const table = tableAt(this.book, spot);
    const address = table && addressOf(table.area.top, areaOf(spot.address).left);
    return address && String(cellAt(this.book, { ...spot, address })?.value);
  }

  /** The cell that a reference means, or the cells of a range that add something to it. */
  private termsOf(reference: string, from: Spot): { terms: Term[]; isRange: boolean } {
    const target = this.calculator.names.target(reference, from.sheet, from.address);
    // A call that takes one of these gives its own working.
    const isKeyed = /(^|!)(ShipDesign|\w*HouseRules)$/i.test(reference);
    if (!target || isKeyed || sizeOf(target.area) > LARGEST_RANGE) return { terms: [], isRange: true };
    if (sizeOf(target.area) === 1)
      return {
        terms: [this.termAt({ sheet: target.sheet.name, address: target.address }, from, reference)],
        isRange: false,
      };
    const terms = gridOf(target.area)
      .flat()
      .filter((address) => target.sheet.cells[address]?.value)
      // One more than can be shown is enough to know that there are too many.
      .slice(0, MOST_TERMS + 1)
      .map((address) => this.termAt({ sheet: target.sheet.name, address }, from));
    return { terms, isRange: true };
  }

  /** A formula may use one reference many times. */
  private readonly termsFrom = memoisedFor((from: Spot) => memoised((reference) => this.termsOf(reference, from)));

  private read(whole: Node, spot: Spot): Wording {
    const { tree } = this.asChosen(whole, spot);
    const describe = (ofCell: (term: Term) => string, ofRange: (reference: string, terms: Term[]) => string) =>
      formulaInWords(tree, (reference) => {
        const { terms, isRange } = this.termsFrom(spot)(reference);
        return isRange ? ofRange(reference, terms) : ofCell(terms[0]!);
      });
    const values = (reference: string, terms: Term[]) =>
      terms.length > 0 && terms.length <= MOST_TERMS
        ? `(${terms.map(({ value }) => shownValue(value)).join("; ")})`
        : rangeInWords(reference);
    return {
      formula: printed(whole),
      inWords: describe(({ label }) => label, rangeInWords),
      inNumbers: describe(({ value }) => shownValue(value), values),
    };
  }

  /** A formula may first check that its sheet's inputs are valid. While they are, that check is not shown. */
  private withoutGuard(tree: Node, { sheet }: Spot): Node {
    if (tree.type !== "CallExpression" || tree.callee.name !== "IF" || tree.arguments.length !== 3) return tree;
    const [guard, body] = tree.arguments;
    if (!guard || !body || !/^(\w+OK|AND\(\w+OK,\w+OK\))$/.test(printed(guard))) return tree;
    return ifKnown(() => this.calculator.evaluate(guard, sheet)) === true ? body : tree;
  }

  /** Only what a lookup picks affects the result, so that takes its place. `keys` are what picked it. */
  private asChosen(whole: Node, spot: Spot): { tree: Node; keys: Node[] } {
    const keys: Node[] = [];
    const tree = rewritten(whole, (node) => {
      if (node.type !== "CallExpression") return node;
      const lookup = lookupOf(node, spot, this.calculator);
      if (lookup) {
        keys.push(...lookup.keys);
        return treeOf(lookup.formula);
      }
      // Formats 1 and 2 picked with CHOOSE.
      const [choice] = node.arguments;
      if (node.callee.name !== "CHOOSE" || !choice || !/^\w+Option$/.test(printed(choice))) return node;
      const position = ifKnown(() => this.calculator.evaluate(choice, spot.sheet));
      const option = typeof position === "number" && position > 0 ? node.arguments[position] : undefined;
      keys.push(choice);
      return option && !isLiteralNode(option) ? option : node;
    });
    return { tree, keys };
  }

  /** Excel does not say which formula a spilt cell belongs to, so each ASTRO call above and to the left is tried. */
  private spillSource({ sheet, address }: Spot): Spot | undefined {
    const { cells = {} } = sheetNamed(this.book, sheet) ?? {};
    const { top, left } = areaOf(address);
    const reaches = (from: string) => {
      const { formula = "" } = cells[from] ?? {};
      const [down, across] = [top - areaOf(from).top, left - areaOf(from).left];
      const call = down >= 0 && across >= 0 && callsOurs(formula) ? ifKnown(() => treeOf(formula)) : undefined;
      if (call?.type !== "CallExpression" || !ourCall(call)) return false;
      return outcomeOf(call, sheet, this.calculator).answer?.[down]?.[across] !== undefined;
    };
    const from = cells[address] && Object.keys(cells).find(reaches);
    return from ? { sheet, address: from } : undefined;
  }

  explain(spot: Spot): Explanation {
    const [placement, planned] = this.plannedAt(spot) ?? [];
    const stored = sheetNamed(this.book, spot.sheet)?.cells[spot.address]?.formula;
    const matchesTemplate = !!planned?.formula && !!editionOfFormula(placement!, planned, stored, spot.address);
    const { constant, field, source, rulings } = planned ?? {};
    const explanation: Explanation = {
      ...this.termAt(spot),
      source,
      rulings,
      role: planned?.formula
        ? matchesTemplate
          ? "template formula"
          : "changed formula"
        : constant
          ? "rule value"
          : field
            ? "input"
            : stored
              ? "own formula"
              : "constant",
      usual: constant && { value: constant.value, authority: constant.authority ?? "printed", note: constant.note },
      formula: stored && asShown(this.book, spot, visibleSpelling(stored)),
      templateFormula:
        planned?.formula && !matchesTemplate
          ? expectedFormula(placement!, planned, editionOf(this.calculator.names))
          : undefined,
      spiltFrom: planned || stored ? undefined : this.spillSource(spot),
      calls: [],
      terms: [],
    };
    const whole = stored && ifKnown(() => treeOf(stored));
    if (!whole) return explanation;

    const tree = this.withoutGuard(whole, spot);
    // A cell that only shows one of the template's steps is explained as that step is.
    const shown = matchesTemplate && tree.type === "ReferenceIdentifier" && this.termsFrom(spot)(tree.value).terms[0];
    if (shown && this.plannedAt(shown.spot)?.[1].formula) {
      const step = this.explain(shown.spot);
      if (step.role === "template formula") return { ...step, ...this.termAt(spot), formula: explanation.formula };
    }

    const calls = nodesOf(tree).flatMap((node) => {
      const known = CALLS.get(ourCall(node) ?? "");
      if (!known || node.type !== "CallExpression") return [];
      const plainFormula = plainFormulaOf(CALLS, node, matchesTemplate);
      const value = plainFormula && ifKnown(() => this.calculator.evaluate(plainFormula, spot.sheet, spot.address));
      const isFailing = isError(explanation.value);
      const {
        answer = [],
        working,
        refusal,
      } = isFailing || !plainFormula ? outcomeOf(node, spot.sheet, this.calculator, spot.address) : {};
      return {
        id: known.id,
        source: known.source,
        refusal: isFailing ? refusal : undefined,
        plainFormula: plainFormula && { ...this.read(plainFormula, spot), value },
        working,
        spills: working && answer.flat().length > 1,
      };
    });
    const chosen = this.asChosen(tree, spot);
    // A call's plain formula shows which of the rules it uses.
    const ruled = nodesOf(tree).flatMap((node) =>
      node.type === "CallExpression" && /HouseRules\)$/i.test(printed(node)) ? (plainFormulaOf(CALLS, node) ?? []) : [],
    );
    const references = [chosen.tree, ...chosen.keys, ...ruled.map((node) => this.asChosen(node, spot).tree)]
      .flatMap(nodesOf)
      .flatMap((node) => (node.type === "ReferenceIdentifier" ? node.value : []));
    const terms = new Map(
      [...new Set(references)]
        .flatMap((reference) => this.termsFrom(spot)(reference).terms)
        .map((term) => [describeSpot(term.spot), term]),
    );
    return {
      ...explanation,
      source: source ?? calls[0]?.source,
      reading: this.read(tree, spot),
      calls,
      terms: [...terms.values()].slice(0, MOST_TERMS),
    };
  }
}
