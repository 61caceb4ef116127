import type { ReactNode } from "react";
import type { Page } from "../../../../src/reports/page.ts";
import { headlineOf, pagesOf, standingRow } from "../../../../src/reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../../../../src/reports/posts.ts";
import { CopyButton } from "../../ui/copy.tsx";
import type { Shown } from "../bout.ts";
import type { Told } from "./log.tsx";

/** A move as it stood when it was made, whatever has happened since. */
function movePage(fight: Shown, { action, working, score, receipt }: Told, link: string | undefined): Page {
  const result = score?.outcome && headlineOf({ ...fight, ...score, status: "finished" });
  return {
    headline: `${action?.by}: ${fight.title}`,
    tone: "plain",
    summary: [...working.map(({ text }) => text), result, receipt && `Receipt ${receipt}`, link].flatMap(
      (it) => it || [],
    ),
    sections: [{ heading: "Standings", rows: score?.fighters.map(standingRow) ?? [] }],
  };
}

function Copies({ what, prose = "", pages }: { what: string; prose?: string | undefined; pages(): Page[] }): ReactNode {
  // The prose is the reader's own, and goes as they wrote it, with any markup of theirs.
  const post = (make: typeof makeBBCode) => (): string => `${prose}\n\n${make(pages())}`.trimStart();
  return (
    <div className="row">
      <CopyButton className="small" text={post(makeBBCode)}>
        Copy {what} as BBCode
      </CopyButton>
      <CopyButton className="small" text={post(makeMarkdown)}>
        Copy {what} as Markdown
      </CopyButton>
    </div>
  );
}

interface Props {
  fight: Shown;
  told: Told[];
  /** The address for watchers. Never a seat's. */
  link?: string | undefined;
}

/** The reader's last move, and at the end the ruling, to paste where the fight is told. */
export function ForumPost({ fight, told, link }: Props): ReactNode {
  const own = told.find(({ action, takenBack }) => action && !takenBack && fight.you.plays.includes(action.by));
  const over = fight.status === "finished";
  if (own === undefined && !over) return null;
  const { you: _, offers: __, community: ___, ...verdict } = fight;
  return (
    <section className="card stack" aria-label="For the forum">
      <h2>For the forum</h2>
      {over && <Copies what="the ruling" pages={() => pagesOf({ fights: [verdict as Shown] })} />}
      {own && <Copies what="your post" prose={own.text} pages={() => [movePage(fight, own, link)]} />}
      {own?.receipt && (
        <p className="hint">
          Your receipt is <code className="receipt">{own.receipt}</code>. With it you can later show that this move was
          not rewritten.
        </p>
      )}
    </section>
  );
}
