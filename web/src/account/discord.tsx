import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useApi } from "../api/hooks.ts";
import { useQuery } from "../shell/location.ts";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";

const PROBLEMS = new Map([
  ["denied", "Discord was told not to go on, so nothing has changed."],
  ["expired", "That took too long, or was begun in another browser. Try again."],
  ["taken", "That Discord user belongs to another account here. Log in with Discord to reach it."],
]);

/** Nothing where the host has not set this up. With `link`, it joins Discord to the account that is logged in. */
export function DiscordButton({ next, link = false }: { next: string; link?: boolean }): ReactNode {
  const offered = useApi<{ discord: boolean }>("/log-ins").data?.discord;
  const problem = useQuery().get("problem");
  const { run, busy, error } = useAction(async () => {
    location.assign((await api<{ url: string }>("POST", "/log-ins/discord", { body: { next, link } })).url);
  });
  const told = problem && (PROBLEMS.get(problem) ?? "Discord did not answer. Try again in a little while.");
  return (
    offered && (
      <>
        <button type="button" aria-disabled={busy} onClick={run}>
          {link ? "Join Discord to this account" : "Log in with Discord"}
        </button>
        <Problem error={error ?? told} />
      </>
    )
  );
}
