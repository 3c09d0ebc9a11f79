import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join, relative } from "node:path";
import * as record from "../../../src/features/ship/rules/record";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const scratch = scratchFolder();
const COMMAND = join(__dirname, "../../../build/astrowright.js");
const fixture = (name) => join(__dirname, "../../fixtures/format-1", name);

describe.each(["plain.xlsx", "design.json"])("the input %s is never overwritten", (name) => {
  const input = scratch(name);
  beforeAll(() => {
    fs.copyFileSync(fixture(name), input);
    fs.symlinkSync(input, `${input}.soft`);
    fs.linkSync(input, `${input}.hard`);
    fs.symlinkSync(scratch(), `${input}.folder`);
  });

  test.each([
    ["the same path", input, input],
    ["a relative path", input, relative(".", input)],
    ["a symbolic link to it", input, `${input}.soft`],
    ["the file that it links to", `${input}.soft`, input],
    ["a hard link", input, `${input}.hard`],
    ["a linked folder", input, join(`${input}.folder`, name)],
    ["a folder that does not exist yet", input, `${scratch("new")}/../${name}`],
  ])("by %s", async (_, from, to) => {
    for (const force of [["--force"], []])
      expect(await astrowright("workbook", from, "-o", to, ...force)).toEqual(refusal("is the input"));
    expect(fs.readFileSync(input).equals(fs.readFileSync(fixture(name)))).toBe(true);
  });
});

test("an indirect path to the same file still needs --force", async () => {
  fs.writeFileSync(scratch("mine.xlsx"), "precious");
  expect(await astrowright("workbook", "-o", `${scratch("new")}/../mine.xlsx`)).toEqual(refusal("already exists"));
});

describe("standard output", () => {
  const inShell = (script, ...argv) =>
    spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND, ...argv], { cwd: scratch(), encoding: "utf8" });
  const failure = { status: 2, stderr: expect.stringMatching(/^astrowright: The output could not be written .*\n$/) };
  const onLinux = process.platform === "linux" ? test : test.skip;

  onLinux.each([[["design", "Astronef"]], [["--help"]], [["audit", fixture("overtyped.xlsx")]]])(
    "that is full fails %j",
    (argv) => expect(inShell('"$@" >/dev/full', ...argv)).toMatchObject(failure),
  );

  onLinux("that has room for only a part fails, and with room for all succeeds", () => {
    expect(inShell('ulimit -f 1; "$@" >record.txt', "design", "Astronef")).toMatchObject(failure);
    expect(inShell('"$@" >record.txt', "design", "Astronef").status).toBe(0);
    expect(fs.readFileSync(scratch("record.txt"), "utf8")).toContain("£177,082");
  });

  onLinux("and a full standard error do not turn bad input into a finding", () => {
    expect(inShell('"$@" >/dev/full 2>&1', "design", "Titanic").status).toBe(2);
  });

  test.each([
    [["design", "Astronef"], 0],
    [["audit", fixture("overtyped.xlsx")], 1],
  ])("can be closed early with no error and the same exit code: %j", async (argv, status) => {
    const child = spawn(process.execPath, [COMMAND, ...argv]);
    child.stdout.destroy();
    const [[code], stderr] = await Promise.all([once(child, "close"), child.stderr.toArray()]);
    expect([code, stderr]).toEqual([status, []]);
  });
});

test.each([
  ["a plain error", new TypeError("ours")],
  ["one with a code of Node's", Object.assign(new TypeError("ours"), { code: "ERR_INVALID_ARG_TYPE" })],
])("a bug is not reported as a finding or as bad input: %s", async (_, bug) => {
  const spy = jest.spyOn(record, "designRecord").mockImplementation(() => {
    throw bug;
  });
  expect(await astrowright("design", fixture("design.json")).finally(() => spy.mockRestore())).toEqual({
    status: 70,
    out: "",
    err: expect.stringMatching(/^astrowright: This is a bug in Astrowright.*\nTypeError: ours\n +at /),
  });
});

test("an invalid certificate is reported as bad input, not as a bug", async () => {
  const path = fixture("design.json");
  expect(await astrowright("serve", "--port", "0", "--cert", path, "--key", path)).toEqual(
    refusal("not a certificate"),
  );
});
