// The server works these out, and not the browser, so that a community can hide them.
import { type ReactNode, useEffect, useRef } from "react";
import type { Odds } from "../../../src/odds/result.ts";
import type { Swings } from "../../../src/odds/swings.ts";
import { useApi } from "../api/hooks.ts";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { Chances } from "./chances.tsx";
import { SwingChart } from "./swings.tsx";

function useAskingAgain(ask: () => unknown, version: number): void {
  const asked = useRef(version);
  useEffect(() => {
    if (asked.current !== version) ask();
    asked.current = version;
  }, [ask, version]);
}

export function FightSwings({ id, token, moves }: { id: string; token: string | undefined; moves: number }): ReactNode {
  const answer = useApi<{ swings: Swings }>(`/fights/${id}/odds`, token);
  useAskingAgain(answer.mutate, moves);
  if (answer.error?.code === "odds-hidden") return <p className="hint">{answer.error.message}</p>;
  return <Loaded answer={answer}>{({ swings }) => <SwingChart swings={swings} />}</Loaded>;
}

export function ChallengeChances({ at, id, revision }: { at: string; id: string; revision: number }): ReactNode {
  const answer = useApi<Odds>(`${at}/challenges/${id}/odds`);
  useAskingAgain(answer.mutate, revision);
  const { error } = answer;
  if (error?.code === "odds-hidden") return null;
  return (
    <Section title="The chances">
      {error ? (
        <p className="hint">{error.message}</p>
      ) : (
        <Loaded answer={answer}>{(odds) => <Chances odds={odds} />}</Loaded>
      )}
    </Section>
  );
}
