import { createHmac, timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import { refuse } from "../basics/refusal.ts";
import { WEBHOOKS } from "../community/outside/forums.ts";
import type { Service } from "../community/service.ts";
import { notFound } from "../community/visit.ts";
import { fit } from "../referee/schema.ts";
import { isConnected, jsonIn, postSchema } from "./forum.ts";
import type { ForumReferee } from "./referee.ts";

/** A post of 32,000 characters comes twice, as typed and as HTML, with every character perhaps escaped. */
const BODY_LIMIT = 1024 * 1024;

function isSigned(body: Buffer, secret: string, signature: unknown): boolean {
  const right = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  const given = Buffer.from(String(signature));
  return given.length === right.length && timingSafeEqual(given, right);
}

export async function addWebhook(app: FastifyInstance, service: Service, referee: ForumReferee): Promise<void> {
  await app.register(async (scope) => {
    scope.addHook("onClose", () => referee.replying);
    // The signature is of the bytes as they came.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
    scope.post<{ Params: { place: string }; Body: Buffer | undefined }>(
      `${WEBHOOKS}/:place`,
      { bodyLimit: BODY_LIMIT, schema: { hide: true } },
      async ({ params, headers, body = Buffer.alloc(0) }) => {
        const place = await service.storage.find("places", { id: params.place });
        if (!isConnected(place)) notFound("forum");
        if (!isSigned(body, place.keys.secret, headers["x-discourse-event-signature"]))
          refuse("unauthorized", "The signature is wrong: give the webhook the secret that Dicewarden showed.");
        const sent =
          jsonIn(body.toString()) ?? refuse("invalid-value", "Set the webhook's content type to application/json.");
        const event = headers["x-discourse-event"];
        if (event === "post_created" || event === "post_edited")
          await referee.receive(place, fit(z.object({ post: postSchema }), sent).post, event === "post_edited");
        referee.replySoon();
        return { ok: true };
      },
    );
  });
}
