import type { ComponentType, ReactNode } from "react";
import { Route, Switch } from "wouter";
import { DicePage } from "../odds/fairness.tsx";
import { NoSuchPage } from "../shell/gate.tsx";
import { Books } from "./books/books.tsx";
import { Leaderboard } from "./books/leaderboard.tsx";
import { Territory } from "./books/territory.tsx";
import { ChallengePage } from "./challenges/challenge.tsx";
import { Challenges } from "./challenges/list.tsx";
import { NewChallenge } from "./challenges/proposal.tsx";
import { AddCharacter } from "./characters/add.tsx";
import { CharacterPage } from "./characters/character.tsx";
import { ImportRoster } from "./characters/import.tsx";
import { Roster } from "./characters/roster.tsx";
import { HandIn } from "./fights/hand-in.tsx";
import { Fights } from "./fights/list.tsx";
import { TranscriptPage } from "./fights/transcript.tsx";
import { Frame } from "./frame.tsx";
import { Home } from "./home.tsx";
import { CommunityRulebook } from "./rulebook.tsx";
import { Scenes } from "./scenes/list.tsx";
import { ScenePage } from "./scenes/scene.tsx";
import { Connections } from "./settings/connections.tsx";
import { General } from "./settings/general.tsx";
import { HouseRules } from "./settings/house-rules.tsx";
import { Log } from "./staff/log.tsx";
import { Members } from "./staff/members.tsx";
import { Queue } from "./staff/queue.tsx";
import { Tournaments } from "./tournaments/list.tsx";
import { TournamentPage } from "./tournaments/tournament.tsx";

const PAGES: Record<string, ComponentType> = {
  "": Home,
  "/characters": Roster,
  "/characters/new": AddCharacter,
  "/characters/import": ImportRoster,
  "/characters/:id": CharacterPage,
  "/challenges": Challenges,
  "/challenges/new": NewChallenge,
  "/challenges/:id": ChallengePage,
  "/fights": Fights,
  "/fights/hand-in": HandIn,
  "/fights/transcripts/:id": TranscriptPage,
  "/scenes": Scenes,
  "/scenes/:id": ScenePage,
  "/territory": Territory,
  "/leaderboard": Leaderboard,
  "/tournaments": Tournaments,
  "/tournaments/:id": TournamentPage,
  "/books": Books,
  "/dice": DicePage,
  "/rulebook": CommunityRulebook,
  "/members": Members,
  "/queue": Queue,
  "/log": Log,
  "/settings": General,
  "/settings/house-rules": HouseRules,
  "/settings/connections": Connections,
};

export default function CommunityPages(): ReactNode {
  return (
    <Frame>
      <Switch>
        {Object.entries(PAGES).map(([path, Shown]) => (
          <Route key={path} path={`/communities/:community${path}`}>
            <Shown />
          </Route>
        ))}
        <Route>
          <NoSuchPage />
        </Route>
      </Switch>
    </Frame>
  );
}
