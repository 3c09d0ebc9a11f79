/**
 * At each edit Univer works out afresh what every formula depends on. This shows it only the formulas that have
 * changed, and hands back the rest as it left them. It depends on members that are private to the version we pin.
 */
import type { Injector, IObjectMatrixPrimitiveType, Nullable } from "@univerjs/core";
import { ICommandService } from "@univerjs/core";
import {
  IDependencyManagerService,
  IFormulaCurrentConfigService,
  IFormulaDependencyGenerator,
  SetFormulaCalculationResultMutation,
  type IFormulaData,
  type IFormulaDataItem,
  type FormulaDependencyTree as Tree,
} from "@univerjs/engine-formula";
import { type Translate } from "./addressing";
import { keepParsed, patternOf } from "./compiled";

type Formulas = IObjectMatrixPrimitiveType<Nullable<IFormulaDataItem>>;

interface Generator {
  _dependencyTreeCache: Map<number, Tree>;
  _generateTreeList(formulas: IFormulaData, others: object, sheets: object): Promise<Tree[]>;
  _getSheetSignature(sheets: object): string;
  _getTreeNode(tree: Tree): object;
  _includeTree(tree: Tree, ...rest: unknown[]): boolean;
  _getAddressFunctionNodeList(node: object): object[];
  _canShareRanges(tree: Tree, node: object, addressFunctions: object[]): boolean;
  _detectForcedRecalculationNode(tree: Tree, node: object): boolean;
}

/** What a formula depends on: always the same cells; or others, like RAND; or cells that it names itself, like OFFSET. */
type Reach = "steady" | "volatile" | "indirect";

const isBare = (record?: object | null | void): boolean =>
  Object.values(record ?? {}).every((part) => typeof part === "object" && isBare(part));

function forEachIn(formulas: Formulas, visit: (item: IFormulaDataItem, row: number, column: number) => void): void {
  for (const row in formulas) {
    const items = formulas[row]!;
    for (const column in items) if (items[column]) visit(items[column], +row, +column);
  }
}

/** Marks each formula that is an earlier one filled down, as Univer's own fill handle would have. */
function share(formulas: Formulas): void {
  const firsts = new Map<string, { item: IFormulaDataItem; row: number }>();
  forEachIn(formulas, (item, row, column) => {
    if (item.si) return;
    const pattern = `${column}${patternOf(item.f, row)}`;
    const first = firsts.get(pattern);
    if (!first) return void firsts.set(pattern, { item: (formulas[row]![column] = { ...item }), row });
    first.item.si ??= `${first.row}:${column}`;
    formulas[row]![column] = { ...first.item, x: 0, y: row - first.row };
  });
}

