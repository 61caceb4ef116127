/** A spar to 100 with 4d90, written as boardgame.io's docs would have it. */
import { createRequire } from "node:module";
import type { Game } from "boardgame.io";
import { totalPoints } from "../src/rulebooks/common/hit-chart.ts";

// Outside production it checks after every move that the state can be stored, which would flatter us.
process.env.NODE_ENV = "production";
const { Client } = createRequire(import.meta.url)("boardgame.io/client") as typeof import("boardgame.io/client");

export interface Spar {
  initiative: number[];
  scores: [number, number];
  attacks: number;
  /** The faces of the latest move. */
  faces: number[];
}

const spar: Game<Spar> = {
  seed: 1,
  disableUndo: true,
  setup: () => ({ initiative: [], scores: [0, 0], attacks: 0, faces: [] }),
  phases: {
    initiative: {
      start: true,
      next: "fighting",
      turn: { maxMoves: 1, order: { first: () => 0, next: ({ ctx }) => 1 - ctx.playOrderPos } },
      moves: {
        roll({ G, random }) {
          G.faces = random.D6(1);
          G.initiative = G.initiative.length === 1 ? [...G.initiative, ...G.faces] : [...G.faces];
        },
      },
      endIf: ({ G }) => G.initiative.length === 2 && G.initiative[0] !== G.initiative[1],
    },
    fighting: {
      turn: {
        maxMoves: 1,
        order: {
          first: ({ G }) => G.initiative.indexOf(Math.max(...G.initiative)),
          next: ({ ctx }) => 1 - ctx.playOrderPos,
        },
      },
      moves: {
        roll({ G, ctx, random }) {
          G.faces = random.Die(90, 4);
          G.scores[ctx.playOrderPos as 0 | 1] += totalPoints(G.faces);
          G.attacks++;
        },
      },
    },
  },
  // Whoever rolls second has the last word, and a tie is played off.
  endIf: ({ G: { scores, attacks } }) => attacks % 2 === 0 && Math.max(...scores) >= 100 && scores[0] !== scores[1],
};

const client = Client({ game: spar, numPlayers: 2, debug: false });
client.start();

/** Plays one spar, shows each move to the watcher, and gives the number of moves. */
export function playOnBoardgame(watch?: (player: number, after: Spar) => void): number {
  client.reset();
  let moves = 0;
  for (let now = client.getState(); now !== null && !now.ctx.gameover; moves++) {
    const player = now.ctx.playOrderPos;
    client.moves.roll?.();
    now = client.getState();
    if (now !== null) watch?.(player, now.G);
  }
  return moves;
}
