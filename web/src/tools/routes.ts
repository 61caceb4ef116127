import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [
  { path: "/roll", page: () => import("./roll.tsx") },
  { path: "/verify", page: () => import("./verify.tsx") },
  { path: "/rulebooks", page: () => import("./shelf.tsx") },
  { path: "/rulebooks/:id", page: () => import("./shelved.tsx") },
  { path: "/help/:page", page: () => import("./help.tsx") },
];
