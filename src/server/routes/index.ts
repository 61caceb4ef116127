import type { Route } from "../route.ts";
import { accountRoutes } from "./accounts.ts";
import { bookRoutes } from "./books.ts";
import { communityRoutes } from "./communities.ts";
import { fightRoutes } from "./fights.ts";
import { oddsRoutes } from "./odds.ts";
import { outsideRoutes } from "./outside.ts";
import { sceneRoutes } from "./scenes.ts";
import { tournamentRoutes } from "./tournaments.ts";
import { transcriptRoutes } from "./transcripts.ts";

/** Every route under /api/v1, by the heading that it has in the API's description. */
export const ROUTES: Record<string, Route[]> = {
  fights: fightRoutes,
  accounts: accountRoutes,
  communities: communityRoutes,
  books: bookRoutes,
  scenes: sceneRoutes,
  transcripts: transcriptRoutes,
  tournaments: tournamentRoutes,
  odds: oddsRoutes,
  outside: outsideRoutes,
};
