/** What exceljs has and leaves out of its typings. */
import "exceljs";

declare module "exceljs" {
  interface Worksheet {
    dataValidations: { add(range: string, rule: object): void };
  }
}
