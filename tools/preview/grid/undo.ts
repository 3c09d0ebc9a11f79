/** What we do in answer to an edit, such as lengthening a Table, is undone and redone with it. */
import {
  CommandType,
  ICommandService,
  IUndoRedoService,
  LocalUndoRedoService,
  type ICommandInfo,
  type IMutationInfo,
  type Injector,
  type IUndoRedoItem,
} from "@univerjs/core";
import {
  AddDataValidationMutation,
  DataValidationModel,
  RemoveDataValidationMutation,
} from "@univerjs/data-validation";
import { IDefinedNamesService, RemoveDefinedNameMutation, SetDefinedNameMutation } from "@univerjs/engine-formula";
import { SetRangeValuesMutation, SetRangeValuesUndoMutationFactory } from "@univerjs/sheets";
import {
  AddConditionalRuleMutation,
  AddConditionalRuleMutationUndoFactory,
  DeleteConditionalRuleMutation,
  DeleteConditionalRuleMutationUndoFactory,
  SetConditionalRuleMutation,
  setConditionalRuleMutationUndoFactory,
} from "@univerjs/sheets-conditional-formatting";

interface Given {
  unitId: string;
  subUnitId: string;
  id: string;
  ruleId: string;
  rule: { uid: string };
}

/** Call before the mutation is made. */
function inverseOf(injector: Injector, { id, params }: ICommandInfo): IMutationInfo[] {
  const { unitId, subUnitId, ...given } = params as Given;
  const onSheet = ({ id }: { id: string }, more: object) => [{ id, params: { unitId, subUnitId, ...more } }];
  switch (id) {
    case SetRangeValuesMutation.id:
      return [{ id, params: SetRangeValuesUndoMutationFactory(injector, params as never) }];
    case SetConditionalRuleMutation.id:
      return setConditionalRuleMutationUndoFactory(injector, params as never);
    case AddConditionalRuleMutation.id:
      return [AddConditionalRuleMutationUndoFactory(injector, params as never)];
    case DeleteConditionalRuleMutation.id:
      return DeleteConditionalRuleMutationUndoFactory(injector, params as never);
    case AddDataValidationMutation.id:
      return onSheet(RemoveDataValidationMutation, { ruleId: given.rule.uid });
    case RemoveDataValidationMutation.id:
      return onSheet(AddDataValidationMutation, {
        rule: injector.get(DataValidationModel).getRuleById(unitId, subUnitId, given.ruleId),
      });
    case SetDefinedNameMutation.id:
    case RemoveDefinedNameMutation.id: {
      const was = injector.get(IDefinedNamesService).getValueById(unitId, given.id);
      return was ? onSheet(SetDefinedNameMutation, was) : onSheet(RemoveDefinedNameMutation, given);
    }
    default:
      return [];
  }
}

type Steps = Pick<IUndoRedoItem, "undoMutations" | "redoMutations">;
const noSteps = (): Steps => ({ undoMutations: [], redoMutations: [] });

/** Gives a way to answer an edit. */
export function undoTogether(injector: Injector, unitId: string): (answer: () => void) => void {
  const [commands, history] = [injector.get(ICommandService), injector.get(IUndoRedoService)];
  /** Univer files a command's steps before we answer some edits, and after we answer others. */
  let steps = noSteps();
  let isAnswering = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function endSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => (steps = noSteps()));
  }

  // `history` is a proxy, which would go on giving the old method once it had been asked for it.
  history.pushUndoRedo = function (this: LocalUndoRedoService, item) {
    const push = LocalUndoRedoService.prototype.pushUndoRedo.bind(this);
    if (item.unitID !== unitId) return push(item);
    const answered = "unitID" in steps ? noSteps() : steps;
    steps = {
      ...item,
      undoMutations: [...answered.undoMutations, ...item.undoMutations],
      redoMutations: [...item.redoMutations, ...answered.redoMutations],
    };
    push(steps as IUndoRedoItem);
    endSoon();
  };
  commands.beforeCommandExecuted((command, options) => {
    if (!isAnswering) {
      if (command.type === CommandType.COMMAND && "unitID" in steps) steps = noSteps();
    } else if (command.type === CommandType.MUTATION) {
      // Univer writes a formula by a local mutation of its own, which comes just before ours.
      steps.undoMutations.unshift(...inverseOf(injector, command));
      if (!options?.onlyLocal) steps.redoMutations.push({ id: command.id, params: command.params! });
      endSoon();
    }
  });
  return (answer) => {
    const was = isAnswering;
    isAnswering = true;
    try {
      answer();
    } finally {
      isAnswering = was;
    }
  };
}
