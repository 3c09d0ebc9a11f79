/** The validation and conditional formats of one of Univer's sheets. */
import {
  DataValidationErrorStyle,
  DataValidationOperator,
  DataValidationRenderMode,
  DataValidationType,
  generateRandomId,
  Rectangle,
  type Injector,
  type IRange,
  type Worksheet,
} from "@univerjs/core";
import {
  AddDataValidationMutation,
  DataValidationModel,
  RemoveDataValidationMutation,
} from "@univerjs/data-validation";
import { LexerTreeBuilder } from "@univerjs/engine-formula";
import {
  AddConditionalRuleMutation,
  CFRuleType,
  CFSubRuleType,
  CFValueType,
  ConditionalFormattingRuleModel,
  DeleteConditionalRuleMutation,
  SetConditionalRuleMutation,
} from "@univerjs/sheets-conditional-formatting";
import { areaOf, rangeOf, type Area } from "../../../src/workbook/model/address";
import type { DataBar, Highlight, Validation } from "../../../src/workbook/model/book";
import { fromUniverStyle, toArea, toRange, toUniverStyle } from "./cells";
import type { Colouring } from "./shifts";

export class SheetRules {
  constructor(
    private readonly injector: Injector,
    private readonly sheet: Worksheet,
    private readonly run: (command: { id: string }, parameters: object) => void,
  ) {}

  validate(validation: Validation): void {
    const rule =
      "list" in validation
        ? {
            type: DataValidationType.LIST,
            formula1: validation.list.join(","),
            renderMode: DataValidationRenderMode.TEXT,
            errorStyle: DataValidationErrorStyle.WARNING,
          }
        : {
            type: validation.whole ? DataValidationType.WHOLE : DataValidationType.DECIMAL,
            operator: DataValidationOperator.BETWEEN,
            formula1: `${validation.min}`,
            formula2: `${validation.max}`,
            errorStyle: DataValidationErrorStyle.STOP,
          };
    const common = {
      uid: generateRandomId(),
      ranges: [toRange(areaOf(validation.range))],
      allowBlank: true,
      showErrorMessage: true,
      error: validation.message,
    };
    this.run(AddDataValidationMutation, { rule: { ...common, ...rule } });
  }

  /** Takes the area out of any rule that covers it. */
  unvalidate(area: Area): void {
    for (const rule of [...this.validation]) {
      const covered: IRange[] = rule.ranges;
      if (!covered.some((range) => Rectangle.intersects(range, toRange(area)))) continue;
      const ranges = covered.flatMap((range) => Rectangle.subtract(range, toRange(area)));
      this.run(RemoveDataValidationMutation, { ruleId: rule.uid });
      if (ranges.length > 0) this.run(AddDataValidationMutation, { rule: { ...rule, ranges } });
    }
  }

  highlight({ range, formula, colour, fill, format }: Highlight): void {
    const rule = {
      type: CFRuleType.highlightCell,
      subType: CFSubRuleType.formula,
      value: `=${formula}`,
      style: toUniverStyle({ colour, fill, format }),
    };
    this.run(AddConditionalRuleMutation, {
      rule: { cfId: generateRandomId(), ranges: [toRange(areaOf(range))], stopIfTrue: false, rule },
    });
  }

  /** Removes the conditional formats that lie wholly within the area. */
  unhighlight(area: Area): void {
    for (const { cfId, ranges } of [...this.conditional])
      if (ranges.every((range) => Rectangle.contains(toRange(area), range)))
        this.run(DeleteConditionalRuleMutation, { cfId });
  }

  bar({ range, most, colour }: DataBar): void {
    const config = {
      min: { type: CFValueType.num, value: 0 },
      max: { type: CFValueType.formula, value: `=${most}` },
      isGradient: false,
      positiveColor: colour,
      nativeColor: colour,
    };
    const rule = { type: CFRuleType.dataBar, isShowValue: true, config };
    this.run(AddConditionalRuleMutation, {
      rule: { cfId: generateRandomId(), ranges: [toRange(areaOf(range))], stopIfTrue: false, rule },
    });
  }

