/** A server for a fixed set of files. It holds them in memory, so no request can reach anything else on the disk. */
import { lookup } from "mrmime";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { InputError } from "../../lib/fields/kinds";
import type { Files } from "../site/files";
import { isSystemError } from "./systemError";

export interface Serving {
  server: http.Server;
  port: number;
}

/**
 * Listens on loopback only. `files` is read at each request, so it may be filled later.
 * A file's `.gz`, if there is one, is sent in its place.
 */
export async function serveFiles(files: Files, port: number, tls?: https.ServerOptions): Promise<Serving> {
  const respond: http.RequestListener = (request, response) => {
    const path = request.url?.split("?")[0]?.slice(1) || "index.html";
    const packed = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "") ? files.get(`${path}.gz`) : undefined;
    const contents = packed ?? files.get(path);
    response.writeHead(contents === undefined ? 404 : 200, {
      "Content-Type": contents === undefined ? "text/plain" : (lookup(path) ?? "application/octet-stream"),
      // Microsoft requires that the ribbon's icons can be cached.
      "Cache-Control": contents && path.startsWith("assets/") ? "public, max-age=86400" : "no-cache",
      ...(packed && { "Content-Encoding": "gzip" }),
      // Excel fetches functions.json from another origin.
      ...(path === "functions.json" && { "Access-Control-Allow-Origin": "*" }),
    });
    response.end(contents ?? "Not found");
  };
  const server = tls ? https.createServer(tls, respond) : http.createServer(respond);
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const inUse = isSystemError(error) && error.code === "EADDRINUSE";
    throw new InputError(`Port ${port} ${inUse ? "is in use" : "cannot be used"}. Choose another with --port.`);
  }
  return { server, port: (server.address() as AddressInfo).port };
}
