import type { Rolled, Said } from "../said.ts";
import { type Board, type Bot, bots, dates, type Numbered, printParts, SIGNATURE, TITLE } from "./printing.ts";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const iso = (at: number) => new Date(at).toISOString().replace(".000Z", "+00:00");
const edit = ({ editedAt }: Said, notice: (at: number) => string) => (editedAt === undefined ? "" : notice(editedAt));

type Quoting = (quoted: Said, inner: string) => string;

function body(said: Said, lines: (said: Said) => string[], quoting: Quoting): string {
  const quote = said.quote ? quoting(said.quote, body(said.quote, lines, quoting)) : "";
  return quote + lines(said).join("<br />\n");
}

const plainly = (bot: Bot) => (said: Said) => printParts(said, bot).map(escaped);

function board(id: string, post: (said: Numbered, name: string) => string, shows: Board["shows"] = {}): Board {
  const page = (posts: Numbered[]) => `<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>${TITLE}</title><script>var shown = "<div>";</script></head>
<body><div id="menu"><a href="index.php">Home</a> <a href="search.php">Search</a></div><h1>${TITLE}</h1>
<div id="posts">
${posts.map((said) => post(said, escaped(said.author))).join("\n")}
</div><div id="footer">Contact Us</div></body></html>
`;
  return { id, shows, page };
}

function pluginRoll(roll: Rolled): string {
  const label = roll.label === undefined ? "" : `${escaped(roll.label)}: `;
  if (roll.typed) return label + bots.mybb(roll);
  return `${label} <div align="center">${bots.mybb(roll).replace("Rolling", "Rolling <strong></strong>")}   </div> `;
}

const pluginLines = ({ parts }: Said) =>
  parts.flatMap((part) => (typeof part === "string" ? escaped(part).split("\n") : pluginRoll(part)));

const mybbQuote: Quoting = ({ author, at }, inner) =>
  `<blockquote class="mycode_quote"><cite><span> (${dates.mybb(at)})</span>${escaped(author)} Wrote: <a href="#pid1" class="quick_jump"></a></cite>${inner}</blockquote>\n`;

const mybb = (layout: string, lines: (said: Said) => string[]) => (said: Numbered, name: string) =>
  `<div class="post ${layout}" id="post_${700 + said.number}"><div class="post_author">
<div class="author_information"><strong><span class="largetext"><a href="member.php?action=profile">${name}</a></span></strong>
<br /><span class="smalltext">Junior Member</span></div><div class="author_statistics">Posts: 41<br />Joined: Jan 2024</div></div>
<div class="post_content"><div class="post_head"><div class="float_right"><strong><a href="#pid1">#${said.number}</a></strong></div>
<span class="post_date">${dates.mybb(said.at)} <span class="post_edit">${edit(said, (at) => `<span class="edited_post">(This post was last modified: ${dates.mybb(at)} by <a href="member.php">${name}</a>.)</span>`)}</span></span></div>
<div class="post_body scaleimages">
${body(said, lines, mybbQuote)}
</div><div class="signature scaleimages">${SIGNATURE}</div><div class="post_meta"></div></div>
<div class="post_controls"><a href="search.php"><span>Find</span></a> <a href="newreply.php"><span>Reply</span></a></div></div>`;

const citing: Quoting = ({ author }, inner) =>
  `<blockquote><div><cite>${escaped(author)} wrote:</cite>${inner}</div></blockquote>`;

const phpbb = (said: Numbered, name: string) => `<div class="post has-profile bg2"><div class="inner">
<dl class="postprofile"><dt><a class="username">${name}</a></dt><dd><strong>Joined:</strong> Mon Jan 01, 2007 1:37 pm</dd></dl>
<div class="postbody"><h3><a href="#p1">Re: ${TITLE}</a></h3>
<p class="author"><span class="responsive-hide">by <strong><a class="username">${name}</a></strong> &raquo; </span><time datetime="${iso(said.at)}">${dates.phpbb(said.at)}</time></p>
<div class="content">${body(said, plainly(bots.phpbb), citing)}</div>
${edit(said, (at) => `<div class="notice">Last edited by <a>${name}</a> on ${dates.phpbb(at)}, edited 1 time in total.</div>`)}
<div class="signature">${SIGNATURE}</div></div><div class="back2top"><a href="#top">Top</a></div></div></div>`;

const xenforoQuote: Quoting = ({ author }, inner) =>
  `<blockquote data-quote="${escaped(author)}" class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-title">${escaped(author)} said:</div><div class="bbCodeBlock-content">${inner}<div class="bbCodeBlock-expandLink"><a>Click to expand...</a></div></div></blockquote>`;
const xenforoTime = (at: number) => `<time datetime="${iso(at)}" data-timestamp="${at / 1000}">${dates.day(at)}</time>`;

const xenforo = (said: Numbered, name: string) => `<article class="message message--post" data-author="${name}">
<h4 class="message-name"><a class="username">${name}</a></h4>
<header class="message-attribution"><a>${xenforoTime(said.at)}</a><ul><li><a>#${said.number}</a></li></ul></header>
<article class="message-body"><div class="bbWrapper">${body(said, plainly(bots.mybbTotal), xenforoQuote)}</div></article>
${edit(said, (at) => `<div class="message-lastEdit">Last edited: ${xenforoTime(at)}</div>`)}
<aside class="message-signature"><div class="bbWrapper">${SIGNATURE}</div></aside></article>`;

