import { expect, test } from "vitest";
import { linesOf, looksLikeHtml, parseHtml } from "../../src/transcripts/html.ts";

const shown = (text) => linesOf(parseHtml({ text }));

test("blocks and <br> break lines, and each line knows where it starts", () => {
  expect(
    shown("<div>un<b>broken</b>\nword<br>\n\n&amp;&nbsp;more<p>\nlast</p><script>a<b</script><!-- x --></div>"),
  ).toEqual([
    { text: "unbroken word", line: 1 },
    { text: "& more", line: 4 },
    { text: "last", line: 5 },
  ]);
});

test("preformatted text keeps its line ends", () => {
  expect(shown("<pre>one\ntwo</pre>").map(({ text }) => text)).toEqual(["one", "two"]);
});

test("a <font> left open on every line is no trouble", () => {
  expect(shown("<font color=red>hello<br>\n".repeat(3000)).at(-1)).toEqual({ text: "hello", line: 3000 });
});

test("endless nesting is refused", () => {
  expect(() => shown("<div>".repeat(50_000))).toThrow("more than 1000 deep");
});

test("an IRC line is not a tag", () => {
  expect(looksLikeHtml("<Ash> hello\n<Bex> hi")).toBe(false);
});
