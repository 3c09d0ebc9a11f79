/** Explaining a cell: the formula that is really in it, in words and in numbers, and the terms that it depends on. */
import { isLiteralNode } from "@borgar/fx";
import { memoised } from "../../lib/records";
import type { Authority } from "../../lib/rules/constants";
import type { Step } from "../../lib/rules/working";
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
import { areaOf, gridOf, sizeOf, type Spot } from "../../workbook/model/address";
import { isError, sheetNamed, type Book, type Value } from "../../workbook/model/book";
import { editionOf, hasTemplate } from "../../workbook/model/identity";
import { CALLS } from "../template/allGames";
import { outcomeOf } from "../template/calls";
import { editionOfFormula, expectedFormula, sameFormula } from "../template/compareFormulas";
import { placements, type Placement } from "../template/placement";
import { checkMadeFrom, template } from "../template/template";
import { shownValue } from "./findings";
import { formulaInWords } from "./formulaInWords";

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
  private readonly termsOn = memoised((sheet) => memoised((reference) => this.termsOf(reference, sheet)));
  private readonly planned = new Map<string, [Placement, PlannedCell]>();

  constructor(
    private readonly book: Book,
    made = template(),
  ) {
    this.calculator = new Calculator(book, CALLS, () => "stored");
    checkMadeFrom(this.calculator.names, made);
    for (const placement of hasTemplate(book) ? placements(this.calculator.names, made) : []) {
      for (const { planned, address } of placement.cells())
        this.planned.set(describeSpot({ sheet: placement.sheet.name, address }), [placement, planned]);
      for (const { spot, planned } of placement.listedCells(book))
        this.planned.set(describeSpot(spot), [placement, planned]);
    }
  }

  private termAt(spot: Spot, fallback = describeSpot(spot)): Term {
    const planned = this.planned.get(describeSpot(spot))?.[1];
    return {
      spot,
      label: planned?.label ?? fallback,
      unit: planned?.unit,
      value: sheetNamed(this.book, spot.sheet)?.cells[spot.address]?.value,
    };
  }

  /** The cell that a reference means, or the cells of a range that add something to it. */
  private termsOf(reference: string, sheet: string): { terms: Term[]; isRange: boolean } {
    const target = this.calculator.names.target(reference, sheet);
    // A call that takes one of these gives its own working.
    const isKeyed = /(^|!)(ShipDesign|HouseRules)$/i.test(reference);
    if (!target || isKeyed || sizeOf(target.area) > LARGEST_RANGE) return { terms: [], isRange: true };
    if (sizeOf(target.area) === 1)
      return { terms: [this.termAt({ sheet: target.sheet.name, address: target.address }, reference)], isRange: false };
    const terms = gridOf(target.area)
      .flat()
      .filter((address) => target.sheet.cells[address]?.value)
      // One more than can be shown is enough to know that there are too many.
      .slice(0, MOST_TERMS + 1)
      .map((address) => this.termAt({ sheet: target.sheet.name, address }));
    return { terms, isRange: true };
  }

  private read(tree: Node, sheet: string): Wording {
    const describe = (ofCell: (term: Term) => string, ofRange: (reference: string, terms: Term[]) => string) =>
      formulaInWords(tree, (reference) => {
        const { terms, isRange } = this.termsOn(sheet)(reference);
        return isRange ? ofRange(reference, terms) : ofCell(terms[0]!);
      });
    const values = (reference: string, terms: Term[]) =>
      terms.length > 0 && terms.length <= MOST_TERMS
        ? `(${terms.map(({ value }) => shownValue(value)).join("; ")})`
        : reference;
    return {
      formula: printed(tree),
      inWords: describe(
        ({ label }) => label,
        (reference) => reference.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      ),
      inNumbers: describe(({ value }) => shownValue(value), values),
    };
  }

  /** Nearly every formula first checks that its sheet's inputs are valid. While they are, that check is not shown. */
  private withoutGuard(tree: Node, sheet: string): Node {
    if (tree.type !== "CallExpression" || tree.callee.name !== "IF" || tree.arguments.length !== 3) return tree;
    const [guard, body] = tree.arguments;
    if (!guard || !body || !/^(\w+OK|AND\(\w+OK,\w+OK\))$/.test(printed(guard))) return tree;
    return ifKnown(() => this.calculator.evaluate(guard, sheet)) === true ? body : tree;
  }

  /** Of the values that CHOOSE picks between, only the chosen one affects the result. */
  private asChosen(tree: Node, sheet: string): Node {
    return rewritten(tree, (node) => {
      if (node.type !== "CallExpression" || node.callee.name !== "CHOOSE") return node;
      const [choice] = node.arguments;
      if (!choice || !/^\w+Option$/.test(printed(choice))) return node;
      const position = ifKnown(() => this.calculator.evaluate(choice, sheet));
      const option = typeof position === "number" && position > 0 ? node.arguments[position] : undefined;
      return option && !isLiteralNode(option) ? option : node;
    });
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
    const [placement, planned] = this.planned.get(describeSpot(spot)) ?? [];
    const stored = sheetNamed(this.book, spot.sheet)?.cells[spot.address]?.formula;
    const matchesTemplate =
      !!planned?.formula &&
      (planned.listed
        ? sameFormula(planned.formula, stored, spot.sheet)
        : !!editionOfFormula(placement!, planned, stored));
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
      formula: stored && visibleSpelling(stored),
      templateFormula:
        planned?.formula && !matchesTemplate
          ? planned.listed
            ? planned.formula
            : expectedFormula(placement!, planned, editionOf(this.calculator.names))
          : undefined,
      spiltFrom: planned || stored ? undefined : this.spillSource(spot),
      calls: [],
      terms: [],
    };
    const whole = stored && ifKnown(() => treeOf(stored));
    if (!whole) return explanation;

    const tree = this.withoutGuard(whole, spot.sheet);
    const shown = this.asChosen(tree, spot.sheet);
    const calls = nodesOf(tree).flatMap((node) => {
      const known = CALLS.get(ourCall(node) ?? "");
      if (!known || node.type !== "CallExpression") return [];
      const plainFormula = plainFormulaOf(CALLS, node, matchesTemplate);
      const value = plainFormula && ifKnown(() => this.calculator.evaluate(plainFormula, spot.sheet));
      const isFailing = isError(explanation.value);
      const {
        answer = [],
        working,
        refusal,
      } = isFailing || !plainFormula ? outcomeOf(node, spot.sheet, this.calculator) : {};
      return {
        id: known.id,
        source: known.source,
        refusal: isFailing ? refusal : undefined,
        plainFormula: plainFormula && { ...this.read(plainFormula, spot.sheet), value },
        working,
        spills: working && answer.flat().length > 1,
      };
    });
    const choices = nodesOf(tree).filter(
      (node) => node.type === "ReferenceIdentifier" && /^\w+Option$/.test(node.value),
    );
    const references = [...nodesOf(shown), ...choices].flatMap((node) =>
      node.type === "ReferenceIdentifier" ? node.value : [],
    );
    const terms = new Map(
      [...new Set(references)]
        .flatMap((reference) => this.termsOn(spot.sheet)(reference).terms)
        .map((term) => [describeSpot(term.spot), term]),
    );
    return {
      ...explanation,
      source: source ?? calls[0]?.source,
      reading: this.read(shown, spot.sheet),
      calls,
      terms: [...terms.values()].slice(0, MOST_TERMS),
    };
  }
}
