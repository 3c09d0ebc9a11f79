/** What exceljs keeps and leaves out of its typings. */
import "exceljs";

declare module "exceljs" {
  interface Worksheet {
    dataValidations: { model: Record<string, DataValidation>; add(range: string, rule: object): void };
    conditionalFormattings: ConditionalFormattingOptions[];
    sheetProtection?: { sheet?: boolean };
  }

  interface CellModel {
    ref?: string;
    shareType?: string;
  }
}