  private get conditional() {
    return (
      this.injector
        .get(ConditionalFormattingRuleModel)
        .getSubunitRules(this.sheet.getUnitId(), this.sheet.getSheetId()) ?? []
    );
  }

  bars(): DataBar[] {
    return this.conditional.toReversed().flatMap(({ ranges, rule }) =>
      rule.type === CFRuleType.dataBar && rule.config.max.type === CFValueType.formula
        ? ranges.map((range) => ({
            range: rangeOf(toArea(range)),
            most: String(rule.config.max.value).slice(1),
            colour: rule.config.positiveColor,
          }))
        : [],
    );
  }

  validations(): Validation[] {
    return this.validation.flatMap(({ type, ranges, formula1 = "", formula2, error = "" }) =>
      (ranges as IRange[]).flatMap((range): Validation[] => {
        const common = { range: rangeOf(toArea(range)), message: error };
        if (type === DataValidationType.LIST) return [{ ...common, list: formula1.split(",") }];
        return formula2
          ? [{ ...common, whole: type === DataValidationType.WHOLE, min: +formula1, max: +formula2 }]
          : [];
      }),
    );
  }

  highlights(): Highlight[] {
    return this.conditional.toReversed().flatMap(({ ranges, rule }) => {
      if (rule.type !== CFRuleType.highlightCell || rule.subType !== CFSubRuleType.formula || !("value" in rule))
        return [];
      const { colour = "#000000", fill = "#FFFFFF", format } = fromUniverStyle(rule.style);
      return ranges.map((range) => ({
        range: rangeOf(toArea(range)),
        // A cut leaves a rule in pieces, with its formula written for the first.
        formula: (range === ranges[0] ? String(rule.value) : this.filled(String(rule.value), ranges[0]!, range)).slice(
          1,
        ),
        colour,
        fill,
        ...(format && { format }),
      }));
    });
  }

  private filled(formula: string, from: IRange, to: IRange): string {
    const [across, down] = [to.startColumn - from.startColumn, to.startRow - from.startRow];
    return this.injector.get(LexerTreeBuilder).moveFormulaRefOffset(formula, across, down);
  }

  /** The rules that end on a Table's last row go on to a later one. */
  lengthen(body: Area, bottom: number): void {
    const longer = (range: IRange) =>
      range.endRow === body.bottom && Rectangle.contains(toRange(body), range) ? { ...range, endRow: bottom } : range;
    const isLonger = (ranges: IRange[]) => ranges.some((range) => longer(range) !== range);
    for (const rule of [...this.validation].filter(({ ranges }) => isLonger(ranges))) {
      this.run(RemoveDataValidationMutation, { ruleId: rule.uid });
      this.run(AddDataValidationMutation, { rule: { ...rule, ranges: rule.ranges.map(longer) } });
    }
    for (const rule of this.conditional.filter(({ ranges }) => isLonger(ranges)))
      this.run(SetConditionalRuleMutation, { rule: { ...rule, ranges: rule.ranges.map(longer) } });
  }

  private get validation() {
    return this.injector.get(DataValidationModel).getRules(this.sheet.getUnitId(), this.sheet.getSheetId());
  }

  get colouring(): Colouring {
    return { highlights: this.highlights(), bars: this.bars() };
  }

  /** Removes the highlights and bars, and says what they were. */
  take(): Colouring {
    const taken = this.colouring;
    for (const { cfId, rule } of [...this.conditional]) {
      const isBar = rule.type === CFRuleType.dataBar && rule.config.max.type === CFValueType.formula;
      if (isBar || ("subType" in rule && rule.subType === CFSubRuleType.formula))
        this.run(DeleteConditionalRuleMutation, { cfId });
    }
    return taken;
  }
}
