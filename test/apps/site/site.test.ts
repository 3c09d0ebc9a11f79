import { posix } from "node:path";
import { filesIn } from "../../../src/apps/site/files";
import { siteFiles } from "../../../src/apps/site/site";
import { designFromLink } from "../../../src/features/handouts/rules/link";
import { SAMPLES } from "../../../src/features/ship/rules/samples";
import { DIST } from "../../support/functions";

const ADDRESS = "https://example.org/r&d/$&ships/";

let site;
const textOf = (path) => String(site.get(path));
beforeAll(async () => (site = await siteFiles(DIST, new URL(ADDRESS))));

test("every function has its own help page under the site's address", () => {
  const { functions } = JSON.parse(textOf("functions.json"));
  expect(functions.length).toBeGreaterThan(70);
  for (const { id, helpUrl, parameters } of functions) {
    expect(helpUrl).toBe(`${ADDRESS}functions/${id}.html`);
    const page = textOf(helpUrl.slice(ADDRESS.length));
    for (const { name } of parameters) expect(page).toContain(`<code>${name}</code>`);
  }
});

test("the site includes the licence of each library in the add-in", () => {
  const notices = textOf("third-party-notices.txt");
  for (const name of ["react", "exceljs", "@fluentui/react-button"])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\(MIT\\)$`, "m"));
  expect([notices.includes("Permission is hereby granted"), notices.includes("@univerjs")]).toEqual([true, false]);
});

test("a function's page has its example's answer, its plain formula and its source", () => {
  for (const words of [
    "=ASTRO.CRYSTALWIDTH(5,99.6)",
    "<strong>3.32</strong>",
    "=5*99.6/1/150",
    "=maxAcceleration*shipMass/1/150",
    "Worldbook 3.3.3",
  ])
    expect(textOf("functions/CRYSTALWIDTH.html")).toContain(words);
});

test("every link and picture in the manual has a target, including links to headings", () => {
  const pages = [...site.keys()].filter((path) => path.endsWith(".html") && path !== "taskpane.html");
  const broken = pages.flatMap((from) =>
    [...textOf(from).matchAll(/ (?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g)].flatMap(([link, path, heading]) => {
      const target = path ? posix.join(posix.dirname(from), path) : from;
      const isThere = !heading || target === "ship.html" || textOf(target).includes(` id="${heading}"`);
      return site.has(target) && isThere ? [] : `${from}: ${link}`;
    }),
  );
  expect([pages.length > 100, broken]).toEqual([true, []]);
});

test("the front page draws the seven ships, each with a link to its design", () => {
  const ships = [...textOf("index.html").matchAll(/<a href="(ship\.html#[^"]+)"><img src="([^"]+)"/g)];
  expect(ships.map(([, link]) => designFromLink(link))).toEqual(SAMPLES.map(({ design }) => design));
  expect(new Set(ships.map(([, , picture]) => textOf(picture))).size).toBe(7);
});

test("as the privacy statement says, only the pane loads an external file, and only office.js", () => {
  const outside = [...site.keys()].flatMap((path) =>
    /\.(html|css)$/.test(path)
      ? [...textOf(path).matchAll(/(?:src=|<link[^>]*href=|url\()"?(https?:[^" >]+)/g)].map(([, address]) => [
          path,
          address,
        ])
      : [],
  );
  expect(outside).toEqual([["taskpane.html", "https://appsforoffice.microsoft.com/lib/1/hosted/office.js"]]);
});

test("no source file of the add-in or the command sends data", async () => {
  const senders = [...(await filesIn("src"))].filter(([, text]) =>
    /\bfetch\(|XMLHttpRequest|sendBeacon|WebSocket/.test(String(text)),
  );
  expect(senders.map(([path]) => path)).toEqual([]);
});
