import type { Rolled, Said } from "../said.ts";
import {
  type Board,
  type Bot,
  bots,
  dates,
  gaiaRoll,
  type Numbered,
  printParts,
  SIGNATURE,
  TITLE,
} from "./printing.ts";

type Lines = (string | string[])[];
type Quoting = (quoted: Said, inner: string[]) => Lines;

const edit = ({ editedAt }: Said, notice: (at: number) => string) => (editedAt === undefined ? [] : [notice(editedAt)]);

function body(said: Said, bot: Bot, quoting: Quoting): string[] {
  const quote = said.quote ? [...quoting(said.quote, body(said.quote, bot, quoting)).flat(), ""] : [];
  return [...quote, ...printParts(said, bot, bot === bots.mybb ? "\n" : " ")];
}

function board(id: string, post: (said: Numbered) => Lines, foot: string[], shows: Board["shows"] = {}): Board {
  const head = ["Home", "Search", "Member List", "", TITLE, ""];
  return {
    id,
    shows,
    page: (posts) => [...head, ...posts.flatMap((said) => [...post(said).flat(), ""]), ...foot, ""].join("\n"),
  };
}

const mybb = (said: Numbered): Lines => [
  [`${said.author} Offline`, "Junior Member", "**", "Posts: 41", "Threads: 6", "Joined: Jan 2024", `#${said.number}`],
  [
    dates.mybb(said.at),
    ...edit(said, (at) => `(This post was last modified: ${dates.mybb(at)} by ${said.author}.)`),
  ].join(" "),
  body(said, bots.mybb, ({ author, at }, [first = "", ...rest]) => [
    `(${dates.mybb(at)})${author} Wrote: ${first}`,
    rest,
  ]),
  ["Find", "Reply"],
];

const phpbb = (said: Numbered): Lines => [
  ["User avatar", said.author, "Posts: 41", "Joined: Mon Jan 01, 2007 1:37 pm", `Re: ${TITLE}`, "Quote"],
  [`Post by ${said.author} » ${dates.phpbb(said.at)}`, ""],
  body(said, bots.phpbb, ({ author, at }, inner) => [`${author} wrote: ↑${dates.phpbb(at)}`, inner]),
  edit(said, (at) => `Last edited by ${said.author} on ${dates.phpbb(at)}, edited 1 time in total.`),
  "Top",
];

const smf = (said: Numbered): Lines => [
  [said.author, "Jr. Member", "**", "Posts: 41", "View Profile", `Re: ${TITLE}`],
  `« ${said.number > 1 ? `Reply #${said.number - 1} ` : ""}on: ${dates.smf(said.at)} »`,
  body(said, bots.smf, ({ author, at }, inner) => [`Quote from: ${author} on ${dates.smf(at)}`, inner]),
  edit(said, (at) => `« Last Edit: ${dates.smf(at)} by ${said.author} »`),
  [" Logged", SIGNATURE],
];

const xenforo = (said: Numbered): Lines => [
  [said.author.charAt(0), said.author, "Well-known member", dates.day(said.at), "Add bookmark", `#${said.number}`],
  body(said, bots.mybbTotal, ({ author }, inner) => [`${author} said:`, inner, "Click to expand..."]),
  edit(said, (at) => `Last edited: ${dates.day(at)}`),
  ["Like Reply", "Report"],
];

const jcink = (said: Numbered): Lines => [
  [`${said.author}\tPosted: ${dates.jcink(said.at)}`, "Quote Post", "", "Member", "*", "Group: Members", "Posts: 41"],
  ["Member No.: 3", "Joined: 1-January 24", ""],
  body(said, bots.mybbTotal, ({ author, at }, inner) => [`QUOTE (${author} @ ${dates.jcink(at)})`, inner]),
  edit(said, (at) => `This post has been edited by ${said.author}: ${dates.jcink(at)}`),
  ["", "--------------------", SIGNATURE, "PMEmail Poster", "Top"],
];

const proboards = (said: Numbered): Lines => [
  [
    said.author,
    "New Member",
    "*",
    `${said.author} Avatar`,
    "Posts: 41",
    `${TITLE} ${dates.proboards(said.at)}`,
    "Quote",
  ],
  `Post by ${said.author} on ${dates.proboards(said.at)}`,
  body(said, bots.mybbTotal, ({ author, at }, inner) => [`${dates.proboards(at)} ${author} said:`, inner]),
  edit(said, (at) => `Last Edit: ${dates.proboards(at)} by ${said.author}`),
];

function gaiaBody({ author, parts, quote }: Said): string[] {
  const own = parts.flatMap((part) => (typeof part === "string" ? part : part.typed ? gaiaRoll(author, part) : []));
  return quote ? [`${quote.author} Wrote:`, ...gaiaBody(quote), ...own] : own;
}

/** A guild's thread has every other author's panel on the right, and so after the post. */
const gaia = (alternates: boolean) => (said: Numbered) => {
  const rolled = said.parts.filter((part): part is Rolled => typeof part !== "string" && !part.typed);
  const dice = rolled.filter(({ faces }) => faces.length > 0).flatMap((roll) => gaiaRoll(said.author, roll));
  const panel = ["", said.author, "Crew", "", "Shameless Dreamer", "", "9,800 Points", "Friendly 100", "Tipsy 100"];
  const post = [`${alternates ? "Post" : ""}Posted: ${dates.phpbb(said.at)}`, "", ...gaiaBody(said)];
  if (!alternates) return [said.author, dice, post];
  return said.number % 2 === 1 ? [dice, panel, post] : [dice, post, panel];
};

const GAIA_SHOWS = { edits: false, quotes: false, labels: false, modifiers: false };

export const pastedBoards: Board[] = [
  board("mybb-pasted", mybb, ["« Next Oldest | Next Newest »", "Users browsing this thread: 1 Guest(s)"]),
  board("phpbb-pasted", phpbb, ["Post Reply", "Return to “Fights”"]),
  board("smf-pasted", smf, ["Pages: [1]", "« previous next »"]),
  board("xenforo-pasted", xenforo, ["You must log in or register to reply here."], { times: false }),
  board("jcink-pasted", jcink, ["1 User(s) are reading this topic (1 Guests and 0 Anonymous Users)"]),
  board("proboards-pasted", proboards, ["Quick Reply"]),
  board("gaia-pasted", gaia(false), [], GAIA_SHOWS),
  board("gaia-guild-pasted", gaia(true), ["Reply", "Arena"], GAIA_SHOWS),
];
