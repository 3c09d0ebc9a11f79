/** `astrowright serve`: the add-in on localhost, for sideloading. */
import { readFile } from "node:fs/promises";
import type { ServerOptions } from "node:https";
import { createSecureContext } from "node:tls";
import { InputError } from "../../lib/fields/kinds";
import type { Files } from "../site/files";
import { siteFiles } from "../site/site";
import { serveFiles } from "./server";
import { checkDesktopExcel, sideload } from "./sideload";

export interface ServeOptions {
  port: number;
  cert?: string;
  key?: string;
  http?: boolean;
  sideload?: boolean;
}

async function certificate({ cert, key }: ServeOptions): Promise<ServerOptions> {
  if (cert && key) {
    const pair = { cert: await readFile(cert), key: await readFile(key) };
    try {
      createSecureContext(pair);
    } catch (cause) {
      throw new InputError(`${cert} and ${key} are not a certificate and its private key, in PEM form.`, { cause });
    }
    return pair;
  }
  if (cert ?? key) throw new InputError("--cert and --key go together.");
  // This makes and trusts a certificate authority for localhost, so nothing but serving to Excel may load it.
  const { getHttpsServerOptions } = await import("office-addin-dev-certs");
  return getHttpsServerOptions();
}

export async function serve(dist: string, options: ServeOptions): Promise<string> {
  if (options.sideload) checkDesktopExcel();
  const files: Files = new Map();
  const { port } = await serveFiles(files, options.port, options.http ? undefined : await certificate(options));
  const url = new URL(`${options.http ? "http" : "https"}://localhost:${port}/`);
  for (const [path, contents] of await siteFiles(dist, url)) files.set(path, contents);

  const next = options.sideload
    ? `Registered ${sideload(String(files.get("manifest.xml")))}. Restart Excel and choose Home > Add-ins > Astrowright.`
    : `Give Excel the manifest at ${url.href}manifest.xml.`;
  return `Serving Astrowright at ${url.href}\n${next}\nPress Ctrl+C to stop.`;
}
