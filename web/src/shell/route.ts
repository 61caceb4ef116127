import type { ComponentType } from "react";

/** One page. Each folder lists its own in routes.ts, and a page's code is fetched when it is first opened. */
export interface PageRoute {
  path: string;
  page(): Promise<{ default: ComponentType }>;
  /** Absent for a page that also works in the static build. */
  needs?: "server" | "account";
}
