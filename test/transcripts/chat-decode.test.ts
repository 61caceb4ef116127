import { describe, expect, test } from "vitest";
import { decode, MAX_TRANSCRIPT_BYTES } from "../../src/transcripts/decode.ts";

const TEXT = "Zoë: “ready” — à toi…\nAsh: ready\n";
const utf8 = (text: string) => Buffer.from(text);
const latin = (text: string) => Buffer.from(text, "latin1");
const little = (text: string) => Buffer.from(text, "utf16le");

describe("a file reads the same however it was saved", () => {
  test.each([
    ["UTF-8", utf8(TEXT)],
    ["UTF-8 with a mark", utf8(`\ufeff${TEXT}`)],
    ["UTF-16 LE", little(TEXT)],
    ["UTF-16 LE with a mark", little(`\ufeff${TEXT}`)],
    ["UTF-16 BE", little(TEXT).swap16()],
    ["UTF-16 BE with a mark", little(`\ufeff${TEXT}`).swap16()],
    ["UTF-16 cut inside a character", little(`${TEXT}x`).subarray(0, -1)],
    ["windows-1252", latin("Zo\xeb:\xa0\x93ready\x94\xa0\x97 \xe0 toi\x85\r\nAsh: ready\r\n")],
    ["UTF-8 with a stray byte", Buffer.concat([latin("Zo\xeb"), utf8(TEXT.slice(3))])],
    ["UTF-8 cut inside a character", utf8(`${TEXT}🎲`).subarray(0, -1)],
    ["UTF-8 cut after a lead byte", utf8(`${TEXT}é`).subarray(0, -1)],
    ["CR LF", utf8(TEXT.replaceAll("\n", "\r\n"))],
    ["CR CR LF", utf8(TEXT.replaceAll("\n", "\r\r\n"))],
    ["CR", utf8(TEXT.replaceAll("\n", "\r"))],
    ["no-break spaces", utf8(TEXT.replaceAll(" ", "\xa0"))],
    ["narrow and zero-width spaces", utf8(TEXT.replaceAll(" ", "\u202f\u200b"))],
    ["a trailing Ctrl-Z", utf8(`${TEXT}\x1a`)],
    ["trailing NULs", utf8(TEXT + "\0".repeat(5000))],
  ])("%s", (_, bytes) => expect(decode(bytes)).toBe(TEXT));
});

describe("what is not text is refused, with what to do", () => {
  test.each([
    ["", /fight.log is empty/],
    ["\xef\xbb\xbf \r\n", /is empty/],
    ["\x89PNG\r\n\x1a\n", /is an image/],
    ["\xff\xd8\xff\xe0", /is an image/],
    ["%PDF-1.7\n", /is a PDF.*plain text/],
    ["PK\x03\x04\x14\x00[Content_Types].xml", /Word.*plain text/],
    ["PK\x03\x04\x14\x00fight.log", /zip.*unpack/],
    ["{\\rtf1\\ansi Ash: hi}", /RTF.*plain text/],
    ["From: <Saved by Blink>\r\nContent-Type: multipart/related;", /\.mht.*HTML only/],
    [String.fromCharCode(...Array.from({ length: 999 }, (_, i) => (i * 89) % 256)), /is not a text file/],
  ])("%#", (bytes, message) => expect(() => decode(latin(bytes), "fight.log")).toThrow(message));

  test("a file past the limit", () => {
    expect(() => decode(new Uint8Array(MAX_TRANSCRIPT_BYTES + 1))).toThrow(/limit of 100 MB/);
  });

  test("but not a log whose first speaker is called PK", () => {
    expect(decode(utf8("PK: hello"))).toBe("PK: hello");
  });
});