export function keepDependencies(injector: Injector, unitId: string, translator: () => Translate): void {
  const generator = injector.get(IFormulaDependencyGenerator) as unknown as Generator;
  const config = injector.get(IFormulaCurrentConfigService);
  const manager = injector.get(IDependencyManagerService);
  const namesAreFixed = keepParsed(injector, unitId);
  const [nodeOf, treesOf] = [generator._getTreeNode.bind(generator), generator._generateTreeList.bind(generator)];

  // Univer parses a formula that uses a changed name every time that it asks for it.
  let nodes = new WeakMap<Tree, object>();
  generator._getTreeNode = (tree) => {
    const first = (namesAreFixed() && (tree as { refTree?: Tree }).refTree) || tree;
    if (!nodes.has(first)) nodes.set(first, nodeOf(tree));
    return nodes.get(first)!;
  };

  const reaches = new WeakMap<object, Reach>();
  function reachOf(tree: Tree): Reach {
    const node = generator._getTreeNode(tree);
    let reach = reaches.get(node);
    if (reach) return reach;
    if (generator._getAddressFunctionNodeList(node).length > 0) reach = "indirect";
    else if (generator._detectForcedRecalculationNode(tree, node) || !generator._canShareRanges(tree, node, []))
      reach = "volatile";
    reaches.set(node, (reach ??= "steady"));
    return reach;
  }

  /** The steady formulas of the last calculation, by their trees' ids. */
  let known = new Map<number, { formula: string; tree: Tree }>();
  /** The same for the conditional formats, which have a tree for each cell that they colour. */
  let formats: { rules: string; trees: Tree[] } | undefined;
  let shape = "";

  /** Each cell's last translation. One that has changed must be calculated again. */
  let translations = new Map<string, string>();
  const retranslated = new Set<string>();
  // Not before the results are in, since a calculation may be stopped and begun again.
  injector
    .get(ICommandService)
    .onCommandExecuted(({ id }) => id === SetFormulaCalculationResultMutation.id && retranslated.clear());
  const includeTree = generator._includeTree.bind(generator);
  generator._includeTree = (tree, ...rest) =>
    (!tree.formulaId && retranslated.has(`${tree.subUnitId} ${tree.row} ${tree.column}`)) || includeTree(tree, ...rest);

  function translated(all: IFormulaData): IFormulaData {
    const [translate, former, unit] = [translator(), translations, {} as Record<string, Formulas>];
    translations = new Map();

    for (const [sheetId, formulas] of Object.entries(all[unitId] ?? {})) {
      const copy: Formulas = (unit[sheetId] = {});
      forEachIn(formulas ?? {}, (item, row, column) => {
        // A formula that was filled down is held as the first one, and how far it has moved.
        const f = item.f ? translate(item.f, sheetId, row - (item.y ?? 0), column - (item.x ?? 0)) : item.f;
        (copy[row] ??= {})[column] = f === item.f ? item : { ...item, f };
        const key = `${sheetId} ${row} ${column}`;
        if (f !== item.f && translations.set(key, f) && former.get(key) !== f) retranslated.add(key);
      });
    }
    return { ...all, [unitId]: unit };
  }

  generator._generateTreeList = (all, others, sheets) => treesFor(translated(all), others, sheets);

  const treesFor: Generator["_generateTreeList"] = async (all, others, sheets) => {
    const formerShape = shape;
    shape = generator._getSheetSignature(sheets);
    const isSpilling = !isBare(config.getExcludedRange());
    const onlyCellsChanged =
      shape === formerShape &&
      !config.isForceCalculate() &&
      !isSpilling &&
      [config.getDirtyNameMap(), config.getDirtyDefinedNameMap(), config.getClearDependencyTreeCache()].every(isBare);
    const former = onlyCellsChanged ? known : undefined;
    const kept: typeof known = new Map();
    const rules = JSON.stringify(others);
    const keptFormats =
      onlyCellsChanged && formats?.rules === rules && isBare(config.getDirtyUnitOtherFormulaMap())
        ? formats.trees
        : undefined;
    [known, formats, nodes] = [new Map(), undefined, new WeakMap()];

    const changed: Record<string, Formulas> = {};
    for (const [sheetId, formulas] of Object.entries(all[unitId] ?? {})) {
      const fresh: Formulas = (changed[sheetId] = {});
      forEachIn(formulas ?? {}, (item, row, column) => {
        const was = former?.get(manager.getFormulaDependency(unitId, sheetId, row, column) ?? -1);
        if (was?.formula === item.f && !item.si && !generator._includeTree(was.tree)) kept.set(was.tree.treeId, was);
        else (fresh[row] ??= {})[column] = item;
      });
      if (namesAreFixed()) share(fresh);
    }

    const trees = await treesOf({ ...all, [unitId]: changed }, keptFormats ? {} : others, sheets);
    // The changed names have been taken in. Univer would parse their formulas once more to calculate them.
    Object.assign(config, { _dirtyDefinedNameMap: {} });
    // Univer needs every formula to follow one of these.
    if (trees.some((tree) => tree.formula && reachOf(tree) === "indirect"))
      return kept.size > 0 || keptFormats ? treesFor(all, others, sheets) : trees;

    for (const tree of [...[...kept.values()].map(({ tree }) => tree), ...(keptFormats ?? [])]) {
      tree.resetState();
      tree.isDirty = false;
      generator._dependencyTreeCache.set(tree.treeId, tree);
    }
    for (const tree of trees) {
      const item = tree.formulaId ? undefined : all[tree.unitId]?.[tree.subUnitId]?.[tree.row]?.[tree.column];
      if (item && !item.si && reachOf(tree) === "steady") kept.set(tree.treeId, { formula: item.f, tree });
    }
    known = kept;
    const formatTrees = keptFormats ?? trees.filter(({ formulaId }) => formulaId);
    if (keptFormats || formatTrees.every((tree) => reachOf(tree) === "steady")) formats = { rules, trees: formatTrees };
    return trees;
  };
}
