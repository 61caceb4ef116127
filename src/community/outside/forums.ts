import { refuse } from "../../basics/refusal.ts";
import { closeTasks } from "../keeping/queue.ts";
import { ownsInstallation } from "../people/links.ts";
import { newId, newSecret } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, logDeed, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { type Bookmark, bookmarkOf } from "./bookmarks.ts";
import { keepMemo, readMemo } from "./memos.ts";
import { findPlace } from "./people.ts";
import type { Place } from "./rows.ts";

export const WEBHOOKS = "/hooks/discourse";

export interface ShownPlace extends Pick<Place, "id" | "platform" | "address" | "staffRole" | "staffChannel"> {
  username?: string | undefined;
  webhook?: string | undefined;
  /** An imported forum is not, until it is given a key again. */
  connected: boolean;
}

function showPlace(service: Pick<Service, "publicUrl">, { community: _, keys, ...place }: Place): ShownPlace {
  if (place.platform === "discord") return { ...place, connected: true };
  const webhook = `${service.publicUrl()}${WEBHOOKS}/${place.id}`;
  return { ...place, username: keys?.username, webhook, connected: keys !== null };
}

export async function listPlaces(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownPlace>> {
  return mapPage(await pageOwn(visit, "places", paging), (place) => showPlace(visit.service, place));
}

export function forumAddress(typed: string, what = "A forum's address"): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    refuse("invalid-value", `${what} must look like https://forum.example.org, with no password, ? or #.`);
  return url.href.replace(/\/+$/, "");
}

/** The same address again gets a new key and a new secret, and keeps its members and its topics. */
export async function connectForum(
  visit: Visit,
  { url, username, apiKey }: { url: string; username: string; apiKey: string },
): Promise<ShownPlace & { secret: string }> {
  need(visit, "owner");
  const { db, service, account, community, now } = visit;
  const address = forumAddress(url);
  await db.lock(address);
  const old = await findPlace(db, "discourse", address);
  // The server will call this address, and it may be one that only the server can reach.
  const allowed = service.forums?.includes(address) || (old?.community === community.id && old.keys !== null);
  if (!allowed && !(await ownsInstallation(db, account)))
    refuse(
      "forbidden",
      "Only this server's owner may give it a new address to call: ask them to add yours to DISCOURSE_URLS.",
    );
  if (old !== undefined && old.community !== community.id) refuse("taken", "That forum is another community's.");
  const keys = { username, apiKey, secret: newSecret() };
  const fixed = { platform: "discourse", staffRole: "staff", staffChannel: null } as const;
  const place: Place = { id: old?.id ?? newId(), community: community.id, address, keys, ...fixed };
  if (old === undefined) await db.insert("places", place);
  else await db.update("places", { id: old.id }, { keys });
  if ((await readMemo(db, bookmarkOf(place))) === undefined)
    await keepMemo(db, bookmarkOf(place), { since: now, post: 0 } satisfies Bookmark, { community: community.id });
  await logDeed(visit, "connect", place.id, "", { platform: place.platform, address });
  return { ...showPlace(service, place), secret: keys.secret };
}

/** Fights go on in the web app. A forum remembers who its users are, until it is removed a second time. */
export async function disconnect(visit: Visit, id: string): Promise<void> {
  need(visit, "owner");
  const { db, community } = visit;
  const place = await fetchOwn(visit, "places", id, "place");
  for (const { id: letter, line, body } of await db.list("letters", { community: community.id })) {
    if (body.place !== id) continue;
    await db.remove("letters", { id: letter });
    await closeTasks(visit, "undelivered", line);
  }
  await db.remove("channels", { place: id });
  await db.remove("memos", { id: bookmarkOf(place) });
  if (place.platform === "discord" || place.keys === null) {
    await db.remove("identities", { realm: id });
    await db.remove("places", { id });
  } else await db.update("places", { id }, { keys: null });
  await logDeed(visit, "disconnect", id, "", { platform: place.platform, address: place.address });
}
