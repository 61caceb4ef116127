import { refuse } from "../basics/refusal.ts";

export const MAX_TRANSCRIPT_BYTES = 100 * 1024 * 1024;

/** How much of a file is looked at to tell what kind it is. */
const SAMPLE = 4096;
const LF = 0x0a;
const CR = 0x0d;
const NO_BREAK = 0xa0;
const AS_TEXT = "copy its text into a plain text file";

/** Files that people bring by mistake, by their first bytes. */
const NOT_TEXT: readonly [start: RegExp, kind: string, advice: string][] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|avif))/s, "an image", "give the text itself"],
  [/^%PDF-/, "a PDF", AS_TEXT],
  [
    /^(?:\xd0\xcf.\xe0|PK.*(?:\[Content_Types\]|opendocument))/s,
    "a Word or other office file",
    "save it as plain text",
  ],
  [
    /^(?:PK[^ -~\s]{2}|[^ -~\s]\x8b|7z\xbc\xaf|Rar![^ -~\s])/,
    "a zip or other archive",
    "unpack it and give what is inside",
  ],
  [/^\{\\rtf\d/, "rich text (RTF)", "save it as plain text"],
  [/^(?:From: <Saved by|MIME-Version:).*multipart\/related/is, "a web archive (.mht)", 'save the page as "HTML only"'],
  [/^bplist00/, "a Safari web archive", 'save the page as "Page Source"'],
];

/** What windows-1252 has at 0x80 to 0x9F. Node's decoder gives control characters there. */
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/** Control characters that text has: tabs, line ends, Ctrl-Z, terminal escapes and IRC's formatting codes. */
const TEXT_CONTROLS = "\x01\x02\x03\x04\x07\t\n\v\f\r\x0f\x11\x16\x1a\x1b\x1d\x1e\x1f";

/** A text file's bytes as text, with "\n" line ends and ordinary spaces. */
export function decode(bytes: Uint8Array, file?: string): string {
  return tidy(textOf(bytes, file, withPlainEnds), file);
}

/** The same with every character left as it is, for text that is hashed. */
export function decodeExactly(bytes: Uint8Array): string {
  return textOf(bytes, undefined, (narrow) => narrow);
}

function textOf(bytes: Uint8Array, file: string | undefined, mend: (narrow: Uint8Array) => Uint8Array): string {
  const name = file ?? "The input";
  checkSize(bytes.length, name);
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE));
  const known = NOT_TEXT.find(([pattern]) => pattern.test(start));
  if (known) refuse("not-text", `${name} is ${known[1]}, which cannot be read; ${known[2]}.`);
  const wide = wideEncoding(bytes);
  return wide ? fromWide(bytes, wide) : fromNarrow(mend(bytes));
}

/** The same care for text that arrives as a string. */
export function tidy(raw: string, file?: string): string {
  const name = file ?? "The input";
  checkSize(raw.length, name);
  let end = raw.length;
  while (end > 0 && "\0\x1a".includes(raw.charAt(end - 1))) end--;
  let text = raw.slice(0, end);
  if (isBinary(text.slice(0, SAMPLE))) refuse("not-text", `${name} is not a text file; ${AS_TEXT}.`);
  if (text.includes("\0")) text = text.replace(/\0+/g, "");
  if (text.includes("\r")) text = text.replace(/\r\r?\n|\r/g, "\n");
  if (text.includes("\xa0")) text = text.replaceAll("\xa0", " ");
  if (text.includes("\xad")) text = text.replaceAll("\xad", "");
  // Odd spaces, line separators, and marks of no width. Joiners stay, for emoji and the scripts that need them.
  text = text.replace(/[\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f\u2060\u2066-\u2069\u3000\ufeff]/g, plainSpace);
  if (!/\S/.test(text)) refuse("empty", `${name} is empty.`);
  return text;
}

function plainSpace(odd: string): string {
  if (odd === "\u2028" || odd === "\u2029") return "\n";
  return odd !== "\ufeff" && odd.trim() === "" ? " " : "";
}

