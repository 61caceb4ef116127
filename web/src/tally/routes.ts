import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [{ path: "/", page: () => import("./page.tsx") }];
