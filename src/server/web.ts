import { readFileSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { PAGE_POLICY } from "./policy.ts";

/** Serves the static build, whose page is told that it has a server behind it. */
export async function addWebApp(app: FastifyInstance, folder: string): Promise<void> {
  const page = readFileSync(join(folder, "index.html"), "utf8").replace('content="static"', 'content="hosted"');
  await app.register(async (web) => {
    web.addHook("onRequest", (request, reply, done) => {
      // An asset's name holds its hash.
      const lasting = request.url.startsWith("/assets/");
      reply.header("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
      reply.header("content-security-policy", `${PAGE_POLICY}; frame-ancestors 'none'`);
      done();
    });
    for (const url of ["/", "/index.html"]) {
      web.route({
        method: ["GET", "HEAD"],
        url,
        schema: { hide: true },
        handler: (_, reply) => reply.type("text/html; charset=utf-8").send(page),
      });
    }
    await web.register(fastifyStatic, {
      root: folder,
      wildcard: false,
      index: false,
      globIgnore: ["index.html", "**/*.gz"],
      preCompressed: true,
      cacheControl: false,
    });
  });
}