function checkSize(size: number, name: string): void {
  if (size > MAX_TRANSCRIPT_BYTES)
    refuse("too-large", `${name} is over the limit of 100 MB; cut it into smaller files.`);
}

function isBinary(sample: string): boolean {
  let controls = 0;
  for (const character of sample) if (character < " " && !TEXT_CONTROLS.includes(character)) controls++;
  return controls > sample.length / 100 + 1;
}

/** UTF-16 without a byte order mark shows in the zero half of every ASCII character. */
function wideEncoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let little = 0;
  let big = 0;
  let pairs = 0;
  for (let i = 0; i + 1 < Math.min(bytes.length, SAMPLE); i += 2) {
    if (bytes[i] !== 0 || bytes[i + 1] !== 0) pairs++;
    if (bytes[i] !== 0 && bytes[i + 1] === 0) little++;
    if (bytes[i] === 0 && bytes[i + 1] !== 0) big++;
  }
  if (Math.max(little, big) <= pairs / 4 || Math.min(little, big) > pairs / 8) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

function fromWide(bytes: Uint8Array, encoding: "utf-16le" | "utf-16be"): string {
  return new TextDecoder(encoding).decode(bytes.subarray(0, bytes.length - (bytes.length % 2)));
}

/** Mends CR LF and no-break spaces before decoding. `tidy` would too, but in a big log it has millions to replace. */
function withPlainEnds(bytes: Uint8Array): Uint8Array {
  const sample = bytes.subarray(0, SAMPLE * 16);
  if (!sample.includes(CR) && !sample.includes(NO_BREAK)) return bytes;
  const plain = new Uint8Array(bytes.length);
  let length = 0;
  let before = 0;
  for (let i = 0; i < bytes.length; i++) {
    let byte = bytes[i] as number;
    if (byte === LF && before === CR) length -= plain[length - 2] === CR ? 2 : 1;
    // Alone, it is windows-1252's. After 0xC2 it is UTF-8's, and after any other high byte it may be part of a letter.
    else if (byte === NO_BREAK && (before < 0x80 || before === 0xc2)) {
      if (before === 0xc2) length--;
      byte = 0x20;
    }
    plain[length++] = byte;
    before = byte;
  }
  return plain.subarray(0, length);
}

function fromNarrow(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  let whole = 0;
  let stray = 0;
  for (let i = 0; i < bytes.length; i++) {
    if ((bytes[i] ?? 0) < 0x80) continue;
    const length = utf8Length(bytes, i);
    if (length > 0) whole++;
    else stray++;
    i += Math.max(length - 1, 0);
  }
  // Text in windows-1252 is hardly ever valid UTF-8 by chance.
  return whole * 4 >= stray ? fromMixed(bytes) : fromWindows1252(bytes);
}

/** The length of the UTF-8 character at `at`, or 0. One that the end of the file cuts short counts. */
function utf8Length(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0xc2 || lead > 0xf4 || at + 1 === bytes.length) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let i = 1; i < length; i++) if (((bytes[at + i] ?? 0x80) & 0xc0) !== 0x80) return 0;
  return length;
}

/** UTF-8, with any stray byte read as windows-1252, as an IRC log has when its speakers' clients differ. */
function fromMixed(bytes: Uint8Array): string {
  const utf8 = new TextDecoder();
  const parts: string[] = [];
  let from = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] ?? 0;
    const length = byte < 0x80 ? 1 : utf8Length(bytes, i);
    if (length > 0) i += length - 1;
    else {
      parts.push(utf8.decode(bytes.subarray(from, i)));
      if (i + 1 < bytes.length) parts.push(windows1252(String.fromCharCode(byte)));
      from = i + 1;
    }
  }
  parts.push(utf8.decode(bytes.subarray(from), { stream: true }));
  return parts.join("");
}

function fromWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("latin1").decode(bytes).replace(/[\x80-\x9f]/g, windows1252);
}

function windows1252(character: string): string {
  return WINDOWS_1252[character.charCodeAt(0) - 0x80] ?? character;
}
