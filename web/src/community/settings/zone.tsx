import type { ReactNode } from "react";
import { Select } from "../../ui/inputs.tsx";

export function Zone({ now = Intl.DateTimeFormat().resolvedOptions().timeZone }: { now?: string }): ReactNode {
  const zones = [...new Set(["UTC", now, ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Select
      label="Time zone"
      name="timezone"
      defaultValue={now}
      choices={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
      hint="Days, weeks and months run by its clocks. Deadlines are shown to each reader in their own time."
    />
  );
}
