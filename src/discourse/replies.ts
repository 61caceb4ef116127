import { makeTime } from "../basics/calendar.ts";
import { listOf } from "../basics/wording.ts";
import { type Standing, standingOf } from "../community/fights/moves.ts";
import { ringOf } from "../community/fights/ring.ts";
import type { News } from "../community/outside/news.ts";
import type { Delivery } from "../community/outside/outbox.ts";
import type { ShownChallenge } from "../community/scenes/challenges.ts";
import { linkTo, type Service } from "../community/service.ts";
import { openHall } from "../community/visit.ts";
import type { Pool } from "../dice/source.ts";
import type { Field, Offer } from "../referee/offer.ts";
import { printable } from "../reports/page.ts";
import { pagesOf, plainValue } from "../reports/pages.ts";
import { escapeMarkdown } from "../reports/posts.ts";
import { isSettled, lineFor, wordFor } from "./offers.ts";
import { quoted } from "./reading.ts";

/** Under the forum's 32,000 characters and 10 mentions. */
const ROOM = { prose: 8_000, story: 12_000, moves: 8_000, mentions: 10 };

/** Discourse also makes links of addresses, pictures of :words:, and formulas of $…$. */
const text = (plain: string): string =>
  escapeMarkdown(plain)
    .replaceAll("$", "\\$")
    .replace(/:(?=[^\s\d])|\.(?=\p{L}{2})/gu, "$&\u200b");

function code(plain: string): string {
  const line = printable(plain);
  const ticks = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return line.includes("`") ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** As many whole lines as there is room for. */
function fitted(lines: readonly string[], room: number): string {
  let used = 0;
  const kept = lines.filter((line) => {
    used += line.length + 1;
    return used <= room;
  });
  return [...kept, ...(kept.length < lines.length ? ["", "*The rest is in the web app.*"] : [])].join("\n");
}

const paragraphs = (plain: string): string[] =>
  plain.split(/\n+/).flatMap((line) => [text(line.trim().slice(0, 4000)), ""]);

/** A message as a post's Markdown. */
export async function replyFor(service: Service, { place, news, prose, ref, pings }: Delivery): Promise<string> {
  const hall = await openHall(service, service.storage, place.community);
  const { timezone } = hall.community;
  const id = news.kind === "start" || news.kind === "move" ? news.fight.id : news.kind === "notice" && news.fight;
  const row = id ? await hall.db.find("fights", { id }) : undefined;
  const told = news.kind === "start" || news.kind === "move" ? news.fight : row && standingOf(row);
  // The moves of a fight that has gone on since would only mislead.
  const current = row !== undefined && row.status === "unfinished" && row.actions === told?.actions;
  const offers = current ? ringOf(service, hall.db, row, hall).rulebook.prompt(row.state) : [];
  const names = [...new Set(pings.map(({ name }) => name))].filter((name) => /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name));
  const called = names.slice(0, ROOM.mentions).map((name) => `@${name}`);
  const blocks = [
    // Words that were posted here are on the page already.
    prose &&
      ref === undefined &&
      fitted(
        paragraphs(prose).map((line) => `> ${line}`),
        ROOM.prose,
      ),
    fitted([...storyOf(news, timezone), ...(told ? fightLines(told, news, timezone) : [])], ROOM.story),
    fitted(movesOf(offers, row?.cast.map(({ name }) => name) ?? []), ROOM.moves),
    called.length > 0 && `Over to ${listOf(called)}`,
    [
      "receipt" in news && `Receipt ${code(news.receipt)}`,
      row && `[The fight and its record](${linkTo(service, `/fights/${row.id}`)})`,
    ]
      .filter(Boolean)
      .join(" · "),
  ];
  return blocks.flatMap((block) => (block ? block.trim() : [])).join("\n\n");
}

function storyOf(news: News, timezone: string): string[] {
  if (news.kind === "notice") return paragraphs(news.text);
  if (news.kind === "challenge") return challengeLines(news.challenge, timezone);
  if (news.kind === "start") return ["**The fight begins.**", ""];
  const head = `**${text(news.by)}: ${text(news.do)}**`;
  return [head, "", ...news.rolls.map(diceLine), "", ...(news.kind === "procedure" ? paragraphs(news.working) : [])];
}

function diceLine({ label, sides, faces }: Pool): string {
  return `- ${text(`${label ? `${label} ` : ""}${faces.length}d${sides}: ${faces.slice(0, 500).join(", ")}`)}`;
}

