import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";

export function SettingsLeaf({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: ReactNode;
}): ReactNode {
  const { at } = useHall();
  const links: [string, string][] = [
    [`${at}/settings`, "General"],
    [`${at}/settings/house-rules`, "House rules"],
    [`${at}/settings/connections`, "Connections"],
  ];
  return (
    <Leaf title={title} lead={lead}>
      <Tabs label="Settings" links={links} />
      {children}
    </Leaf>
  );
}

export function useSaving(): (settings: object) => Promise<string> {
  const { at } = useHall();
  return (body) => api("PATCH", `${at}`, { body }).then(() => "Saved.");
}
