/** `npm run bench`: the numbers in docs/benchmarks.md. A comparison with a program that is missing is left out. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { USUAL_RULES } from "../../src/features/catalogue/constants";
import { startingLimits } from "../../src/features/optimiser/rules/limits";
import { optimise } from "../../src/features/optimiser/rules/optimise";
import { spaceOf, VARIABLES } from "../../src/features/optimiser/rules/space";
import { shipResult } from "../../src/features/ship/rules/result";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { shipWorkings } from "../../src/features/ship/rules/ship";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../src/games/ether/rules/forces";
import { forecast } from "../../src/games/ether/rules/simulation";
import { totalsOf } from "../../src/lib/dice/odds";
import { InputError } from "../../src/lib/fields/kinds";
import { finish } from "../../src/lib/longWork";
import { upTo } from "../../src/lib/maths/numbers";
import { formatNumber } from "../../src/lib/text/words";
import { catalogue } from "./catalogue";
import { audits, commands } from "./commands";
import { bridge, twoFleets } from "./comparing";
import { builtFunctions, shipGrid, slowestCall } from "./functions";
import { libreOfficeMilliseconds, recalculation, SOFFICE } from "./libreoffice";
import { linkPage } from "./linkPage";
import { COMMAND, commandRun, designs, isInstalled, median, ms, scratch, timed } from "./measure";
import { millionCells } from "./millionCells";
import { pane } from "./pane";
import { preview } from "./preview";
import { tours } from "./tours";
import { traffic } from "./traffic";

function optimiser() {
  const search = {
    ...startingLimits(ASTRONEF, USUAL_RULES),
    vary: VARIABLES,
    engineers: true,
    mostEnginePairs: 21,
    mostAtmosphericPairs: 9,
    leastAcceleration: 0.25,
    leastEndurance: 26,
    mostEndurance: 35,
  };
  const { size } = spaceOf(ASTRONEF, search, USUAL_RULES);
  const before = process.resourceUsage().maxRSS / 1024;
  // With a budget that nothing meets, no design beats another and every one is worked out.
  for (const budget of [undefined, 1]) {
    let [longest, memory] = [0, 0];
    const took = timed(() => {
      const work = optimise(ASTRONEF, { ...search, budget }, USUAL_RULES);
      try {
        for (let done = false; !done;)
          longest = Math.max(
            longest,
            timed(() => (done = !!work.next().done), 1),
          );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      memory = process.resourceUsage().maxRSS / 1024;
    }, 3);
    console.log(
      `Optimiser, ${formatNumber(size)} designs, ${budget ? "none" : "some"} skipped: ${ms(took)}, longest step ${ms(longest)}, process peak ${formatNumber(memory, 0)} MB, from ${formatNumber(before, 0)} MB`,
    );
  }
}

async function thousandDesigns() {
  const all = designs(1000);
  const workings = timed(() => all.map((design) => shipWorkings(design, USUAL_RULES)), 51);
  const results = timed(() => all.map((design) => shipResult(design, USUAL_RULES)), 51);
  console.log(`1,000 designs: ${ms(workings)}, or ${ms(results)} with warnings`);
  if (!isInstalled(SOFFICE, "libreoffice-calc")) return;
  const { whole, changed } = await libreOfficeMilliseconds();
  for (const [how, each] of [
    ["every formula", whole],
    ["only what changed", changed],
  ] as const) {
    console.log(
      `  LibreOffice, ${how}: ${ms(each * 1000)}, ${formatNumber((each * 1000) / workings, 0)} and ${formatNumber((each * 1000) / results, 0)} times as long`,
    );
  }
}

function dice() {
  const dicelab = (count: number) => timed(() => execFileSync("dicelab", ["-c"], { input: `sum(${count}#d6)` }), 41);
  const startUp = isInstalled("dicelab", "dicelab") ? dicelab(1) : undefined;
  for (const count of [20, 100]) {
    const ours = timed(() => upTo(1000).forEach(() => totalsOf(count))) / 1000;
    const theirs =
      startUp === undefined ? "" : `; dicelab ${ms(dicelab(count) - startUp)}, after ${ms(startUp)} of start-up`;
    console.log(`${count} dice: ${ms(ours)}${theirs}`);
  }
}

function functionCalls() {
  const registered = builtFunctions();
  const calls = () => {
    for (let index = 1; index <= 2500; index++) {
      registered.CRYSTALWIDTH!(5, index, null, null);
      registered.COREMASS!(52, index, null);
      registered.HULLWEIGHT!(index, 200, "cigar", false);
      registered.TRAVELDAYS!("Earth", "Mars", index / 1000, null);
    }
  };
  console.log(`10,000 function calls: ${ms(timed(calls, 1))} the first time, then ${ms(timed(calls))}`);
}

function fleets() {
  const keys = [
    "name",
    "hull",
    "firstClass",
    "thirdClass",
    "cargoTons",
    "enginePairs",
    "maxAcceleration",
    "enduranceWeeks",
  ] as const;
  for (const count of [1, 100, 1000, 10_000, 50_000]) {
    const file = join(scratch, "fleet.csv");
    writeFileSync(file, [keys, ...designs(count).map((design) => keys.map((key) => design[key]))].join("\n"));
    const runs = upTo(3).map(() => commandRun("fleet", file, "--json"));
    const [took, peak] = [median(runs.map(({ took }) => took)), median(runs.map(({ megabytes }) => megabytes))];
    console.log(`A fleet of ${formatNumber(count)}: ${ms(took)}, ${formatNumber(peak, 0)} MB`);
  }
}

function startUp() {
  const run = (...given: string[]) => timed(() => execFileSync(process.execPath, given), 1);
  // In turn, so that a busy spell slows both alike.
  const pairs = upTo(21).map(() => [run("--eval", "0"), run(COMMAND, "design", "Astronef")] as const);
  const [node, ours] = [median(pairs.map(([node]) => node)), median(pairs.map(([, ours]) => ours))];
  console.log(`astrowright design Astronef: ${ms(ours)}, ${formatNumber(ours / node, 1)} times Node's own ${ms(node)}`);
}

function duels() {
  const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  console.log(`10,000 duels: ${ms(timed(() => finish(forecast(setup, 10_000, 1)), 3))}`);
}

const BENCHMARKS = {
  optimiser,
  thousandDesigns,
  dice,
  functionCalls,
  shipGrid,
  slowestCall,
  startUp,
  fleets,
  bridge,
  twoFleets,
  catalogue,
  tours,
  millionCells,
  audits,
  commands,
  recalculation,
  duels,
  preview,
  traffic,
  pane,
  linkPage,
};

void (async () => {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
    process.exit(2);
  }
  for (const [name, run] of Object.entries(BENCHMARKS)) if (wanted.length === 0 || wanted.includes(name)) await run();
})();
