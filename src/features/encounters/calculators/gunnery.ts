/** Attacking with guns, bombs and rocks. */
import { oneOf, tick, whole } from "../../../lib/fields/kinds";
import { answer, type Answer } from "../../../lib/rules/calculation";
import { HOUSE_RULE, sourceOf } from "../../../lib/rules/houseRules";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { capitalised, counted, listOf, quoted } from "../../../lib/text/words";
import { roundsLeft } from "../../campaign/rules/ammunition";
import { AMMUNITION_COLUMNS } from "../../campaign/rules/condition";
import { isDesigned, type Opponent } from "../../campaign/rules/craft";
import { USUAL_RULES, type Rules } from "../../catalogue/constants";
import { HULLS, worldbook } from "../../catalogue/source";
import { inVacuum } from "../../ship/rules/armament";
import { isLike } from "../../ship/rules/components";
import { effectAfter } from "../../travel/rules/underWay";
import { attackOdds, type Attack } from "../rules/attack";
import * as combat from "../rules/combat";
import { scaled } from "../rules/contest";
import { shotsFrom, shotsOf, weaponAboard, weaponsOffered, type Shot } from "../rules/shots";
import type { Trial } from "../rules/trial";
import { WOUND_COLUMNS, woundColumns } from "../rules/wounds";
import { calculateSkills, chanceOf, divisor, skill, voyageCalculation } from "./contest";
import { pilots, PILOTS } from "./pilots";
import { NOBODY, SOMEONE, victimFields, victimOf, woundBars } from "./victim";

/** Nothing, for a weapon that needs no ammunition. */
function spent({ item, column }: Shot, count: number): Attack["spends"] {
  if (item && item.rounds === undefined) return undefined;
  return column ? [column, count] : item && [{ weapon: item.name }, count];
}

/** A ship that is not in the campaign has its design's full ammunition, with bombs in its bays. */
function whyNotFire(ship: Opponent, { item, column }: Shot, count: number): string | undefined {
  if (!isDesigned(ship) || !(item ?? column)) return undefined;
  const weapon = weaponAboard(ship, item);
  if (item && !weapon) return `${ship.name} has no ${item.name}.`;
  const has = weapon ? (roundsLeft(weapon, ship.condition) ?? Infinity) : (ship.condition?.torpedoes ?? 0);
  const hint = column === "torpedoes" ? " They are bought in port, under Play > Campaign." : "";
  const name = column
    ? AMMUNITION_COLUMNS[column].label.replace(/^(?!Maxim|Gatling)./, (first) => first.toLowerCase())
    : `rounds for the ${item!.name}`;
  return has < count ? `${ship.name} has ${has > 0 ? `only ${has}` : "no"} ${name}.${hint}` : undefined;
}

function whyNotInVacuum({ item, column }: Shot, year: number | undefined): string | false {
  if (column === "torpedoes") return "It needs water.";
  const verdict = item ? inVacuum(item, year) : "Yes";
  if (verdict === "Never") return "It can never fire through a vacuum seal.";
  return (
    verdict.startsWith("Not") && `The ship dates from ${year}, and this gun has no vacuum seal until ${item!.seals}.`
  );
}

/** An incendiary's burst is in the row's note. */
function reachOf({ item, burnsAs }: Shot): string | false {
  const figures = { range: item?.range, "rate of fire": item?.rate, burst: !burnsAs && item?.burst };
  const given = Object.entries(figures).flatMap(([what, figure]) => (figure ? `${what}: ${figure}.` : []));
  const onMars = isLike(item, "pneumaticCannon") ? ["On Mars, a pneumatic cannon's 4 miles become 7."] : [];
  return given.length > 0 && [...given.map(capitalised), ...onMars].join(" ");
}

const badWounds = ({ item, wounds }: Shot) =>
  wounds !== undefined &&
  !woundColumns(wounds) &&
  `In the Catalogue, ${item?.name} has ${quoted(wounds)} under Wounds, which must be ${WOUND_COLUMNS.accepts}.`;

/** For a weapon that has no Effect or no Wounds. */
function whatToType({ item }: Shot, lacks: string[]): string {
  return isLike(item, "maximGun") || isLike(item, "gatlingGun")
    ? `For its ${listOf(lacks, "and")}, see the Forgotten Futures rulebook, which Astrowright does not include. Type what is missing above, or in its row of the Catalogue.`
    : `Its row of the Catalogue has no ${listOf(lacks, "or")}. Type what is missing there, or above.`;
}

const BURNS = { pneumaticCannon: "cannonBurn", eightInchGun: "eightInchBurn" } as const;

