/** Univer with its grid on the page, and Excel's locked cells. */
import { IRenderManagerService } from "@univerjs/engine-render";
import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import formattingWords from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { CellAlertManagerService, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import coreWords from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import validationWords from "@univerjs/preset-sheets-data-validation/locales/en-US";
import {
  createUniver,
  DataValidationErrorStyle,
  LifecycleService,
  LifecycleStages,
  LocaleType,
  mergeLocales,
  UniverInstanceType,
} from "@univerjs/presets";
import { ListValidator } from "@univerjs/sheets-data-validation";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { Grid } from "../grid/grid";
import type { Refusals } from "../host/refusals";

/** What a user may do only to unlocked cells of a protected sheet, and what they may not do to it at all. */
const NEEDS_UNLOCKED = /^sheet\.command\.(clear-selection|auto-clear|auto-fill|set-range-values|copy-(down|right))/;
const NEEDS_UNPROTECTED =
  /^sheet\.command\.(insert-(row|col|range|multi)|remove-(row|col)|delete-range|move-(range|rows|cols)|add-worksheet-merge|remove-worksheet-merge)/;

// Our lists only suggest. Excel accepts any other entry, but Univer would mark it invalid.
const { isValidType } = ListValidator.prototype;
ListValidator.prototype.isValidType = async function (cell, formula, rule) {
  return rule.errorStyle === DataValidationErrorStyle.WARNING || isValidType.call(this, cell, formula, rule);
};

export function showUniver(container: string, say: (message: string) => void) {
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreWords, validationWords, formattingWords) },
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: "simple",
        disableTextFormatMark: true,
        disableTextFormatAlert: true,
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false, showSearchOnDropdown: false }),
      UniverSheetsConditionalFormattingPreset(),
    ],
  });
  const grid = new Grid(univer);

  const guard = (event: { cancel?: boolean }, evenUnlocked = false) => {
    const sheet = grid.activeSheet;
    const isUnlocked = (address: string) => sheet.styleAt(areaOf(address).top, areaOf(address).left)?.unlocked;
    if (!sheet.extras.protected || (!evenUnlocked && gridOf(grid.selection.area).flat().every(isUnlocked))) return;
    event.cancel = true;
    say("This sheet is protected: only its boxed cells can be changed.");
  };
  univerAPI.addEvent(univerAPI.Event.BeforeSheetEditStart, guard);
  univerAPI.addEvent(univerAPI.Event.BeforeClipboardPaste, guard);
  univerAPI.addEvent(univerAPI.Event.BeforeCommandExecute, (event) => {
    const needsUnprotected = NEEDS_UNPROTECTED.test(event.id);
    if (!needsUnprotected && !NEEDS_UNLOCKED.test(event.id)) return;
    // The add-in may be working on a sheet that is not in view. Its host checks that one's protection.
    if ((event.params?.subUnitId ?? grid.activeSheet.id) === grid.activeSheet.id) guard(event, needsUnprotected);
  });

  return {
    grid,
    addToCellMenu: (title: string, action: () => void) =>
      univerAPI.createMenu({ id: title, title, action }).appendTo(["contextMenu.mainArea", "contextMenu.others"]),
    isEditing: () => univerAPI.getActiveWorkbook()?.isCellEditing() ?? false,
    /** Univer calculates nothing until it is steady. Left to itself, it says so three idle seconds after drawing. */
    async steady() {
      const lifecycle = grid.injector.get(LifecycleService);
      await lifecycle.onStage(LifecycleStages.Rendered);
      // A frame takes longer than most calculations, and one drawn before the end would only be drawn again.
      for (const { engine } of grid.injector
        .get(IRenderManagerService)
        .getAllRenderersOfType(UniverInstanceType.UNIVER_SHEET))
        Object.defineProperty(engine, "renderEvenInBackground", { get: () => !grid.isCalculating });
      lifecycle.stage = LifecycleStages.Steady;
    },
    /** The note on a selected error gives the function's own message, if it has one. */
    showRefusals(refusals: Refusals) {
      const { showAlert } = CellAlertManagerService.prototype;
      CellAlertManagerService.prototype.showAlert = function (alert) {
        showAlert.call(this, { ...alert, message: refusals.at(alert.location) ?? alert.message });
      };
    },
    validityOf: async (sheet: string, row: number, column: number) =>
      (
        await univerAPI.getActiveWorkbook()?.getSheetByName(sheet)?.getRange(row, column).getValidatorStatus()
      )?.[0]?.[0],
    onCommand: (listener: (id: string) => void) =>
      univerAPI.addEvent(univerAPI.Event.CommandExecuted, ({ id }) => listener(id)),
  };
}
