import { type Page, printable, type Row, type Tone } from "./page.ts";

/** How one kind of post marks text. */
interface Markup {
  /** Makes a user's text stay text. */
  escape(text: string): string;
  headline(text: string, tone: Tone): string;
  bold(text: string): string;
  italic(text: string): string;
  bullet: string;
  lineBreak: string;
}

/** A zero-width space after the @ keeps a name from pinging anyone. */
const unpinged = (text: string): string => printable(text).replaceAll("@", "@\u200b");

const COLOURS: Partial<Record<Tone, string>> = { good: "green", open: "darkorange", bad: "red" };

/** Only the tags that every board renders. BBCode has no escape, so a user's brackets become look-alikes. */
const BBCODE: Markup = {
  escape: (text) => unpinged(text).replace(/[[\]<>]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
  headline: (text, tone) => `[b]${COLOURS[tone] === undefined ? text : `[color=${COLOURS[tone]}]${text}[/color]`}[/b]`,
  bold: (text) => `[b]${text}[/b]`,
  italic: (text) => `[i]${text}[/i]`,
  bullet: "• ",
  lineBreak: "\n",
};

/** No tables, which Discord does not render. */
const MARKDOWN: Markup = {
  escape: (text) =>
    unpinged(text)
      .replace(/[\\`*_~|[\]<>#&]/g, "\\$&")
      // A dash or a number at the start would open a list.
      .replace(/^(\s*\d*)([-+=]|(?<=\d)[.)])/, "$1\\$2"),
  headline: (text) => `## ${text}`,
  bold: (text) => `**${text}**`,
  italic: (text) => `*${text}*`,
  bullet: "- ",
  lineBreak: "  \n",
};

export const escapeMarkdown = MARKDOWN.escape;
export const makeBBCode = (pages: readonly Page[]): string => makePost(pages, BBCODE);
export const makeMarkdown = (pages: readonly Page[]): string => makePost(pages, MARKDOWN);

function makePost(pages: readonly Page[], markup: Markup): string {
  const blocks = pages.flatMap(({ headline, tone, summary, sections }) => [
    `${markup.headline(markup.escape(headline), tone)}\n${summary.map(markup.escape).join(markup.lineBreak)}`.trimEnd(),
    ...sections.map(({ heading, rows }) =>
      [markup.bold(markup.escape(heading)), ...rows.map((row) => makeRow(row, markup))].join("\n"),
    ),
  ]);
  return `${blocks.join("\n\n")}\n`;
}

function makeRow({ lead, lines, aside }: Row, markup: Markup): string {
  const parts = [
    lead && markup.bold(`${markup.escape(lead)}:`),
    lines.map(markup.escape).join(" · "),
    aside && markup.italic(markup.escape(aside)),
  ];
  return markup.bullet + parts.filter(Boolean).join(" ");
}
