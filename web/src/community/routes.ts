import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [
  { path: "/communities", page: () => import("./list.tsx"), needs: "account" },
  { path: "/communities/new", page: () => import("./found.tsx"), needs: "account" },
  { path: "/communities/:community/*?", page: () => import("./pages.tsx"), needs: "account" },
];
