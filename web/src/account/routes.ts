import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [
  { path: "/links/:code", page: () => import("./link.tsx"), needs: "server" },
  { path: "/log-in", page: () => import("./log-in.tsx"), needs: "server" },
  { path: "/account", page: () => import("./account.tsx"), needs: "account" },
];
