import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { counted, listOf } from "../../../src/basics/wording.ts";
import type { Consequences } from "../../../src/community/keeping/rulebooks.ts";
import { type Account, useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { useQuery } from "../shell/location.ts";
import { Deed } from "../ui/asking.tsx";
import { Input } from "../ui/inputs.tsx";
import { Loaded } from "../ui/states.tsx";

const MOST_NAMED = 12;

function inWords({ sheets, fightsGoingOn, challengesWithdrawn, tournamentsChanged }: Consequences): string[] {
  const misfits = sheets.filter(({ misfit }) => misfit !== undefined);
  const keys = (which: "dropped" | "added"): string => listOf([...new Set(sheets.flatMap((sheet) => sheet[which]))]);
  const having = (which: "dropped" | "added"): string =>
    counted(sheets.filter((sheet) => sheet[which].length > 0).length, "sheet");
  return [
    sheets.length === 0 && "No character's sheet changes.",
    keys("dropped") && `${having("dropped")} will lose ${keys("dropped")}. The staff log keeps the old figures.`,
    keys("added") && `${having("added")} will get the usual ${keys("added")}.`,
    ...misfits
      .slice(0, MOST_NAMED)
      .map(({ name, misfit }) => `${name} cannot fight until staff mend the sheet: ${misfit}`),
    misfits.length > MOST_NAMED &&
      `The same goes for ${misfits.length - MOST_NAMED} more. They will all be in the queue.`,
    fightsGoingOn > 0 && `${counted(fightsGoingOn, "fight goes", "fights go")} on under the earlier rules.`,
    challengesWithdrawn > 0 &&
      `${counted(challengesWithdrawn, "open challenge")} will be withdrawn, for a type or terms that these rules lack.`,
    tournamentsChanged.length > 0 && `${listOf(tournamentsChanged)} will go on with the usual terms of these rules.`,
  ].flatMap((line) => line || []);
}

function Preview({ community, source }: { community: string; source: string }): ReactNode {
  const answer = useSWR(
    ["adoption", community, source],
    () => api<Consequences>("PUT", `/communities/${community}/rulebook`, { body: { source, preview: true } }),
    { shouldRetryOnError: false, revalidateOnFocus: false },
  );
  return (
    <Loaded answer={answer}>
      {(consequences) => (
        <ul aria-label="What will follow">
          {inWords(consequences).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function Adoption({ own, source, troubled }: { own: Account["communities"] } & Props): ReactNode {
  const asked = useQuery().get("community");
  const [community, choose] = useState((own.find(({ id }) => id === asked) ?? own[0])?.id ?? "");
  return (
    <>
      <label>
        Community
        <select name="community" value={community} onChange={({ target }) => choose(target.value)}>
          {own.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {troubled && (
        <p className="notice warn">The check has found problems in these rules. Fights may run into them.</p>
      )}
      <Preview community={community} source={source} />
      <Input label="Why, for the staff log" name="reason" maxLength={1000} />
    </>
  );
}

interface Props {
  source: string;
  troubled: boolean;
}

/** For someone who is staff of a community. Nobody else is shown anything. */
export function UseInCommunity({ source, troubled }: Props): ReactNode {
  const own = useAccount().account?.communities.filter(({ role }) => role === "owner" || role === "staff") ?? [];
  if (own.length === 0) return null;
  return (
    <Deed
      key={source}
      label="Use in my community"
      submit="Use these rules"
      className="primary"
      send={async (typed) => {
        const path = `/communities/${typed("community")}`;
        await api("PUT", `${path}/rulebook`, { body: { source, reason: typed("reason").trim() || undefined } });
        return (
          <p className="notice good">
            New fights are now fought by these rules. <a href={`#${path}/rulebook`}>See the page that members read.</a>
          </p>
        );
      }}
    >
      <Adoption own={own} source={source} troubled={troubled} />
    </Deed>
  );
}
