import * as z from "zod";
import { excerpt } from "../basics/wording.ts";
import { Postponed, Undeliverable } from "../community/outside/outbox.ts";
import type { Place } from "../community/outside/rows.ts";

const PATIENCE = 8_000;

export const postSchema = z.object({
  id: z.int(),
  topic_id: z.int(),
  post_number: z.int(),
  user_id: z.int().nullish(),
  username: z.string().nullish(),
  created_at: z.string(),
  updated_at: z.string().nullish(),
  raw: z.string().default(""),
  staff: z.boolean().nullish(),
  wiki: z.boolean().nullish(),
  hidden: z.boolean().nullish(),
  /** 1 is an ordinary post, and 2 one in the staff's colour. Others are whispers and the like. */
  post_type: z.int().nullish(),
  topic_archetype: z.string().nullish(),
  topic_title: z.string().nullish(),
});

export type Post = z.output<typeof postSchema>;
export type Connected = Place & { keys: NonNullable<Place["keys"]> };

export const isConnected = (place: Place | undefined): place is Connected =>
  place?.platform === "discourse" && place.keys !== null;

/** The forum understood, and said no. */
export class TurnedDown extends Undeliverable {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function unlessTurnedDown(error: unknown): undefined {
  if (!(error instanceof TurnedDown)) throw error;
}

export const refusalWith = (status: number): string => `The forum refused with status ${status}`;

const HINTS: Partial<Record<number, string>> = {
  401: "Check the API key and its username.",
  403: "Check the API key and its username, and that this user may post there.",
  404: "The topic may have been deleted, or the forum's address may be wrong.",
};

/** One request to a forum. It follows no redirect, which could lead to an address that no owner chose. */
export async function ask<Schema extends z.ZodType>(
  { address, keys }: Connected,
  [method, path, body]: [method: "GET" | "POST" | "PUT", path: string, body?: object],
  answer: Schema,
): Promise<z.output<Schema>> {
  // A header carries bytes, and Discourse reads them as UTF-8.
  const username = Buffer.from(keys.username).toString("latin1");
  const [response, text] = await fetch(address + path, {
    method,
    headers: {
      "api-key": keys.apiKey,
      "api-username": username,
      // The latest posts are cached for a minute, and older forums do not take the headers above for a log-in there.
      cookie: "_bypass_cache=1",
      accept: "application/json",
      "content-type": "application/json",
    },
    body: body === undefined ? null : JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE),
  })
    .then(async (response) => [response, await response.text()] as const)
    .catch((error: Error) => {
      const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.message;
      throw new Error(`The forum at ${address} cannot be reached (${cause}).`);
    });
  const { status, headers } = response;
  if (status === 429) throw new Postponed(1000 * Math.min(3600, Number(headers.get("retry-after")) || 10));
  if (status >= 500 || status === 408) throw new Error(`The forum at ${address} answered with status ${status}.`);
  if (status >= 400) {
    const said = z.object({ errors: z.array(z.string()) }).safeParse(jsonIn(text)).data?.errors ?? [];
    const quoted = said.length === 0 ? "" : `: "${excerpt(said.join(" "), 300)}"`;
    throw new TurnedDown(status, `${refusalWith(status)}${quoted}. ${HINTS[status] ?? ""}`.trim());
  }
  if (status >= 300)
    throw new TurnedDown(status, `${address} redirects elsewhere; connect the forum by its own address.`);
  const read = answer.safeParse(jsonIn(text));
  if (!read.success) throw new Error(`${address} did not answer as a Discourse forum does.`);
  return read.data;
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A page of the posts that our user can see in every topic, newest first. */
export async function latestPosts(place: Connected, before?: number): Promise<Post[]> {
  const path = `/posts.json${before === undefined ? "" : `?before=${before}`}`;
  return (await ask(place, ["GET", path], z.object({ latest_posts: z.array(postSchema) }))).latest_posts;
}
