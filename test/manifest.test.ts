import { DOMParser } from "@xmldom/xmldom";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import project from "../package.json";
import { siteFiles } from "../src/apps/site/site";
import { DIST } from "./support/functions";

const manifest = new DOMParser().parseFromString(readFileSync(join(DIST, "manifest.xml"), "utf8"), "text/xml");
const all = (tag, within = manifest) => [...within.getElementsByTagNameNS("*", tag)];
const childrenOf = (element) => [...element.childNodes].filter(({ nodeType }) => nodeType === 1);
const order = (element) => childrenOf(element).map(({ localName }) => localName);
const resources = new Map(
  all("*", all("Resources")[0])
    .filter((each) => each.hasAttribute("id"))
    .map((each) => [each.getAttribute("id"), each]),
);
const valueOf = (element) => resources.get(element.getAttribute("resid")).getAttribute("DefaultValue");
const [functions] = all("ExtensionPoint").filter((each) => each.getAttribute("xsi:type") === "CustomFunctions");

test("elements are in the schema's order", () => {
  expect(order(manifest.documentElement)).toEqual([
    "Id",
    "Version",
    "ProviderName",
    "DefaultLocale",
    "DisplayName",
    "Description",
    "IconUrl",
    "HighResolutionIconUrl",
    "SupportUrl",
    "Hosts",
    "Requirements",
    "DefaultSettings",
    "Permissions",
    "VersionOverrides",
  ]);
  expect(order(all("Host")[1])).toEqual(["Runtimes", "AllFormFactors", "DesktopFormFactor"]);
  expect(order(functions)).toEqual(["Script", "Page", "Metadata", "Namespace"]);
  expect(order(all("Resources")[0])).toEqual(["Images", "Urls", "ShortStrings", "LongStrings"]);
});

test("the id is a GUID and the namespace is ASTRO", () => {
  expect(all("Id")[0].textContent).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(valueOf(all("Namespace")[0])).toBe("ASTRO");
});

test("every resid resolves, and every resource is used", () => {
  const used = all("*")
    .filter((each) => each.hasAttribute("resid"))
    .map((each) => each.getAttribute("resid"));
  expect(new Set(used)).toEqual(new Set(resources.keys()));
});

test("the runtime is shared: one long-lived page for the functions and the pane", () => {
  const pages = [
    all("Runtime")[0],
    childrenOf(all("Page")[0])[0],
    all("FunctionFile")[0],
    childrenOf(all("Action")[0])[0],
  ];
  expect(new Set(pages.map((each) => each.getAttribute("resid"))).size).toBe(1);
  expect(all("Runtime").map((each) => each.getAttribute("lifetime"))).toEqual(["long"]);
  expect(all("Set").map((each) => each.getAttribute("Name"))).toContain("SharedRuntime");
});

test("ids and strings are within their lengths", () => {
  for (const [id, element] of resources) {
    expect(id.length).toBeLessThanOrEqual(32);
    expect(element.getAttribute("DefaultValue").length).toBeLessThanOrEqual(
      element.parentNode.localName === "ShortStrings" ? 125 : 250,
    );
  }
});

test("every address is HTTPS and is a file of the site", async () => {
  const addresses = all("*")
    .map((each) => each.getAttribute("DefaultValue"))
    .filter((value) => value?.includes("://"));
  const site = await siteFiles(DIST, new URL("https://example.org/"));
  expect(addresses.length).toBeGreaterThan(8);
  for (const address of addresses)
    expect([new URL(address).protocol, site.has(new URL(address).pathname.slice(1))]).toEqual(["https:", true]);
});

// Excel accepts a changed manifest only with a higher version, and no version under 1.
test("the version rises with the package's", () => {
  const [major, minor, patch] = project.version.split(".").map(Number);
  expect(all("Version")[0].textContent).toBe(`${major + 1}.${minor}.${patch}.0`);
});

test("each icon is a PNG of its stated size", () => {
  for (const image of all("Image").filter((each) => each.hasAttribute("size"))) {
    const png = readFileSync(join(DIST, new URL(valueOf(image)).pathname));
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)].join()).toBe(
      `PNG,${image.getAttribute("size")},${image.getAttribute("size")}`,
    );
  }
});

test("the page loads Microsoft's hosted office.js, then the functions, then the pane", () => {
  const scripts = [...readFileSync(join(DIST, "taskpane.html"), "utf8").matchAll(/<script[^>]* src="?([^" >]+)/g)].map(
    ([, source]) => source.replace(/\?[\da-f]{8,}$/, "?hash"),
  );
  expect(scripts).toEqual([
    "https://appsforoffice.microsoft.com/lib/1/hosted/office.js",
    "functions.js?hash",
    "taskpane.js?hash",
  ]);
});
