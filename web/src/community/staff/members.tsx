import { type ReactNode, useState } from "react";
import { listOf } from "../../../../src/basics/wording.ts";
import type { Role } from "../../../../src/community/rows.ts";
import { Issued, type IssuedLink } from "../../account/issued.tsx";
import { useAccount } from "../../api/account.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, Form, type Typed } from "../../ui/asking.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { Time } from "../../ui/time.tsx";
import type { Member } from "../answers.ts";
import { Reason } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { namesOf, ROLES, useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

const POWERS: Record<Role, string> = {
  player: "Plays their own characters, challenges, and reads the books.",
  referee: "Also rules on fights under way, works the queue and approves transcripts.",
  staff: "Also changes results, adjusts the books, approves characters, invites and bans.",
  owner: "Also changes the settings and everyone's role.",
};

function RoleChoice({ among, initial }: { among: readonly Role[]; initial: Role }): ReactNode {
  const [role, setRole] = useState(initial);
  return (
    <Select
      label="Role"
      name="role"
      choices={among.map((each) => [each, labelOf(each)])}
      value={role}
      onChange={({ target }) => setRole(target.value as Role)}
      hint={POWERS[role]}
    />
  );
}

function Invitations(): ReactNode {
  const { at, may } = useHall();
  const answer = usePages<{ id: string; role: Role; expiresAt: string }>(`${at}/invitations?order=newest`);
  async function invite(typed: Typed): Promise<ReactNode> {
    return (
      <Issued
        label="Invitation link"
        {...(await api<IssuedLink>("POST", `${at}/invitations`, { body: { role: typed("role") } }))}
      />
    );
  }
  return (
    <Section title="Invite someone">
      <Form submit="Make a link" send={invite}>
        <RoleChoice among={may("owner") ? ROLES : ["player", "referee"]} initial="player" />
      </Form>
      <Listed bare answer={answer} empty={<p className="muted">No invitation is waiting to be used.</p>}>
        {({ id, role, expiresAt }) => (
          <div className="spread">
            <p>
              {labelOf(role)}'s link, unused{" "}
              <span className="hint">
                (ends <Time at={expiresAt} brief />)
              </span>
            </p>
            <Deed
              label="Withdraw"
              title="Withdraw the invitation"
              className="small"
              danger
              send={() => api("DELETE", `${at}/invitations/${id}`)}
            />
          </div>
        )}
      </Listed>
    </Section>
  );
}

function MemberLine({ id, username, role, banned }: Member): ReactNode {
  const { at, cast, may } = useHall();
  const isMe = useAccount().account?.username === username;
  const name = username ?? "An erased account";
  const characters = cast.filter(
    ({ player, standing }) => player !== null && player === username && standing === "active",
  );
  async function change(typed: Typed, body: object): Promise<void> {
    await api("PATCH", `${at}/members/${id}`, { body: { ...body, reason: typed("reason") } });
  }
  async function reset(typed: Typed): Promise<ReactNode> {
    const body = { reason: typed("reason") };
    return (
      <Issued label="Password link" {...(await api<IssuedLink>("POST", `${at}/members/${id}/reset-links`, { body }))} />
    );
  }
  const ban = banned ? "Unban" : "Ban";
  return (
    <div className="spread">
      <div>
        <strong>{name}</strong>{" "}
        <span className={banned ? "badge bad" : "badge"}>{banned ? "Banned" : labelOf(role)}</span>
        <p className="hint">{listOf(namesOf(characters))}</p>
      </div>
      <div className="row">
        {may("owner") && (
          <>
            <Deed
              label="Role"
              title={`Role of ${name}`}
              submit="Save"
              className="small"
              send={(typed) => change(typed, { role: typed("role") })}
            >
              <RoleChoice among={ROLES} initial={role} />
              <Reason />
            </Deed>
            <Deed
              label="Lost password"
              title={`Lost password of ${name}`}
              submit="Make a link"
              className="small"
              send={reset}
            >
              <p>Whoever opens the link gets the whole account, so be sure who is asking.</p>
              <Reason />
            </Deed>
          </>
        )}
        {!isMe && may(role === "staff" || role === "owner" ? "owner" : "staff") && (
          <Deed
            label={ban}
            title={`${ban} ${name}`}
            className="small"
            danger={!banned}
            send={(typed) => change(typed, { banned: !banned })}
          >
            {!banned && (
              <p>
                They are shut out at once. The clocks of their fights run on, so pause or void those that should not
                default.
              </p>
            )}
            <Reason />
          </Deed>
        )}
      </div>
    </div>
  );
}

export function Members(): ReactNode {
  const { at, may } = useHall();
  const answer = usePages<Member>(`${at}/members?limit=200`);
  return (
    <Leaf title="Members">
      <div className="columns">
        {may("staff") && <Invitations />}
        <Section title="Everyone">
          <Listed bare answer={answer} empty={null}>
            {(member) => <MemberLine {...member} />}
          </Listed>
        </Section>
      </div>
    </Leaf>
  );
}