/** What happens once it hits. */
function shotAt(
  ship: Opponent,
  other: Opponent,
  { words: shot, burnsAs }: Shot,
  effect: number | undefined,
  rules: Rules,
  { isOutside = false, divisor = undefined as number | undefined, note = unrecorded as Note } = {},
): Attack {
  const { mishaps, harm } = rules.voyage;
  const stops = isOutside ? 0 : other.platingStops;
  const mustPierce = other.armoured && stops > 0 && effect !== undefined && effect > stops;
  return {
    who: ship.name,
    at: other.name,
    shot,
    effect,
    stops,
    piercing: mustPierce
      ? scaled(combat.armourContest(effect, other, rules.shotAgainstBody === 1), rules.voyage.contest, divisor, 0, note)
      : undefined,
    burn: burnsAs && { aPip: mishaps[BURNS[burnsAs]], inches: other.armoured ? harm.armourInches : harm.plateInches },
  };
}

function answersFor({ jam, toHit, effect, stops, piercing, burn }: Attack, { voyage }: Rules, gun = ""): Answer[] {
  return [
    jam &&
      answer("Chance that it fires", combat.gatlingOdds(jam.attack, 1, voyage), "chance", "GATLINGODDS", [
        ["Luck", jam.attack],
        ["Bursts", 1],
      ]),
    toHit && chanceOf("Chance to hit", toHit, voyage.contest),
    effect !== undefined &&
      stops > 0 &&
      answer("Effect through the plating", effectAfter(effect, [stops]), "", "EFFECTLEFT", [
        ["Effect", effect],
        ["Plating stops", [stops]],
      ]),
    piercing && chanceOf("Chance to pierce the armour", piercing, voyage.contest),
    burn &&
      answer("Steel that it burns, at most", combat.inchesBurnt(burn.aPip, 6, 6), "inches", "BURNINCHES", [
        ["Gun", gun],
        ["Die for its depth", 6],
        ["Die for its rounds", 6],
      ]),
  ].filter((each) => !!each);
}

export function gunnery(ship: Opponent, other: Opponent, rules: Rules) {
  const shots = shotsOf(ship, rules);
  const readyFirst = [...shots].toSorted(([, a], [, b]) => Number(!a.effect) - Number(!b.effect));
  const [first] = readyFirst.find(([, { item }]) => weaponAboard(ship, item)) ?? readyFirst[0]!;
  return voyageCalculation({
    title: "Guns, bombs and torpedoes",
    fields: {
      weapon: { label: "Weapon", kind: oneOf([...shots.keys()]) },
      skill: skill("Our Gunnery skill"),
      theirs: PILOTS.theirs,
      luck: skill("Our Luck"),
      ...victimFields(other, rules.voyage, "Person at risk", SOMEONE, NOBODY),
      effect: { label: "Effect (optional)", kind: whole(1, 1000), optional: true },
      divisor: divisor(),
      wounds: { label: "Its wounds, such as F I C/K", kind: WOUND_COLUMNS, optional: true },
      isSure: tick("It cannot miss"),
      isVacuum: tick("In a vacuum"),
      isOutside: tick("They are in the open"),
    },
    initial: {
      weapon: first,
      skill: 6,
      theirs: 6,
      luck: 4,
    },
    skills: { skill: [ship, "gunnery"], theirs: [other, "pilot"], luck: [ship, "luck"] },
    idle: ({ weapon, victim, isSure }) => [
      !isLike(shots.get(weapon)!.item, "gatlingGun") && "luck",
      !!woundColumns(shots.get(weapon)!.wounds ?? "") && "wounds",
      victim === NOBODY && "body",
      !other.armoured && "divisor",
      isSure && "skill",
      isSure && "theirs",
    ],
    calculate(values, note) {
      const { voyage } = rules;
      const weapon = shots.get(values.weapon)!;
      const effect = values.effect ?? weapon.effect;
      const { ours, theirs } = values.isSure ? { ours: 0, theirs: 0 } : pilots(ship, other, voyage, note);
      const evasion =
        isLike(weapon.item, "bomb") && !values.isSure && !values.isOutside
          ? note("For one bomb, they add", combat.bombModifier(1, voyage), "modifier", worldbook("3.9.2"))
          : 0;
      if (effect !== undefined) {
        const usual = values.effect ?? shotsOf(ship, USUAL_RULES).get(values.weapon)?.effect;
        note(values.weapon, effect, "Effect", usual ? sourceOf(effect, usual, worldbook("3.3.1")) : HOUSE_RULE);
        note(other.armoured ? "Military armour stops" : "Standard plate stops", other.platingStops, "Effect", HULLS);
      }
      const columns = woundColumns(weapon.wounds ?? "") ?? woundColumns(values.wounds ?? "");
      const attack: Attack = {
        ...shotAt(ship, other, weapon, effect, rules, { ...values, note }),
        spends: spent(weapon, 1),
        jam: isLike(weapon.item, "gatlingGun")
          ? { attack: values.luck, defence: voyage.fighting.gatlingLuck }
          : undefined,
        toHit: values.isSure ? undefined : { attack: values.skill + ours, defence: values.theirs + theirs + evasion },
        victim: columns && victimOf(values, other, columns, voyage),
      };
      const refusal =
        whyNotFire(ship, weapon, 1) ||
        (values.isVacuum && whyNotInVacuum(weapon, ship.year)) ||
        (!columns && values.victim !== NOBODY && badWounds(weapon));
      const lacks = [effect === undefined && "Effect", !columns && !weapon.wounds && "Wounds"].filter(
        (each) => each !== false,
      );
      const left = effectAfter(effect ?? 0, [attack.stops]);
      return {
        answers: answersFor(attack, rules, weapon.burnsAs && rules.parts[weapon.burnsAs].name),
        refusal,
        remarks: [
          weapon.remark,
          reachOf(weapon),
          lacks.length > 0 && whatToType(weapon, lacks),
          weapon.burnsAs &&
            !isLike(weapon.item, weapon.burnsAs) &&
            "By a house default, its fire is a pneumatic cannon's.",
          attack.burn &&
            `If the burst is stopped, the fire must burn through ${counted(attack.burn.inches, "inch", "inches")} of plating (a house default).`,
        ],
        odds: [
          { title: "The whole attack", of: attackOdds(attack, voyage.contest) },
          ...(attack.victim && left > 0 ? [woundBars(left, attack.victim, voyage)] : []),
        ],
        task: refusal
          ? undefined
          : { task: "attack", title: `${ship.name} attacks ${other.name} with ${weapon.words}`, ...attack },
      };
    },
  });
}

