// Serves a built page on localhost.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";

export const BUILT = new URL("../../target/web/", import.meta.url);

/** Any folder of a host must do. */
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** `read` gives a file's contents by its name. Like most hosts, this lets a browser keep them for a while. */
export async function serve(read = (name) => readFile(new URL(name, BUILT))) {
  const server = createServer(async ({ url }, response) => {
    const name = url === FOLDER ? "index.html" : basename(url);
    const body = url.startsWith(FOLDER) && (await read(name).catch(() => undefined));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    // An unoptimised game can outgrow a private window's cache, which then fails a second tab's fetch.
    const caching = name.endsWith(".wasm") ? "no-store" : "max-age=600";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": caching });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
