/** Carries out the batches that office.js sends at each `context.sync()`, on any plain object model. */
import { capitalised } from "../../../src/lib/text/words";
import { HostError, refuse, unsupported } from "./strictness";

import { playing } from "./profiles";

enum Path {
  Root = 1,
  New,
  Method,
  Property,
  Indexer,
  Reference,
}

enum Act {
  Instantiate = 1,
  Query,
  Method,
  Set,
  Trace,
}

interface Call {
  Id: number;
  Name: string;
  ArgumentInfo?: { Arguments?: unknown[]; ReferencedObjectPathIds?: number[] };
}

export interface Batch {
  Actions: (Call & { ActionType: Act; ObjectPathId: number; QueryInfo?: { Select?: string[] } })[];
  ObjectPaths: Record<number, Call & { ObjectPathType: Path; ParentObjectPathId: number }>;
}

export const isSetting = ({ ActionType }: Batch["Actions"][number]) => ActionType === Act.Set;

export interface Reply {
  Results: { ActionId: number; Value: unknown }[];
  TraceIds: number[];
  Error?: { Code: string; Message: string; ActionIndex: number };
}

/** Null is what a method ending in OrNullObject gives for something that is not there. */
type Model = Record<string, unknown> | null;

function keyIn(model: Model, member: string): string {
  if (!model) return refuse("InvalidObjectPath", `Cannot use ${member} of a null object.`);
  const key = member.charAt(0).toLowerCase() + member.slice(1);
  return key in model ? key : unsupported(member);
}

function invoke(model: Model, member: string, given: unknown[]): unknown {
  const key = keyIn(model, member);
  return (model![key] as (...given: unknown[]) => unknown)(...given);
}

export class Executor {
  /** A range has no identity of its own, so it outlives a batch only by one of these. */
  private readonly kept = new Map<string, Model>();
  private readonly keptAs = new WeakMap<object, string>();
  private references = 0;

  constructor(
    private readonly root: object,
    private readonly settled: () => Promise<void>,
  ) {}

  private identity(model: Model): object | null {
    return model && { ...(model.identity as object), _ReferenceId: this.keptAs.get(model) };
  }

  private query(model: Model, select: string[]): object | null {
    if (!model) return null;
    if ("items" in model) {
      const ofItems = select.map((path) => path.replace(/^items\/?/, "")).filter(Boolean);
      return { _Items: (model.items as Model[]).map((item) => this.query(item, ofItems)) };
    }
    if (select.length === 0) unsupported("loading every property at once");
    return {
      ...this.identity(model),
      ...Object.fromEntries(select.map((name) => [capitalised(name), model[keyIn(model, name)]])),
    };
  }

  private method(model: Model, member: string, given: unknown[]): unknown {
    if (member === "_RemoveReference") return void this.kept.delete(given[0] as string);
    // Deleting what may not be there is an idiom of Microsoft's own samples.
    if (!model && ["Delete", "_KeepReference"].includes(member)) return undefined;
    if (member !== "_KeepReference") return invoke(model, member, given);
    const id = `range${++this.references}`;
    this.kept.set(id, model);
    this.keptAs.set(model!, id);
    return undefined;
  }

  /** As in Excel, a batch that fails is not rolled back. */
  async execute({ Actions, ObjectPaths }: Batch): Promise<Reply> {
    const models = new Map<number, Model>();
    const argumentsOf = ({ ArgumentInfo: { Arguments = [], ReferencedObjectPathIds: ids } = {} }: Call) =>
      Arguments.map((argument, index) => (ids?.[index] ? resolve(ids[index]) : argument));
    const follow = (path: Batch["ObjectPaths"][number]): unknown => {
      const parent = () => resolve(path.ParentObjectPathId);
      switch (path.ObjectPathType) {
        case Path.Root:
          return this.root;
        case Path.New:
          if (path.Name.endsWith("AppRuntimePersistenceService"))
            return {
              getAppRuntimeStartState: () => (playing.startsWithWorkbook ? "Background" : "Inactive"),
              setAppRuntimeStartState: (state: string) => void (playing.startsWithWorkbook = state !== "Inactive"),
            };
          if (path.Name.endsWith("AppRuntimeService")) return { setAppRuntimeState() {} };
          return path.Name.endsWith("AddinInternalService")
            ? { notifyActionHandlerReady() {} }
            : unsupported(path.Name);
        case Path.Method:
          return invoke(parent(), path.Name, argumentsOf(path));
        case Path.Property:
          return parent()![keyIn(parent(), path.Name)];
        case Path.Indexer:
          return invoke(parent(), "GetItem", argumentsOf(path));
        case Path.Reference:
          return this.kept.get(path.Name) ?? null;
      }
    };
    const resolve = (id: number): Model => {
      if (!models.has(id)) models.set(id, follow(ObjectPaths[id]!) as Model);
      return models.get(id)!;
    };

    const reply: Reply = { Results: [], TraceIds: [] };
    for (const [ActionIndex, action] of Actions.entries()) {
      try {
        const model = action.ActionType === Act.Trace ? null : resolve(action.ObjectPathId);
        let Value: unknown;
        if (action.ActionType === Act.Trace) reply.TraceIds.push(action.Id);
        else if (action.ActionType === Act.Instantiate) Value = this.identity(model);
        else if (action.ActionType === Act.Query)
          Value = (await this.settled(), this.query(model, action.QueryInfo?.Select ?? []));
        else if (action.ActionType === Act.Method) Value = this.method(model, action.Name, argumentsOf(action));
        else if (action.ActionType === Act.Set) model![keyIn(model, action.Name)] = argumentsOf(action)[0];
        else unsupported(`action ${action.ActionType}`);
        reply.Results.push({ ActionId: action.Id, Value });
      } catch (error) {
        const Code = error instanceof HostError ? error.code : "GeneralException";
        return { ...reply, Error: { Code, Message: (error as Error).message, ActionIndex } };
      }
    }
    return reply;
  }
}
