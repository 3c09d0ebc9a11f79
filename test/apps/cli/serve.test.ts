import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { generateCertificates } from "office-addin-dev-certs";
import { checkDesktopExcel, sideload } from "../../../src/apps/cli/sideload";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const scratch = scratchFolder();

describe("serve", () => {
  let child, port;
  const request = async (path) => {
    const [response] = await once(
      get({ host: "127.0.0.1", servername: "localhost", port, path, ca: readFileSync(scratch("ca.crt")) }),
      "response",
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };

  beforeAll(async () => {
    // This only writes files. Nothing is installed or trusted.
    await generateCertificates(scratch("ca.crt"), scratch("host.crt"), scratch("host.key"));
    child = spawn(process.execPath, [
      join(__dirname, "../../../build/astrowright.js"),
      "serve",
      "--port",
      "0",
      "--cert",
      scratch("host.crt"),
      "--key",
      scratch("host.key"),
    ]);
    port = /localhost:(\d+)/.exec(String(await once(child.stdout, "data")))[1];
  });
  afterAll(() => child.kill());

  test("gives functions.json as JSON, to any origin", async () => {
    expect(await request("/functions.json?x=1")).toMatchObject({
      status: 200,
      headers: { "content-type": "application/json", "access-control-allow-origin": "*" },
    });
  });

  test("lets icons be cached, and nothing else", async () => {
    const caching = async (path) => (await request(path)).headers["cache-control"];
    expect([await caching("/assets/icon-32.png"), await caching("/taskpane.html")]).toEqual([
      "public, max-age=86400",
      "no-cache",
    ]);
  });

  test("gives a manifest for its own port", async () => {
    expect((await request("/manifest.xml")).body).toContain(`https://localhost:${port}/taskpane.html`);
  });

  test.each(["/../package.json", "/%2e%2e/package.json", "/..\\package.json", "/assets/"])(
    "serves nothing at %s",
    async (path) => {
      expect((await request(path)).status).toBe(404);
    },
  );

  test("says when its port is taken", async () => {
    expect(await astrowright("serve", "--http", "--port", port)).toEqual(refusal("is in use"));
  });
});

describe("sideloading", () => {
  const manifest = "<OfficeApp><Id>abc</Id></OfficeApp>";

  test("on a Mac puts the manifest in Excel's wef folder", () => {
    sideload(manifest, { platform: "darwin", home: scratch() });
    expect(
      readFileSync(scratch("Library/Containers/com.microsoft.Excel/Data/Documents/wef/astrowright.xml"), "utf8"),
    ).toBe(manifest);
  });

  test("on Windows adds the manifest to the developer registry key", () => {
    const run = jest.fn();
    const path = sideload(manifest, { platform: "win32", home: scratch(), run });
    expect(run).toHaveBeenCalledWith("reg", [
      "add",
      "HKCU\\SOFTWARE\\Microsoft\\Office\\16.0\\Wef\\Developer",
      "/v",
      "abc",
      "/d",
      path,
      "/f",
    ]);
  });

  test("on other systems suggests the preview", () => expect(() => checkDesktopExcel("linux")).toThrow("npm start"));
});
