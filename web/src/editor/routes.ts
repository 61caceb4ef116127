import type { PageRoute } from "../shell/route.ts";

export const routes: PageRoute[] = [{ path: "/editor", page: () => import("./page.tsx") }];
