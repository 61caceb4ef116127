import type { ReactNode } from "react";
import { useAccount } from "../api/account.ts";
import { HOSTED } from "../api/client.ts";
import { Page } from "../ui/page.tsx";
import { Empty, Loading, Problem } from "../ui/states.tsx";
import { useFragment } from "./location.ts";
import type { PageRoute } from "./route.ts";

/** Shows a page, or says what it is waiting for. */
export function Gate({ needs, children }: { needs: PageRoute["needs"]; children: ReactNode }): ReactNode {
  const { account, error, retry } = useAccount();
  const here = useFragment();
  if (needs !== undefined && !HOSTED) {
    return (
      <Page title="This page needs a server" narrow>
        <Empty title="This copy of Dicewarden runs in your browser alone.">
          It can <a href="#/">tally a fight</a> and referee <a href="#/fight">a fight at one screen</a>. Shared fights
          and communities need someone to host Dicewarden.
        </Empty>
      </Page>
    );
  }
  if (needs !== "account" || account) return children;
  if (account === undefined) return error ? <Problem error={error} retry={retry} /> : <Loading />;
  return (
    <Page title="Log in to see this page" narrow>
      <Empty title="This page is for members of a community.">
        <p>If you have no account yet, ask your staff for an invitation link.</p>
        <a className="button primary" href={`#/log-in?next=${encodeURIComponent(here)}`}>
          Log in
        </a>
      </Empty>
    </Page>
  );
}

export function NoSuchPage(): ReactNode {
  return (
    <Page title="No such page" narrow>
      <Empty title="There is nothing at this address.">
        If it was pasted, a part of it may be missing. <a href="#/">Go to the front page.</a>
      </Empty>
    </Page>
  );
}
