import { seededDice } from "../../src/lib/dice/generator";
import { Session } from "../../src/lib/dice/session";

/** Gives a session its answers: a number or a list is forced dice, text is a move's id, and an object is an order. */
export function feed(session, ...answers) {
  for (const answer of answers) {
    session.answer(
      typeof answer === "string"
        ? { move: answer }
        : typeof answer === "number" || Array.isArray(answer)
          ? { dice: [answer].flat() }
          : { order: answer },
    );
  }
  return session;
}

/** Runs one procedure of a game on a state that the test has arranged. */
export function run(state, procedure, ...answers) {
  return feed(
    new Session({ title: "Test", constants: new Map(), begin: () => state, play: procedure }, {}, 0),
    ...answers,
  );
}

export const legal = (session) =>
  session.ask
    .moves()
    .filter(({ withheld }) => !withheld)
    .map(({ id }) => id);
export const withheld = (session, id) => session.ask.moves().find((move) => move.id === id).withheld;

/** A seeded way to pick from a list. */
export function picker(seed) {
  const dice = seededDice(seed);
  return (list) => list[dice(4).reduce((number, die) => number * 6 + die - 1, 0) % list.length];
}

/** Every way that so many dice can fall: the slow, obvious check on exact odds. */
export function everyRoll(dice) {
  return dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [die, ...rest]));
}

export const total = (dice) => dice.reduce((a, b) => a + b, 0);
export const shareOf = (rolls, test) => rolls.filter(test).length / rolls.length;
