import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { Deed } from "../ui/asking.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { DiscordButton } from "./discord.tsx";

export function Identities(): ReactNode {
  const answer = usePages<{ id: string; name: string; place: string | null }>("/account/identities", { all: true });
  return (
    <Section title="Discord and forums">
      <Loaded answer={answer}>
        {(identities) => (
          <>
            {identities.length === 0 ? (
              <p className="muted">
                This account is joined to no Discord or forum user. For a forum, see Connections in your community's
                settings.
              </p>
            ) : (
              <ul className="entries">
                {identities.map(({ id, name, place }) => (
                  <li key={id} className="spread">
                    <p>
                      <strong>{name}</strong> on {place ?? "Discord"}
                    </p>
                    <Deed
                      label="Unlink"
                      title={`Unlink ${name}`}
                      className="small"
                      danger
                      send={() => api("DELETE", `/account/identities/${id}`)}
                    >
                      <p>Your characters stay with this account, and that user can no longer play them.</p>
                    </Deed>
                  </li>
                ))}
              </ul>
            )}
            {identities.every(({ place }) => place !== null) && <DiscordButton next="/account" link />}
          </>
        )}
      </Loaded>
    </Section>
  );
}
