import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [{ path: "/odds", page: () => import("./page.tsx") }];
