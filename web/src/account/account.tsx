import type { ReactNode } from "react";
import { useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { navigate } from "../shell/location.ts";
import { Deed, Form, type Typed } from "../ui/asking.tsx";
import { Copyable } from "../ui/copy.tsx";
import { Page } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { Email, NewPassword, Password } from "./fields.tsx";
import { Identities } from "./identities.tsx";
import { Issued, type IssuedLink } from "./issued.tsx";
import { Tokens } from "./tokens.tsx";

/** Loading the app again leaves nothing of this account in memory for whoever uses the browser next. */
function leave(): void {
  navigate("/log-in", { replace: true });
  location.reload();
}

async function setEmail(typed: Typed): Promise<string> {
  const email = typed("email") || null;
  await api("PATCH", "/account", { body: { email } });
  return email === null ? "You will get no email." : `Reminders go to ${email}.`;
}

async function newCalendar(): Promise<ReactNode> {
  const { link } = await api<{ link: string }>("POST", "/account/calendar");
  return <Copyable label="Your private calendar address" text={link} />;
}

async function changePassword(typed: Typed): Promise<string> {
  await api("POST", "/account/password", {
    body: { password: typed("password") || undefined, newPassword: typed("newPassword") },
  });
  return "Your password has changed.";
}

async function inviteFounder(): Promise<ReactNode> {
  return <Issued label="Founder's link" {...(await api<IssuedLink>("POST", "/founder-links"))} />;
}

const erase = (typed: Typed): Promise<void> =>
  api("POST", "/account/erasure", { body: { password: typed("password") || undefined } }).then(leave);

export default function Account(): ReactNode {
  const { account } = useAccount();
  const logOut = useAction(() => api("DELETE", "/sessions/current").then(leave));
  if (!account) return null;
  const out = (
    <button type="button" onClick={logOut.run}>
      Log out
    </button>
  );
  return (
    <Page title="Your account" lead={`You are logged in as ${account.username}.`} actions={out} narrow>
      <Problem error={logOut.error} />
      <Section title="Reminders">
        <Form submit="Save" send={setEmail}>
          <Email now={account.email} />
        </Form>
      </Section>
      <Section title="Calendar">
        <Form submit="Make a calendar address" send={newCalendar}>
          <p className="muted">
            Subscribe to it in your calendar to see your deadlines, and when wounds and cooldowns end. A new address
            stops the old one.
          </p>
        </Form>
      </Section>
      <Section title="Password">
        <Form submit={account.hasPassword ? "Change the password" : "Set a password"} send={changePassword}>
          <p className="muted">A new password ends your other log-ins, your API tokens and your calendar address.</p>
          {account.hasPassword && <Password label="Present password" />}
          <NewPassword />
        </Form>
      </Section>
      <Identities />
      <Tokens />
      {account.founder && (
        <Section title="Founders">
          <Form submit="Make a founder's link" send={inviteFounder}>
            <p className="muted">It lets someone start communities of their own on this server.</p>
          </Form>
        </Section>
      )}
      <Section title="Erase your account">
        <p className="muted">
          Your name, address and all that you wrote go for good. Your characters and their fights stay, and become
          nobody's.
        </p>
        <Deed label="Erase my account" submit="Erase it for good" className="danger" danger send={erase}>
          <p>This cannot be undone.</p>
          {account.hasPassword && <Password />}
        </Deed>
      </Section>
    </Page>
  );
}
