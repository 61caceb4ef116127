import { type ReactNode, useEffect } from "react";
import { useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { navigate, useQuery } from "../shell/location.ts";
import { Form, type Typed } from "../ui/asking.tsx";
import { Page } from "../ui/page.tsx";
import { DiscordButton } from "./discord.tsx";
import { Password, Username } from "./fields.tsx";

async function logIn(typed: Typed): Promise<void> {
  await api("POST", "/sessions", { body: { username: typed("username"), password: typed("password") } });
}

export default function LogIn(): ReactNode {
  const { account } = useAccount();
  // It only ever becomes this page's fragment, so it cannot lead to another site.
  const next = useQuery().get("next") ?? "/communities";
  useEffect(() => {
    if (account) navigate(next, { replace: true });
  }, [account, next]);
  return (
    <Page title="Log in" narrow>
      <div className="card stack">
        <Form submit="Log in" send={logIn}>
          <Username />
          <Password />
        </Form>
        <DiscordButton next={next} />
      </div>
      <p className="muted">
        No account yet? Ask your community's staff for an invitation link. Lost your password? An owner of your
        community can give you a link that sets a new one.
      </p>
    </Page>
  );
}
