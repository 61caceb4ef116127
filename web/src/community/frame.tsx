import { type ReactNode, useEffect, useRef } from "react";
import { useParams } from "wouter";
import type { Role } from "../../../src/community/rows.ts";
import { useAccount } from "../api/account.ts";
import { refresh, useApi } from "../api/hooks.ts";
import { usePages } from "../api/pages.ts";
import { Page } from "../ui/page.tsx";
import { Loaded, Loading, Problem } from "../ui/states.tsx";
import { Tabs } from "../ui/tabs.tsx";
import type { Character, Community, Forms, Task } from "./answers.ts";
import { hasTerritory, InHall, useHall } from "./hall.tsx";
import "./community.css";

/** Finds out what every page of the community needs, and stands over each with the way to the others. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const id = useParams().community ?? "";
  const at = `/communities/${encodeURIComponent(id)}`;
  const { account } = useAccount();
  const answers = [
    useApi<Community>(`${at}`),
    useApi<Forms>(`${at}/rules`),
    usePages<Character>(`${at}/characters?limit=200`, { all: true }),
  ] as const;
  const [{ data: community }, { data: rules }, { data: characters }] = answers;
  if (community === undefined || rules === undefined || characters === undefined) {
    const error = answers.find(({ error }) => error)?.error;
    if (error === undefined) return <Loading />;
    return (
      <Page title="This community cannot be shown" narrow>
        <Problem error={error} retry={refresh} />
        <p>
          Only its members can see it. <a href="#/communities">See your communities.</a>
        </p>
      </Page>
    );
  }
  const role = (account?.communities.find((each) => each.id === id)?.role ?? "player") as Role;
  const cast = characters.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <InHall value={{ at, community, rules, role, cast }}>
      <div className="stack community">
        <Sections />
        {children}
      </div>
    </InHall>
  );
}

function Sections(): ReactNode {
  const { at, community, rules, may } = useHall();
  const { data: queue, more } = useQueue();
  const strip = useRef<HTMLDivElement>(null);
  // On a phone the links are one line that scrolls.
  useEffect(() => {
    strip.current?.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }, []);
  const waiting = queue?.length ? <span className="badge warn">{`${queue.length}${more ? "+" : ""}`}</span> : undefined;
  const links: [path: string, text: ReactNode, shown?: boolean][] = [
    ["", "Home"],
    ["/queue", <>Queue {waiting}</>, may("referee")],
    ["/characters", "Characters"],
    ["/challenges", "Challenges"],
    ["/fights", "Fights"],
    ["/scenes", "Scenes"],
    ["/territory", "Territory", hasTerritory(rules)],
    ["/leaderboard", "Leaderboard"],
    ["/tournaments", "Tournaments"],
    ["/books", "Books"],
    ["/dice", "Dice"],
    ["/rulebook", "Rules"],
    ["/members", "Members"],
    ["/log", "Log"],
    ["/settings", "Settings"],
  ];
  return (
    <div className="sections" ref={strip}>
      <Tabs
        label={`Pages of ${community.name}`}
        links={links.filter(([, , shown = true]) => shown).map(([path, text]) => [at + path, text])}
      />
    </div>
  );
}

export function useQueue(): ReturnType<typeof usePages<Task>> {
  const { at, may } = useHall();
  return usePages<Task>(may("referee") ? `${at}/queue` : null);
}

/** A page of the community, under its name. */
export function Leaf(page: Omit<Parameters<typeof Page>[0], "above">): ReactNode {
  const { community } = useHall();
  return <Page {...page} above={<p className="whose">{community.name}</p>} />;
}

/** A page about one thing, which says so if there is no such thing. */
export function LeafOf<Data>({ what, ...loaded }: Parameters<typeof Loaded<Data>>[0] & { what: string }): ReactNode {
  const shown = <Loaded {...loaded} />;
  return loaded.answer.data === undefined && loaded.answer.error ? <Leaf title={what}>{shown}</Leaf> : shown;
}

export function useOpened(): string {
  return encodeURIComponent(useParams().id ?? "");
}
