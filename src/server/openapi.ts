import swagger from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { refusal } from "./answers.ts";
import type { Route } from "./route.ts";

export function statusOf({ creates, redirects, answer, contentType }: Route): number {
  if (creates) return 201;
  if (redirects) return 303;
  return answer === undefined && contentType === undefined ? 204 : 200;
}

function jsonSchema(schema: z.ZodType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return rest;
}

/** What a generated client calls the route: "GET /fights/:id/record" is getFightsByIdRecord. */
function operationOf({ method, path }: Route): string {
  const words = path.replaceAll(":", "by-").split(/[/-]/);
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

function describeRoute(route: Route, tag: string): FastifySchema {
  const { summary, body, query, answer, contentType = "application/json", door } = route;
  const content = { [contentType]: { schema: jsonSchema(answer ?? z.string()) } };
  const status = statusOf(route);
  const refused = (description: string): object => ({ description, ...jsonSchema(refusal) });
  return {
    operationId: operationOf(route),
    summary,
    tags: [tag],
    security: { anyone: [], fight: [{ bearer: [] }, {}], account: [{ bearer: [] }], member: [{ bearer: [] }] }[door],
    ...(body && { body: jsonSchema(body) }),
    ...(query && { querystring: jsonSchema(query) }),
    ...(route.repeatable && { headers: jsonSchema(z.object({ "Idempotency-Key": z.string().optional() })) }),
    response: {
      [status]: status === 204 ? { description: "Done.", type: "null" } : { description: "Done.", content },
      "4XX": refused("Refused: no die was drawn, and nothing changed."),
      503: refused("The store is full or out of reach."),
    },
  } as FastifySchema;
}

/** What a route is registered with. Its description is made only when someone asks for it. */
export function describedAs(route: Route, tag: string): object {
  return { swaggerTransform: ({ url }: { url: string }) => ({ url, schema: describeRoute(route, tag) }) };
}

export async function addOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Dicewarden", version: manifest.version, description: manifest.description },
      components: {
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer", description: "A seat, a log-in or an API token." },
        },
      },
    },
  });
  app.get("/api/v1/openapi.json", { schema: { summary: "This description." } }, () => app.swagger());
}
