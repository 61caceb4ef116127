import * as z from "zod";
import type { Check } from "../community/outside/checks.ts";
import type { Place } from "../community/outside/rows.ts";
import { ask, isConnected, latestPosts, unlessTurnedDown } from "./forum.ts";

const session = z.object({
  current_user: z.object({ username: z.string(), admin: z.boolean().nullish(), moderator: z.boolean().nullish() }),
});

/** It only reads, and posts nothing. */
export async function checkForum(place: Place): Promise<Check[]> {
  const { address } = place;
  if (!isConnected(place))
    return [{ status: "warn", text: `${address} has no API key; connect it in the community's settings.` }];
  try {
    const { username, admin, moderator } = (await ask(place, ["GET", "/session/current.json"], session)).current_user;
    const taken = `${address} takes the key of ${username}`;
    const checks: Check[] = [
      (await latestPosts(place).catch(unlessTurnedDown))
        ? { status: "ok", text: `${taken}, and shows its latest posts.` }
        : {
            status: "warn",
            text: `${taken}, but hides its latest posts. After an outage, only topics in use are read.`,
          },
    ];
    if (!admin && !moderator)
      checks.push({
        status: "warn",
        text: `${username} is not a moderator of ${address}, which may hold back or limit its replies.`,
      });
    return checks;
  } catch (error) {
    return [{ status: "fail", text: `${address}: ${(error as Error).message}` }];
  }
}
