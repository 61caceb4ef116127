import { entriesOf, textsOf } from "../community/fights/records.ts";
import { ringOf } from "../community/fights/ring.ts";
import type { News } from "../community/outside/news.ts";
import type { Delivery } from "../community/outside/outbox.ts";
import type { Reads } from "../community/storage.ts";
import type { Hall } from "../community/visit.ts";
import { makeDice, type Pool } from "../dice/source.ts";
import { challengeCard, closingOf } from "./challenge-card.ts";
import { cardOf, resultOf } from "./fight/card.ts";
import { COLOURS, type Message, MOST } from "./message.ts";
import { bold, clip, pack, plain } from "./text.ts";

/** The newest card of a fight or a challenge. */
export interface LastCard {
  channel: string;
  message: string;
  /** The fight's `actions` then, and whom it waited for. */
  actions?: number | undefined;
  awaited: string[];
}

export interface Telling {
  /** Only the last can have a card. Those before it are the same on every try. */
  messages: Message[];
  hasCard: boolean;
  actions?: number | undefined;
}

const MOST_PINGS = 40;

/** The fight or the challenge that some news is of. */
export function subjectOf(news: News): string | undefined {
  if (news.kind === "challenge") return news.challenge.id;
  if (news.kind === "notice") return news.fight ?? news.challenge;
  return news.kind === "procedure" ? undefined : news.fight.id;
}

/** News as Discord messages. A card shows how things stand now, so news that has been overtaken has none, and pings nobody. */
export async function tell(hall: Hall<Reads>, delivery: Delivery, last: LastCard | undefined): Promise<Telling> {
  const { news } = delivery;
  const card = await cardFor(hall, news);
  const texts = pack(linesOf(news), MOST.content);
  const isOfNoFight = subjectOf(news) === undefined;
  const called = card === undefined && !isOfNoFight ? [] : toCall(delivery, last);
  const pings = [...new Set(called.map(({ user }) => user))].slice(0, MOST_PINGS);
  const call =
    pings.length === 0 ? [] : [`${isOfNoFight ? "" : "Next: "}${pings.map((user) => `<@${user}>`).join(" ")}`];
  const ending = pack([texts.pop() ?? "", ...call], MOST.content);
  const final: Message = { content: ending.pop() ?? "…", ...card?.message, pings };
  const before = [...texts, ...ending].map((content) => ({ content }));
  const story = (await postsOf(hall, delivery)).flatMap(storyOf);
  return { messages: [...story, ...before, final], hasCard: card !== undefined, actions: card?.actions };
}

/** Where many are awaited at once, each is not pinged again at every move of the others, until only one is left. */
function toCall({ news, pings }: Delivery, last: LastCard | undefined): Delivery["pings"] {
  const stillWaiting =
    (news.kind === "challenge" && last?.actions === news.challenge.revision) ||
    (news.kind === "move" && last?.actions === news.fight.actions - 1 && news.fight.waitingFor.length > 1);
  const mover = news.kind === "move" ? news.by : undefined;
  return pings.filter(({ character }) => !stillWaiting || character === mover || !last?.awaited.includes(character));
}

async function cardFor(hall: Hall<Reads>, news: News): Promise<{ message: Message; actions: number } | undefined> {
  const { db, service } = hall;
  const id = subjectOf(news);
  if (id === undefined) return undefined;
  const row = await db.find("fights", { id });
  if (row !== undefined) {
    const current = news.kind === "move" || news.kind === "start" ? news.fight.actions === row.actions : true;
    if (!current || (news.kind === "notice" && row.status === "finished")) return undefined;
    return { message: cardOf(ringOf(service, db, row, hall)), actions: row.actions };
  }
  const open = await db.find("challenges", { id, status: "open" });
  return open && { message: await challengeCard(hall, open), actions: open.revision };
}

interface Post {
  by: string;
  prose: string;
}

/** The words that came with a secret move are posted with its reveal. */
async function postsOf({ db }: Hall<Reads>, { news, prose }: Delivery): Promise<Post[]> {
  const own = prose !== undefined && "by" in news ? [{ by: news.by, prose }] : [];
  if (news.kind !== "move") return own;
  const head = { id: news.fight.id, length: news.index + 1 };
  const [entry] = await entriesOf(db, head, news.index);
  if (entry?.kind !== "action" || entry.sealed !== undefined) return [];
  const { opens = [] } = entry;
  const texts = opens.length === 0 ? [] : await textsOf(db, head, opens[0]?.index);
  const opened = opens.flatMap(({ index, action }) =>
    texts.filter((each) => each.index === index).map(({ text }) => ({ by: action.by, prose: text })),
  );
  return [...opened, ...own];
}

function storyOf({ by, prose }: Post): Message[] {
  return pack([bold(by), ...prose.split(/\r?\n/).map(plain)], MOST.description).map((description) => ({
    embeds: [{ description, color: COLOURS.plain }],
  }));
}

function linesOf(news: News): string[] {
  switch (news.kind) {
    case "notice":
      return [plain(news.text)];
    case "challenge":
      return [closingOf(news.challenge)];
    case "start":
      return ["The fight begins.", ...news.working.map(({ text }) => plain(text)), smallPrint([], news.receipt)];
    case "procedure":
      return [plain(news.working), smallPrint(news.rolls, news.receipt)];
    case "move": {
      const { working, findings, notes, fight } = news;
      const told = working.map(({ text, rule }) =>
        plain(rule && rule !== fight.rule ? `${text} (Rule: ${rule})` : text),
      );
      return [
        ...(told.length > 0 ? told : [`${bold(news.by)}: ${plain(news.do)}`]),
        ...findings.map(({ message }) => `⚠ ${plain(message)}`),
        ...notes.map(({ message }) => `-# ${plain(message)}`),
        ...(fight.status === "finished" ? resultOf(fight).slice(0, 1) : []),
        smallPrint(news.rolls, news.receipt),
      ];
    }
  }
}

function smallPrint(rolls: readonly Pool[], receipt: string): string {
  const dice = rolls.map(({ label, sides, faces }) =>
    plain(`${label ? `${label} ` : ""}${makeDice(faces.length, sides)} [${faces.join(", ")}]`),
  );
  return `-# ${dice.length === 0 ? "" : `🎲 ${clip(dice.join(" · "), 1500)} · `}Receipt \`${receipt}\``;
}
