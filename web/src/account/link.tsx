import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import { useParams } from "wouter";
import { useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { RETRYING, refresh } from "../api/hooks.ts";
import { navigate } from "../shell/location.ts";
import { Form, type Typed } from "../ui/asking.tsx";
import { Page } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Email, NewPassword, Username } from "./fields.tsx";

interface Link {
  purpose: string;
  community?: string;
  role: string | null;
  expiresAt: string;
}

function wordsFor({ purpose, community, role }: Link): [title: string, lead: string] {
  if (purpose === "reset")
    return ["Choose a new password", "It ends your other log-ins, your API tokens and your calendar feed."];
  if (purpose === "invitation") return [`Join ${community}`, `You are invited, with the role of ${role}.`];
  return ["Welcome to Dicewarden", "This link lets you start communities on this server, and own them."];
}

export default function OneTimeLink(): ReactNode {
  const code = encodeURIComponent(useParams().code ?? "");
  const answer = useSWRImmutable(["link", code], () => api<Link>("GET", `/links/${code}`), RETRYING);
  const { account } = useAccount();
  const [title, lead] = answer.data ? wordsFor(answer.data) : ["Your link"];

  async function redeem(body: object): Promise<void> {
    const { community } = await api<{ community?: string }>("POST", `/links/${code}`, { body });
    await refresh();
    const home = answer.data?.purpose === "reset" ? "/communities" : "/communities/new";
    navigate(community === undefined ? home : `/communities/${community}`, { replace: true });
  }

  const signUp = (typed: Typed): Promise<void> =>
    redeem({ username: typed("username"), password: typed("newPassword"), email: typed("email") || undefined });

  return (
    <Page title={title} lead={lead} narrow>
      <Loaded answer={answer}>
        {({ purpose, expiresAt }) => (
          <>
            {purpose === "reset" ? (
              <div className="card">
                <Form submit="Set the password" send={(typed) => redeem({ password: typed("newPassword") })}>
                  <NewPassword />
                </Form>
              </div>
            ) : (
              <>
                {account && (
                  <Section title="With your account">
                    <Form submit={`Go on as ${account.username}`} send={() => redeem({})} />
                  </Section>
                )}
                <Section title={account ? "Or with a new account" : "Make your account"}>
                  <Form submit="Make my account" send={signUp}>
                    <Username hint="Your own name, not a character's. Other members see it." />
                    <NewPassword label="Password" />
                    <Email />
                  </Form>
                </Section>
                {!account && (
                  <p>
                    Have an account already? <a href={`#/log-in?next=/links/${code}`}>Log in first.</a>
                  </p>
                )}
              </>
            )}
            <p className="hint">
              The link works once, until <Time at={expiresAt} />.
            </p>
          </>
        )}
      </Loaded>
    </Page>
  );
}
