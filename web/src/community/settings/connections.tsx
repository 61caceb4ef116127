import type { ReactNode } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, Form, type Typed } from "../../ui/asking.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Input } from "../../ui/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { Time } from "../../ui/time.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";
import { SettingsLeaf } from "./leaf.tsx";

interface Place {
  id: string;
  platform: string;
  address: string;
  username?: string;
  connected: boolean;
}

function Forum({ now }: { now?: Place }): ReactNode {
  const { at } = useHall();
  async function connect(typed: Typed): Promise<ReactNode> {
    const body = { url: typed("url"), username: typed("username"), apiKey: typed("apiKey") };
    const { webhook, secret } = await api<{ webhook: string; secret: string }>("POST", `${at}/forums`, { body });
    return (
      <div className="notice good stack">
        <p>
          Last, in the forum's admin pages, add a webhook for post events with these two. The secret is shown only now.
        </p>
        <Copyable label="Payload URL" text={webhook} />
        <Copyable label="Secret" text={secret} />
      </div>
    );
  }
  return (
    <Deed
      label={now ? "New key" : "Connect a forum"}
      submit="Connect"
      className={now ? "small" : "primary"}
      send={connect}
    >
      <Input
        label="The forum's address"
        name="url"
        type="url"
        required
        defaultValue={now?.address}
        readOnly={now !== undefined}
        placeholder="https://forum.example.org"
      />
      <Input
        label="Who posts the referee's replies"
        name="username"
        required
        defaultValue={now?.username}
        autoCapitalize="none"
        autoComplete="off"
        hint="A forum user that you have made for this."
      />
      <Input
        label="That user's API key"
        name="apiKey"
        type="password"
        required
        autoComplete="off"
        hint="From API keys, in the forum's admin pages."
      />
    </Deed>
  );
}

function PlaceLine(place: Place): ReactNode {
  const { at, may } = useHall();
  const { id, platform, address, connected } = place;
  const forum = platform === "discourse";
  async function join(typed: Typed): Promise<ReactNode> {
    const body = { username: typed("username") };
    const { line, expiresAt } = await api<{ line: string; expiresAt: string }>("POST", `${at}/places/${id}/links`, {
      body,
    });
    return (
      <div className="notice good stack">
        <Copyable label="Post this line on the forum" text={line} />
        <p>
          It works until <Time at={expiresAt} />.
        </p>
      </div>
    );
  }
  return (
    <div className="spread">
      <p>
        <strong>{forum ? address : "A Discord server"}</strong> {!forum && <span className="hint">{address}</span>}{" "}
        <span className={connected ? "badge good" : "badge warn"}>{connected ? "Connected" : "Not connected"}</span>
      </p>
      <div className="row">
        {forum && connected && (
          <Deed label="Join my forum user" submit="Give me the line" className="small" send={join}>
            <Input
              label="Your username on the forum"
              name="username"
              required
              autoCapitalize="none"
              hint="You can then play the same characters there and here."
            />
          </Deed>
        )}
        {may("owner") && forum && <Forum now={place} />}
        {may("owner") && (
          <Deed
            label={connected ? "Disconnect" : "Remove"}
            className="small"
            danger
            send={() => api("DELETE", `${at}/places/${id}`)}
          >
            <p>
              {connected
                ? "Fights go on here. Messages that have not been sent are dropped."
                : "Who is who on that forum is forgotten."}
            </p>
          </Deed>
        )}
      </div>
    </div>
  );
}

interface Message {
  id: string;
  platform: string;
  about: string;
  failure: string;
  givenUp: boolean;
  at: string;
}

function Undelivered(): ReactNode {
  const { at } = useHall();
  const answer = usePages<Message>(`${at}/undelivered`);
  async function retry(): Promise<string> {
    const { queued } = await api<{ queued: number }>("POST", `${at}/undelivered/retries`);
    return `${counted(queued, "message")} will be sent again.`;
  }
  return (
    <Section title="Messages that were not delivered">
      <Listed bare answer={answer} empty={<p className="muted">None has failed.</p>}>
        {({ id, platform, about, failure, givenUp, at: written }) => (
          <div className="close">
            <p>{about}</p>
            <p className="hint">
              For {labelOf(platform)}, <Time at={written} brief />. {failure}
            </p>
            <div className="spread">
              <span className={givenUp ? "badge bad" : "badge warn"}>{givenUp ? "Given up" : "Still being tried"}</span>
              <Deed
                label="Drop"
                title="Drop this message"
                className="small"
                danger
                send={() => api("DELETE", `${at}/undelivered/${id}`)}
              >
                <p>It is never sent. What it tells of stands.</p>
              </Deed>
            </div>
          </div>
        )}
      </Listed>
      {answer.data?.some(({ givenUp }) => givenUp) && (
        <Form submit="Send them again" send={retry}>
          <p className="muted">First mend the cause, such as a locked topic or a missing permission.</p>
        </Form>
      )}
    </Section>
  );
}

export function Connections(): ReactNode {
  const { at, community, may } = useHall();
  const answer = usePages<Place>(`${at}/places`);
  return (
    <SettingsLeaf
      title="Connections"
      lead="Fights can also be played in a Discord server or on a Discourse forum, with the same books."
    >
      <div className="columns">
        <Section title="Discord and forums">
          <Listed bare answer={answer} empty={<p className="muted">Nothing is connected.</p>}>
            {(place) => <PlaceLine {...place} />}
          </Listed>
          {may("owner") && (
            <>
              <Forum />
              <p className="hint">
                For Discord, get the bot's invitation from whoever runs this server. Join Discord to{" "}
                <a href="#/account">your account</a>, and then type <code>/setup</code> there, with this as its
                community.
              </p>
              <Copyable label="For the bot's setup" text={community.id} />
            </>
          )}
        </Section>
        {may("staff") && <Undelivered />}
      </div>
    </SettingsLeaf>
  );
}