function fightLines(fight: Standing, news: News, timezone: string): string[] {
  const { working = [] } = news.kind === "start" || news.kind === "move" ? news : {};
  const { findings = [], notes = [] } = news.kind === "move" ? news : {};
  const verdict = { ...fight, working: [], findings, notes, questions: [], assumptions: [] };
  const { headline = "", summary = [], sections = [] } = pagesOf({ fights: [verdict] }, timezone)[0] ?? {};
  const rows = sections.flatMap(({ rows }) => rows);
  return [
    ...working.flatMap((line) =>
      paragraphs(line.rule && line.rule !== fight.rule ? `${line.text} (Rule: ${line.rule})` : line.text),
    ),
    ...(fight.status === "finished" ? [`## ${text(headline)}`, ""] : []),
    ...summary.flatMap(paragraphs),
    ...rows.map(({ lead, lines }) => `- ${lead ? `**${text(lead)}:** ` : ""}${text(lines.join(" "))}`),
  ];
}

function challengeLines(challenge: ShownChallenge, timezone: string): string[] {
  const { type, terms, fighters, official, status, agreed, binding, answerBy, revision } = challenge;
  const details = (fields: object): string[] =>
    Object.entries(fields).map(([key, value]) => `${key}: ${plainValue(value)}`);
  const head = `**${text(`${fighters[0]?.name}'s challenge (${type})`)}**`;
  if (status !== "open") return [`${head} ${status === "lapsed" ? "has" : "is"} ${status}.`];
  const facts = [
    ...fighters.map(({ name, ...part }) => [name, ...details(part)].join(", ")),
    ...details(terms),
    ...(official === null ? [] : [`Run by ${official}`]),
    `Agreed so far: ${listOf(agreed)}`,
    ...(binding === null ? [] : [binding]),
  ];
  const yes = code(revision === 1 ? "!accept" : `!accept revision=${revision}`);
  const by = text(makeTime(Date.parse(answerBy), timezone));
  return [head, "", ...facts.map((fact) => `- ${text(fact)}`), "", `Answer with ${yes} or \`!decline\` by ${by}.`];
}

/** What is awaited in full, and the rest by name. */
function movesOf(offers: readonly Offer[], characters: readonly string[]): string[] {
  const awaited = offers.filter(({ optional }) => !optional);
  const actors = [...new Set(awaited.map(({ by }) => by))];
  const lines = actors.flatMap((actor) => [
    `**${text(actor ?? "Staff")}** can write:`,
    "",
    ...awaited
      .filter(({ by }) => by === actor)
      .flatMap((offer) =>
        offerLines(offer, actor === undefined || characters.includes(actor) ? "" : ` as=${quoted(actor)}`),
      ),
    "",
  ]);
  const optional = [...new Set(offers.filter((offer) => offer.optional && offer.by !== undefined).map(lineFor))];
  return optional.length === 0 ? lines : [...lines, `Also open: ${optional.slice(0, 20).map(code).join(", ")}`];
}

function offerLines(offer: Offer, as: string): string[] {
  const secret =
    "secret" in offer && offer.secret ? " (a post shows your choice to all: keep it secret in the web app)" : "";
  const fields = (offer.fields ?? []).filter((field) => !isSettled(field));
  return [
    `- ${code(lineFor(offer) + as)} ${text(offer.label + secret)}`,
    ...fields.map(
      (field) =>
        `  - ${code(`${field.name}=`)} ${text(field.label)}${field.optional ? ", if you wish" : ""}: ${rangeOf(field)}`,
    ),
  ];
}

function rangeOf(field: Field): string {
  if (field.kind === "text") return "any words";
  if (field.kind === "number")
    return `${field.min} to ${field.max}${field.except?.length ? `, but not ${listOf(field.except, "or")}` : ""}`;
  const choices = field.choices.slice(0, 60).map((choice) => {
    const word = wordFor(choice);
    return code(quoted(word)) + (word.toLowerCase() === choice.label.toLowerCase() ? "" : ` (${text(choice.label)})`);
  });
  const all = listOf(field.choices.length > choices.length ? [...choices, "others like these"] : choices, "or");
  if (field.kind === "choice") return all;
  const budgets = Object.entries(field.budgets).map(([name, most]) => `${most} ${name}`);
  const count = field.min === field.max ? field.min : `${field.min} to ${field.max}`;
  return `${count} of these, with commas between${budgets.length > 0 ? `, out of ${text(listOf(budgets))}` : ""}: ${all}`;
}
