/** Two places where Univer, at the version we pin, does not calculate as Excel does. */
import type { Injector } from "@univerjs/core";
import {
  FormulaDependencyTree,
  FormulaDependencyTreeVirtual,
  IDefinedNamesService,
  type IDefinedNamesServiceParam,
} from "@univerjs/engine-formula";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";

/**
 * Univer scans every name for each word of each formula, which takes seconds with our hundreds, and it lets one
 * sheet's names leak to the others. This look-up is indexed, and scoped as Excel's is.
 */
export function indexNames(injector: Injector): void {
  const service = injector.get(IDefinedNamesService);
  const indexes = new Map<string, Map<string, IDefinedNamesServiceParam>>();
  const keyOf = (name: string, scope?: string | null | void) =>
    `${scope ?? SCOPE_WORKBOOK_VALUE_DEFINED_NAME}!${name.toLowerCase()}`;
  service.update$.subscribe(() => indexes.clear());

  service.getValueByName = (unitId, name, sheetId) => {
    if (!indexes.has(unitId)) {
      const definitions = Object.values(service.getDefinedNameMap(unitId) ?? {});
      indexes.set(unitId, new Map(definitions.map((each) => [keyOf(each.name, each.localSheetId), each])));
    }
    const index = indexes.get(unitId)!;
    return index.get(keyOf(name, sheetId)) ?? index.get(keyOf(name)) ?? null;
  };
}

/**
 * Univer files the formula of a conditional format as if it stood in the cells it colours. If that formula reads one
 * of their results it sees a circle, and leaves zeros. Nothing depends on a format, so it should stand nowhere.
 */
export function unplaceFormats(): void {
  for (const { prototype } of [FormulaDependencyTree, FormulaDependencyTreeVirtual]) {
    const { toRTreeItem } = prototype;
    prototype.toRTreeItem = function (this: typeof prototype) {
      return this.formulaId ? [] : toRTreeItem.call(this);
    };
  }
}
