import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import { type Post, placeOf, type Roll } from "./post.ts";
import type { Page } from "./reader.ts";

const MAX_DICE = 10_000;
const CHECK_IT = "check the transcript against the original";

/** Refuses a roll that no bot could have printed. One that the end of its file cuts short is merely unread. */
export function checkRolls(posts: readonly Post[], pages: readonly Page[]): void {
  for (const post of posts) {
    const last = post.rolls.at(-1);
    if (
      last?.announced !== undefined &&
      isCutShort(
        last,
        pages.find(({ file }) => file === post.file),
      )
    ) {
      const { line, offset, sides, modifier, announced: count } = last;
      const text = `${count}d${sides}: ${last.faces.join(" ")}`;
      post.rolls = post.rolls.slice(0, -1);
      post.unread = [
        ...(post.unread ?? []),
        { line, offset, cause: "unreadable", text, asked: { count, sides, modifier } },
      ];
    }
    for (const roll of post.rolls) checkRoll(roll, post);
  }
}

function checkRoll({ line, sides, faces, announced }: Roll, post: Post): void {
  if (Math.max(faces.length, announced ?? 0) > MAX_DICE) {
    refuse("too-many-dice", "This roll is over the limit of 10,000 dice.", placeOf(post, line));
  }
  if (announced !== undefined) {
    const shows = `${counted(announced, "die", "dice")} but shows ${counted(faces.length, "face")}`;
    refuse("wrong-face-count", `This roll is of ${shows}; ${CHECK_IT}.`, placeOf(post, line));
  }
  const impossible = faces.find((face) => face < 1 || face > sides);
  if (impossible !== undefined) {
    refuse("impossible-face", `A d${sides} cannot show ${impossible}; ${CHECK_IT}.`, placeOf(post, line));
  }
}

/** Faces are missing, and no words follow the roll in its file. */
function isCutShort({ line, faces, announced = 0 }: Roll, page: Page | undefined): boolean {
  if (!page || faces.length >= announced || announced > MAX_DICE) return false;
  let next = 0;
  for (let passed = 0; passed < line; passed++) {
    next = page.text.indexOf("\n", next) + 1;
    if (next === 0) return /[\d\s+,]$/.test(page.text);
  }
  // A file that ends in a line end was not cut.
  return !page.text.endsWith("\n") && !/[^\d\s+,]/.test(page.text.slice(next).replace(/sided|dic?e:?|rolled|-/g, ""));
}