const smfQuote: Quoting = ({ author, at }, inner) =>
  `<div class="quoteheader"><div class="topslice_quote"><a>Quote from: ${escaped(author)} on ${dates.smf(at)}</a></div></div><blockquote class="bbc_standard_quote">${inner}</blockquote>`;

const smf = (said: Numbered, name: string) => `<div class="windowbg"><div class="post_wrapper">
<div class="poster"><h4><a href="index.php?action=profile;u=1">${name}</a></h4><ul><li>Posts: 41</li></ul></div>
<div class="postarea"><div class="keyinfo"><h5><a>Re: ${TITLE}</a></h5>
<div class="smalltext">&#171; <strong>${said.number > 1 ? `Reply #${said.number - 1}` : ""} on:</strong> ${dates.smf(said.at)} &#187;</div></div>
<div class="post"><div class="inner">${body(said, plainly(bots.smf), smfQuote)}</div></div></div>
<div class="moderatorbar"><div class="smalltext modified">${edit(said, (at) => `&#171; <em>Last Edit: ${dates.smf(at)} by ${name}</em> &#187;`)}</div>
<div class="signature">${SIGNATURE}</div></div></div></div>`;

const punbb = (said: Numbered, name: string) => `<div class="post odd"><div class="posthead"><h3 class="hn post-ident">
<span class="post-num">${said.number}</span> <span class="post-byline"><span>Reply by </span><a>${name}</a></span>
<span class="post-link"><a class="permalink">${iso(said.at).slice(0, 19).replace("T", " ")}</a></span></h3></div>
<div class="postbody"><div class="entry-content"><p>${body(said, plainly(bots.punbb), (quoted, inner) => `</p><div class="quotebox">${citing(quoted, inner)}</div><p>`)}</p>
${edit(said, (at) => `<p class="lastedit"><em>Last edited by ${name} (${iso(at).slice(0, 19).replace("T", " ")})</em></p>`)}
<div class="sig-content">${SIGNATURE}</div></div></div></div>`;

const jcinkQuote: Quoting = ({ author, at }, inner) =>
  `<table id='QUOTE-WRAP'><tr><td><b>QUOTE</b> (${escaped(author)} @ ${dates.jcink(at)})</td></tr><tr><td id='QUOTE'>${inner}</td></tr></table>`;

const jcink = (said: Numbered, name: string) => `<span class="post-normal"><table><tr>
<td><span class="normalname"><a>${name}</a></span></td><td><span class="postdetails"><b><a>Posted:</a></b> ${dates.jcink(said.at)}</span></td></tr>
<tr><td><span class="postdetails">Group: Members<br />Joined: 1-January 24</span></td>
<td><div class="postcolor">${body(said, plainly(bots.mybbTotal), jcinkQuote)}
${edit(said, (at) => `<br /><br /><span class="edit">This post has been edited by <b>${name}</b>: ${dates.jcink(at)}</span>`)}</div>
<br />--------------------<br /><div class="signature">${SIGNATURE}</div></td></tr></table></span>`;

const proboardsTime = (at: number) =>
  `<abbr class="o-timestamp time" data-timestamp="${at}">${dates.proboards(at)}</abbr>`;
const proboardsQuote: Quoting = ({ author, at }, inner) =>
  `<div class="quote"><div class="quote_body"><div class="quote_header">${proboardsTime(at)} <a class="user-link">${escaped(author)}</a> said:</div>${inner}</div></div>`;

const proboards = (said: Numbered, name: string) => `<table><tr class="item post"><td><table><tr>
<td class="left-panel"><div class="mini-profile"><a class="user-link">${name}</a><br />Posts: 41</div></td>
<td class="content"><span class="date">${proboardsTime(said.at)}</span>
<div class="message">${body(said, plainly(bots.mybbTotal), proboardsQuote)}</div></td></tr>
<tr><td class="foot">${edit(said, (at) => `<div class="edited_by">Last Edit: ${proboardsTime(at)} by <a class="user-link">${name}</a></div>`)}
<div class="signature">${SIGNATURE}</div></td></tr></table></td></tr></table>`;

const homemade = (said: Numbered, name: string) => `<section class="den den-${said.number}">
<aside><div class="lion-name">${name}</div><div>Rogue, 4 years</div></aside>
<div class="tale"><small>${dates.mybb(said.at)}</small><div class="words">${body(said, pluginLines, mybbQuote)}</div>
${edit(said, (at) => `<div>(This post was last modified: ${dates.mybb(at)} by ${name}.)</div>`)}
<div class="under">${SIGNATURE}</div></div></section>`;

export const savedBoards: Board[] = [
  board("mybb-saved", mybb("", pluginLines), { typedRolls: true }),
  board("mybb-classic-saved", mybb("classic", plainly(bots.mybbTotal))),
  board("phpbb-saved", phpbb),
  board("xenforo-saved", xenforo),
  board("smf-saved", smf),
  board("punbb-saved", punbb),
  board("jcink-saved", jcink),
  board("proboards-saved", proboards),
  board("unknown-skin-saved", homemade, { typedRolls: true }),
];
