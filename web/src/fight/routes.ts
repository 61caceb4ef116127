import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [
  { path: "/fight", page: () => import("./new-fight.tsx") },
  { path: "/fight/here", page: () => import("./here.tsx") },
  { path: "/fights/:id", page: () => import("./live/page.tsx"), needs: "server" },
  { path: "/fights/:id/links", page: () => import("./live/links.tsx"), needs: "server" },
  { path: "/turns", page: () => import("./turns.tsx"), needs: "server" },
];
