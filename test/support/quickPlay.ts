import { coursesOf } from "../../src/games/ether/rules/courses";
import { DUEL } from "../../src/games/ether/rules/duel";
import { isSame, plus } from "../../src/games/ether/rules/hex";
import { pilot } from "../../src/games/ether/rules/pilot";
import { flying, shortcutsFor } from "../../src/games/ether/rules/shortcuts";
import { rollAll } from "../../src/lib/dice/press";
import { replay } from "../../src/lib/dice/replay";

/** What the simple pilot answers, a step at a time. */
export const nextStep = ({ state, ask }) => (ask.type === "roll" ? { dice: "generator" } : { move: pilot(state, ask) });

/** The course to where the pilot's steps would take the flyer, unless a wake would make the two ways differ. */
function pilotsCourse({ state, entries }) {
  const copy = replay(DUEL, entries);
  const { flyer } = copy.state.moving;
  while (copy.ask.topic === "move" && ["thrust", "port", "starboard"].includes(nextStep(copy).move))
    copy.answer(nextStep(copy));
  if (copy.ask.topic !== "move") return undefined;
  const thrust = plus(flyer.velocity, state.moving.flyer.velocity, -1);
  const course = coursesOf(state).find((each) => isSame(each.thrust, thrust) && each.facing === flyer.facing);
  return course?.moves.length > 0 && course.shaken.length === 0 ? course : undefined;
}

/** The one click that takes the pilot furthest: on a button with this `label`, or on the map at this `course`. */
export function nextClick(session) {
  const { state, ask } = session;
  if (ask.type === "roll") return { label: "Roll all", given: rollAll };
  const { move } = nextStep(session);
  const course = ask.topic === "move" && pilotsCourse(session);
  if (course) return { course, given: flying(course) };
  const [shortcut] = move === "leave" ? [] : shortcutsFor(state, ask);
  if (shortcut) return { label: shortcut.label, given: shortcut.press };
  return { label: ask.moves().find(({ id }) => id === move).label, given: { move } };
}

/** What two ways of playing one duel must agree on. */
export const courseOfEvents = ({ state, entries }) => ({
  flyers: JSON.parse(JSON.stringify(state.flyers)),
  end: state.end,
  rolls: entries.filter(({ dice }) => dice).map(({ turn, who, what, dice }) => [turn, who, what, dice]),
});
