/** Buttons that take several steps of a duel at once. Each makes only the decisions that its label names. */
import type { Ask, Decision } from "../../../lib/dice/game";
import { rollAll, type Press, type Shortcut } from "../../../lib/dice/press";
import { counted } from "../../../lib/text/words";
import { fighting, otherSide, type Battle } from "./battle";
import type { Course } from "./courses";
import { freeToLeave } from "./duel";
import { SIDES } from "./forces";
import { shotsFor } from "./gunnery";

/** Flies a course and ends the move. It stops for a wake's roll, and leaves the move open if the flyer could ram or board. */
export function flying({ moves }: Course): Press {
  return (ask, answered) => {
    if (ask.type !== "decision" || ask.topic !== "move" || answered > moves.length) return undefined;
    const mayAttack = ask.moves().some(({ id, withheld }) => /^(ram|board) /.test(id) && !withheld);
    const move = moves[answered] ?? (mayAttack && answered > 0 ? undefined : "end");
    return move && { move };
  };
}

function fightingOn(battle: Battle, ask: Decision): Shortcut[] {
  // Initiative waits until each flyer that may leave has been asked.
  if (ask.topic === "break off" && freeToLeave(battle).at(-1)?.name !== ask.who) return [];
  const { label } = ask.moves().find(({ id }) => id === "fight")!;
  return [
    {
      label: `${label} and roll`,
      about: "Rolls both sides' Initiative too",
      press: (next, answered) => (answered === 0 ? { move: "fight" } : rollAll(next, answered)),
    },
  ];
}

function volleys(battle: Battle, ask: Decision): Shortcut[] {
  const side = SIDES.find((each) => ask.who === `${each} side`)!;
  return fighting(battle, otherSide(side)).flatMap((target) => {
    const ids = shotsFor(battle, side).flatMap((shot, id) => (shot.target === target && !shot.withheld ? `${id}` : []));
    const press: Press = (next, answered) => {
      if (next.type !== "decision" || next.topic !== ask.topic || next.who !== ask.who) return rollAll(next, answered);
      const shot = next.moves().find(({ id, withheld }) => ids.includes(id) && !withheld);
      return shot && { move: shot.id };
    };
    const about = `Fires ${counted(ids.length, "gun")}, and rolls until there is a choice to make`;
    return ids.length > 0 ? { label: `Volley at ${target.name}`, about, press } : [];
  });
}

export function shortcutsFor(battle: Battle, ask: Ask | undefined): Shortcut[] {
  if (ask?.type !== "decision") return [];
  if (ask.topic === "fire") return volleys(battle, ask);
  return ask.topic === "break off" || ask.topic === "tie" ? fightingOn(battle, ask) : [];
}
