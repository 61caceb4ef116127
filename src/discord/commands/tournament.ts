import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { excerpt } from "../../basics/wording.ts";
import { Cast } from "../../community/keeping/characters.ts";
import type { Call } from "../../community/outside/people.ts";
import type { Tournament } from "../../community/rows.ts";
import type { Reads } from "../../community/storage.ts";
import {
  answerRematch,
  nextRound,
  openTournament,
  review,
  type ShownTournament,
  showTournament,
  startMatch,
  walkover,
} from "../../community/tournaments/tournaments.ts";
import { fetchOwn } from "../../community/visit.ts";
import { makePairing, type Pairing, pairingOf, roundsInAll } from "../../referee/bracket.ts";
import { keysOf } from "../../reports/reference.ts";
import { AS, activeNames, change, look, ownName } from "../calls.ts";
import { COLOURS, MOST } from "../message.ts";
import { explained, matching, matchingLast, option, subcommand } from "../options.ts";
import type { Command, Handler, Press, Reply } from "../press.ts";
import { asMany, bold, clip, plain } from "../text.ts";
import { LONGEST_REASON, parseKeys, suggestKeys, typedName, typedReason } from "../typed-keys.ts";
import { namesIn } from "./challenge.ts";
import { showFightIn } from "./fight.ts";

const WHICH = option("tournament", "Which, if not the newest", { suggested: true });
const REASON = option("reason", "Why, for the log", { required: true, length: LONGEST_REASON });
const fighter = (description: string) => option("fighter", description, { required: true, suggested: true });

const listed = ({ db, community }: Call<Reads>): Promise<Tournament[]> =>
  db.list("tournaments", { community: community.id }, { descending: true, limit: 100 });

async function meant(press: Press, call: Call<Reads>): Promise<Tournament> {
  const typed = press.text("tournament");
  const found = (await listed(call)).find(
    ({ id, name }) => typed === undefined || id === typed || sameName(name, typed),
  );
  return (
    found ?? refuse("not-found", `There is no tournament${typed === undefined ? " yet" : ` "${excerpt(typed)}"`}.`)
  );
}

/** Changes the tournament that is meant, and shows everyone its bracket. */
const changing =
  (work: (press: Press, call: Call, tournament: Tournament) => Promise<ShownTournament>): Handler =>
  (press) =>
    change(press, async (call) => bracketOf(await work(press, call, await meant(press, call))));

const SUBCOMMANDS: Record<string, Handler> = {
  async show(press) {
    const call = await look(press);
    return bracketOf(await showTournament(call, (await meant(press, call)).id));
  },
  open: (press) =>
    change(press, async (call) =>
      bracketOf(
        await openTournament(call, {
          name: typedName("name", press.needed("name")),
          entrants: await namesIn(call, await Cast.of(call), press.needed("entrants")),
          type: press.text("type"),
          terms: parseKeys(press.text("terms"), keysOf(call.rulebook.terms)),
        }),
      ),
    ),
  match: changing(async (press, call, { id, name, bracket }) => {
    const pairing = pairingOf(bracket, (await Cast.of(call)).active(press.needed("fighter")).name);
    const [one = "", other = refuse("invalid-value", `${makePairing(pairing)}.`)] = pairing.fighters;
    const started = await startMatch(call, id, { fighters: [one, other], official: press.text("official") });
    const row = await fetchOwn(call, "fights", started.bouts.at(-1)?.fight ?? "", "fight");
    await showFightIn(call, row, press.channel, `${name}, round ${pairing.round}: ${one} v ${other} begins.`);
    return started;
  }),
  "next-round": changing((_, call, { id }) => nextRound(call, id)),
  walkover: changing((press, call, { id }) =>
    walkover(call, id, { to: press.needed("fighter"), reason: typedReason(press.needed("reason")) }),
  ),
  review: changing((press, call, { id }) =>
    review(call, id, {
      fighter: press.needed("fighter"),
      mistake: press.flag("mistake") ?? false,
      reason: typedReason(press.needed("reason")),
    }),
  ),
  rematch: changing(async (press, call, { id }) =>
    answerRematch(call, id, {
      as: await ownName(press, call, await Cast.of(call)),
      wanted: press.flag("wanted") ?? true,
    }),
  ),
};

export const tournamentCommand: Command = {
  name: "tournament",
  description: "Run a knock-out tournament",
  public: true,
  options: [
    subcommand("show", "Show the bracket", WHICH),
    subcommand(
      "open",
      "Staff: draw a bracket",
      option("name", "Its name", { required: true, length: 100 }),
      option("entrants", "Characters with commas between, best seed first", { required: true, suggested: true }),
      option("type", "The type of fight, unless the rules say", { suggested: true }),
      option("terms", "Keys and values, with commas between", { suggested: true }),
    ),
    subcommand(
      "match",
      "Staff: start a match in this channel",
      fighter("Either of its fighters"),
      option("official", "The character who runs it", { suggested: true }),
      WHICH,
    ),
    subcommand("next-round", "Staff: pair the winners", WHICH),
    subcommand("walkover", "Staff: give a match without a fight", fighter("Who goes on"), REASON, WHICH),
    subcommand(
      "review",
      "Staff: answer the dispute of a match",
      fighter("Either of its fighters"),
      option("mistake", "There was a mistake, so a rematch is offered", { kind: "flag", required: true }),
      REASON,
      WHICH,
    ),
    subcommand(
      "rematch",
      "Answer the offer of a rematch",
      option("wanted", "False lets the result stand", { kind: "flag", required: true }),
      AS,
      WHICH,
    ),
  ],
  run: (press) => press.dispatch(SUBCOMMANDS),
  async suggest(press, name, typed) {
    const call = await look(press);
    if (name === "type") return matching(explained(call.rulebook.types), typed);
    if (name === "terms") return suggestKeys(keysOf(call.rulebook.terms), typed);
    if (name === "fighter") return matching((await meant(press, call)).bracket.entrants, typed);
    if (name !== "tournament") return matchingLast(await activeNames(call, name === "as" ? "own" : "anyone's"), typed);
    return matching(
      (await listed(call)).map(({ id, name: label }) => ({ value: id, label })),
      typed,
    );
  },
};

function lineOf(pairing: Pairing): string {
  const { winner, wonBy, stage } = pairing;
  const result = stage === "decided" && wonBy !== "bye" ? `: ${winner} goes on (${wonBy})` : "";
  return `- ${plain(makePairing(pairing) + result)}`;
}

/** The newest round comes first, since a large bracket is cut short. */
function bracketOf(tournament: ShownTournament): Reply {
  const { name, rounds, champion } = tournament;
  const lines = [
    bold(clip(name, 100)),
    ...(champion === null ? [] : [`🏆 ${bold(champion)} is the champion.`]),
    ...rounds
      .map((round, at) => [`**Round ${at + 1} of ${roundsInAll(tournament)}**`, ...round.map(lineOf)])
      .toReversed()
      .flat(),
  ];
  const color = COLOURS[champion === null ? "open" : "good"];
  return { say: { embeds: [{ description: asMany(lines, MOST.description), color }] } };
}
