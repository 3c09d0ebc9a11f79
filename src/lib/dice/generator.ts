import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { InputError } from "../fields/kinds";
import { counted, quoted } from "../text/words";
import { FACES } from "./odds";

export type Dice = (count: number) => number[];

/** The same seed always gives the same dice, in the same order. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Its first numbers follow the seed too closely.
  generator.jump();
  return (count) => {
    const dice: number[] = [];
    while (dice.length < count) dice.push(uniformInt(generator, 1, FACES));
    return dice;
  };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** Real dice as they are typed: "3 5", "3, 5", "3+5" or "35". */
export function typedDice(text: string, count: number): number[] {
  const dice = [...text.replace(/[\s,;+]/g, "")].map(Number);
  if (dice.length !== count || !dice.every((die) => die >= 1 && die <= FACES)) {
    throw new InputError(`Type ${counted(count, "die", "dice")}, each from 1 to ${FACES}. You typed ${quoted(text)}.`);
  }
  if (count > 1 && /^\s*\d+\s*$/.test(text) && Number(text) <= count * FACES)
    throw new InputError(`${text.trim()} might be their total. Type each die, with a space between them.`);
  return dice;
}
