import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PAGES } from "../tools/manual";

const ROOT = join(__dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

test.each(Object.keys(PAGES))("%s is what `npm run docs` would write", (path) =>
  expect(read(path)).toBe(PAGES[path]()),
);

test("every link has a target, and the README lists every page", () => {
  const links = ["README.md", ...MANUAL].flatMap((path) =>
    [...read(path).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(path), target)),
  );
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(MANUAL.filter((path) => !read("README.md").includes(`(${path})`))).toEqual([]);
});
