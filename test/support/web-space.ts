import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const UNDER = "/our/tools/referee/";

/** A plain web space that has a folder's files under a sub-path, and sends index.html to its folder as many hosts do. */
export async function startWebSpace(folder = "dist/web") {
  const asked = [];
  const server = createServer(async ({ method, url }, response) => {
    asked.push(`${method} ${url}`);
    if (url === `${UNDER}index.html`) return response.writeHead(301, { location: UNDER }).end();
    const file = url.slice(UNDER.length) || "index.html";
    const body = url.startsWith(UNDER) && (await readFile(join(folder, file)).catch(() => undefined));
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "no-store" };
    response.writeHead(body ? 200 : 404, headers).end(body || "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}${UNDER}`, asked, stop };
}
