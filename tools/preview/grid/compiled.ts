/** Lets Univer parse each formula once, and a column of filled-down formulas as one. */
import type { Injector, LRUMap } from "@univerjs/core";
import { AstTreeBuilder, IDefinedNamesService } from "@univerjs/engine-formula";

/** Univer's own limit is 5,000. It goes through the formulas in order, so with one more than that it finds none. */
const MOST_PARSED = 100_000;

/** An address whose row moves as it is filled down, or whole rows. Text and a quoted sheet match with no groups. */
const MOVING = /"[^"]*"|'[^']*'|(?<![\w.$])(\$?[A-Z]{1,3})(\d+)(?![\w.(!])|(\d:\$?\d)/gi;
const PLACE_IN_KEY = /^([^:]*:[^:]*):-?\d+:-?\d+/;

/** The same for two formulas in a column only if one is the other filled down. */
export function patternOf(formula: string, row: number): string {
  return formula.replace(MOVING, (whole, column?: string, at?: string, wholeRows?: string) =>
    column ? `${column}\0${Number(at) - row}\0` : wholeRows ? `${whole}\0${row}` : whole,
  );
}

/** Every address in it is absolute. If unsure, it says no. */
export const isFixed = (refersTo: string) =>
  !/\bLAMBDA\(/i.test(refersTo) &&
  !/(?<![\w.$])([A-Z]{1,3}\$?\d+|\$[A-Z]{1,3}\d+)(?![\w.(!])|(?<![\w$])(\d+|[A-Z]{1,3}):|:(\d+|[A-Z]{1,3})(?![\w$])/i.test(
    refersTo.replace(/"[^"]*"|'[^']*'/g, ""),
  );

interface Cache {
  _asts: LRUMap<string, unknown>;
  getAst(key: string): unknown;
  setAst(key: string, unitId: string, node: unknown): void;
  clearCompiled(): void;
}

/** Gives a way to ask whether every name means the same from any cell, without which no parse is shared. */
export function keepParsed(injector: Injector, unitId: string, onNewNames: () => void): () => boolean {
  const cache = injector.get(AstTreeBuilder).cacheService as unknown as Cache;
  const names = injector.get(IDefinedNamesService);
  let areFixed: boolean | undefined;
  // A parse has the names spelt out in it.
  names.update$.subscribe(() => {
    areFixed = undefined;
    cache.clearCompiled();
    onNewNames();
  });
  const namesAreFixed = () =>
    (areFixed ??= Object.values(names.getDefinedNameMap(unitId) ?? {}).every((name) =>
      isFixed(name.formulaOrRefString),
    ));

  const [get, set] = [cache.getAst.bind(cache), cache.setAst.bind(cache)];
  const anywhere = (key: string) => (namesAreFixed() ? key.replace(PLACE_IN_KEY, "$1") : key);
  cache._asts.limit = MOST_PARSED;
  cache.getAst = (key) => get(anywhere(key));
  cache.setAst = (key, unit, node) => set(anywhere(key), unit, node);
  return namesAreFixed;
}
