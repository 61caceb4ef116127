import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { Deed, Form, type Typed } from "../ui/asking.tsx";
import { Copyable } from "../ui/copy.tsx";
import { Input } from "../ui/inputs.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

async function addToken(typed: Typed): Promise<ReactNode> {
  const { token } = await api<{ token: string }>("POST", "/account/tokens", { body: { name: typed("name") } });
  return <Copyable label="Your token, shown only now" text={token} />;
}

export function Tokens(): ReactNode {
  const answer = usePages<{ id: string; name: string; createdAt: string }>("/account/tokens", { all: true });
  return (
    <Section title="API tokens">
      <p className="muted">For a program of your own. A token can do all that you can, so keep it like a password.</p>
      <Loaded answer={answer}>
        {(tokens) =>
          tokens.length > 0 && (
            <ul className="entries">
              {tokens.map(({ id, name, createdAt }) => (
                <li key={id} className="spread">
                  <p>
                    <strong>{name}</strong>, made <Time at={createdAt} brief />
                  </p>
                  <Deed
                    label="Revoke"
                    title={`Revoke ${name}`}
                    className="small"
                    danger
                    send={() => api("DELETE", `/account/tokens/${id}`)}
                  >
                    <p>Whatever uses this token stops working at once.</p>
                  </Deed>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Form submit="Make a token" send={addToken}>
        <Input label="What it is for" name="name" required maxLength={100} />
      </Form>
    </Section>
  );
}
