import { lazy, type ReactNode, Suspense } from "react";
import type { ShownRulebook } from "../../../src/community/keeping/rulebooks.ts";
import { useApi } from "../api/hooks.ts";
import { Loaded, Loading } from "../ui/states.tsx";
import { Leaf } from "./frame.tsx";
import { useHall } from "./hall.tsx";

const OwnRules = lazy(() => import("../editor/own-rules.tsx"));

export function CommunityRulebook(): ReactNode {
  const { at, community, rules, may } = useHall();
  const answer = useApi<ShownRulebook>(`${at}/rulebook`);
  return (
    <Leaf title={rules.name} lead={rules.summary}>
      <Loaded answer={answer}>
        {({ id, source, hash }) =>
          source === null ? (
            <div className="row">
              <a className="button primary" href={`#/rulebooks/${id}`}>
                Read these rules
              </a>
              {may("staff") && (
                <a className="button" href={`#/editor?community=${community.id}`}>
                  Write a rulebook of our own
                </a>
              )}
            </div>
          ) : (
            <Suspense fallback={<Loading />}>
              <OwnRules source={source} hash={hash} community={community.id} mayChange={may("staff")} />
            </Suspense>
          )
        }
      </Loaded>
    </Leaf>
  );
}
