// A static host with no rewrite rules, for the browser tests and benchmarks.
// Usage: node scripts/file-server.js FOLDER PORT
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * Serves `folder` on the loopback interface.
 * @param {string} folder
 * @param {{ port?: number, base?: string, gzip?: boolean, cacheSeconds?: number }} options Any free port and the root, unless given.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serveFiles(folder, { port = 0, base = "/", gzip = false, cacheSeconds = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(`http://127.0.0.1${request.url}`);
    try {
      if (!`${pathname}/`.startsWith(base)) throw new Error("outside the site");
      let file = join(folder, normalize(`/${decodeURIComponent(pathname.slice(base.length))}`));
      if ((await stat(file)).isDirectory()) {
        if (!pathname.endsWith("/")) return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
        file = join(file, "index.html");
      }
      const body = await readFile(file);
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
      if (cacheSeconds) response.setHeader("cache-control", `max-age=${cacheSeconds}`);
      if (gzip) response.setHeader("content-encoding", "gzip");
      response.end(gzip ? gzipSync(body) : body);
    } catch {
      const body = await readFile(join(folder, "404.html")).catch(() => "Not found");
      response.writeHead(404, { "content-type": TYPES[".html"] }).end(body);
    }
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serveFiles(process.argv[2], { port: Number(process.argv[3]) });
  console.log(`Serving ${url}`);
}
