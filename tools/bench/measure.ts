import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SAMPLES } from "../../src/features/ship/rules/samples";
import { upTo } from "../../src/lib/maths/numbers";

export const scratch = mkdtempSync(join(tmpdir(), "astrowright-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Says so if it is not. */
export function isInstalled(program: string, debianPackage: string): boolean {
  const { error } = spawnSync(program, ["--version"], { stdio: "ignore" });
  if (error)
    console.log(`${program} is missing, so nothing is compared with it. Debian's package is ${debianPackage}.`);
  return !error;
}

export const ms = (value: number) =>
  `${Number(value.toPrecision(3)).toLocaleString("en-GB", { maximumFractionDigits: 6 })} ms`;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Milliseconds: the median of so many runs. */
export function timed(work: () => unknown, runs = 7): number {
  return median(
    upTo(runs).map(() => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

export const COMMAND = "build/astrowright.js";
/** On Linux a child's `maxRSS` starts from its parent's. `--import` would slow the command's loading. */
const SAY_PEAK = join(scratch, "peak.js");
writeFileSync(
  SAY_PEAK,
  `const onLinux = () => /VmHWM:\\s*(\\d+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1];
  process.on("exit", () => console.error(process.platform === "linux" ? onLinux() : process.resourceUsage().maxRSS));`,
);

/** Runs the command once, for its time and its peak memory. Status 1 is a finding. */
export function commandRun(...given: string[]): { took: number; megabytes: number; printed: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--require", SAY_PEAK, COMMAND, ...given], {
    maxBuffer: 5e8,
  });
  const [took, megabytes] = [performance.now() - start, Number(stderr) / 1024];
  if ((status !== 0 && status !== 1) || !megabytes) throw new Error(`astrowright ${given.join(" ")} failed: ${stderr}`);
  return { took, megabytes, printed: String(stdout) };
}

/** The published ships in turn, no two with the same cargo. */
export function designs(count: number) {
  return upTo(count).map((index) => ({
    ...SAMPLES[index % SAMPLES.length]!.design,
    cargoTons: index,
    enginePairs: 1 + (index % 9),
  }));
}
