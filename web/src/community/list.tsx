import type { ReactNode } from "react";
import { useAccount } from "../api/account.ts";
import { labelOf } from "../forms/wording.ts";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";

export default function Communities(): ReactNode {
  const { account } = useAccount();
  if (!account) return null;
  const found = account.founder && (
    <a className="button primary" href="#/communities/new">
      Start a community
    </a>
  );
  return (
    <Page title="Your communities" actions={found}>
      {account.communities.length === 0 ? (
        <Empty title="You are in no community yet.">
          {account.founder ? "Start one, or open" : "Open"} an invitation link from a community's staff.
        </Empty>
      ) : (
        <ul className="grid plain">
          {account.communities.map(({ id, name, role }) => (
            <li key={id} className="card spread">
              <h2>
                <a href={`#/communities/${id}`}>{name}</a>
              </h2>
              <span className="badge">{labelOf(role)}</span>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}
