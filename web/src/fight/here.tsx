import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { useRulebookFile } from "../editor/use-rulebook.ts";
import { Page } from "../ui/page.tsx";
import { Loading, Problem } from "../ui/states.tsx";
import { useStored } from "../ui/use-stored.ts";
import { OneScreen, sittingKey } from "./one-screen.tsx";

/** The place of the fight at one screen that is started from the menu. */
export const HERE = "#here";

interface Rules {
  rulebook: string;
  source?: string | undefined;
}

export function useRulesHere(): [Rules, (rules: Rules) => void] {
  return useStored<Rules>("rules here", { rulebook: "" });
}

export default function Here(): ReactNode {
  const [rules] = useRulesHere();
  const [sitting] = useStored<unknown>(sittingKey(HERE), null);
  const file = useRulebookFile(rules.source);
  const rulebook = rules.source === undefined ? shelf.find(({ id }) => id === rules.rulebook) : file.rulebook;
  if (sitting === null || (rulebook ?? rules.source) === undefined) return <Redirect to="/fight" replace />;
  if (rulebook === undefined) return file.error ? <Problem error={file.error} /> : <Loading />;
  return (
    <Page title="A fight at one screen">
      <OneScreen rulebook={rulebook} place={HERE} />
    </Page>
  );
}