export function dropping(ship: Opponent, other: Opponent, all: Rules) {
  const kinds = weaponsOffered(ship, all).filter((item) => isLike(item, "bomb"));
  const first = kinds.find((item) => weaponAboard(ship, item)) ?? all.parts.bomb;
  return voyageCalculation({
    title: "Dropping rocks or bombs",
    fields: {
      ...PILOTS,
      bombs: { label: "Bombs, if not rocks", kind: whole(1, 1000), optional: true },
      kind: { label: "Kind of bomb", kind: oneOf(kinds.map(({ name }) => name)) },
      coursesDiffer: tick("The courses differ at all"),
      ...victimFields(other, all.voyage, "Person at risk", SOMEONE, NOBODY),
    },
    initial: { skill: 6, theirs: 6, kind: first.name },
    skills: { skill: [ship, "pilot"], theirs: [other, "pilot"] },
    idle: ({ bombs, victim }) => [
      (!bombs || kinds.length === 1) && "kind",
      !bombs && "victim",
      (!bombs || victim === NOBODY) && "body",
    ],
    calculate({ bombs, kind, coursesDiffer, ...skills }, note) {
      const rules = all.voyage;
      const sameCourse = !coursesDiffer;
      const { ours, theirs } = pilots(ship, other, rules, note);
      const attack = note(
        sameCourse ? "Our skill" : "Our skill, on another course",
        combat.rockSkill(skills.skill, ours, sameCourse, rules),
        "",
        worldbook("3.9.3"),
      );
      const evasion = bombs
        ? note("For so few bombs, they add", combat.bombModifier(bombs, rules), "modifier", worldbook("3.9.2"))
        : 0;
      const { answers, contest } = calculateSkills(
        { attack, defence: skills.theirs + theirs + evasion },
        rules.contest,
        note,
      );
      const [bomb] = shotsFrom(kinds.find(({ name }) => name === kind)!);
      const columns = woundColumns(bomb.wounds ?? "");
      const lack = bombs && (whyNotFire(ship, bomb, bombs) || (skills.victim !== NOBODY && badWounds(bomb)));
      const title = `${ship.name} drops ${bombs ? counted(bombs, "bomb") : "rocks"} before ${other.name}`;
      const rocks: Trial = {
        ...contest,
        who: ship.name,
        what: `Rocks at ${other.name}`,
        means: ["they fall wide", "the target flies into them"],
      };
      const bombing = bombs && {
        ...shotAt(ship, other, bomb, bomb.effect, all),
        spends: spent(bomb, bombs),
        toHit: contest,
        victim: columns && victimOf(skills, other, columns, rules),
      };
      return {
        answers: [
          answer("Attacking skill", attack, "", "ROCKSKILL", [
            ["Skill", skills.skill],
            ["Speed advantage", ours],
            ["Same course", sameCourse],
          ]),
          ...(bombs ? [answer("Added to their skill", evasion, "modifier", "BOMBMODIFIER", [["Bombs", bombs]])] : []),
          ...answers,
        ],
        refusal: lack || false,
        remarks: ["The referee decides whether the ships are in position for this."],
        task: lack
          ? undefined
          : bombing
            ? { task: "attack", title, ...bombing }
            : { task: "rocks", title, trial: rocks },
      };
    },
  });
}
