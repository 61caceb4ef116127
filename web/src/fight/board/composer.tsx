import { type ReactNode, useRef, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { countWords } from "../../../../src/basics/words.ts";
import type { Offer } from "../../../../src/referee/offer.ts";
import { Field } from "../../forms/field.tsx";
import { useStored } from "../../ui/use-stored.ts";
import type { Bout, Move } from "../bout.ts";
import { Choices, type Filled } from "./choices.tsx";
import { awaitedOf } from "./standings.tsx";

function WordCount({ text, least }: { text: string; least: number }): ReactNode {
  const words = countWords(text);
  if (least === 0) return `${counted(words, "word")}. Writing is optional.`;
  return (
    <span className={words < least ? "badge warn" : "badge good"}>
      {counted(words, "word")}: {words < least ? `${least - words} more to reach ${least}` : `enough, of ${least}`}
    </span>
  );
}

function Turn({ bout, actor, onTaken }: { bout: Bout; actor: string; onTaken(): void }): ReactNode {
  const { fight, key, take } = bout;
  const draft = `draft ${key} ${actor}`;
  const [{ text, filled }, keep] = useStored<{ text: string; filled: Filled }>(draft, { text: "", filled: {} });
  const offers = fight.offers.filter(({ by }) => by === actor);
  const least = Math.max(0, ...fight.offers.map(({ minWords = 0 }) => minWords));
  // A post that is half written must not go out unasked with a waiver, a time-out or a free action.
  const isPost = ({ optional, minWords }: Offer): boolean => minWords !== undefined || (!optional && least === 0);
  const secret = fight.secrets?.find(({ fighter }) => fighter === actor)?.move;
  const [attached, setAttached] = useState(false);
  const attaching = (offer: Offer): ReactNode =>
    !isPost(offer) &&
    text.trim() !== "" && (
      <label>
        <input type="checkbox" checked={attached} onChange={({ target }) => setAttached(target.checked)} />
        Send my post with it
      </label>
    );
  async function onTake(step: Move["step"], offer: Offer): Promise<void> {
    const withPost = isPost(offer) || attached;
    await take({ step, as: actor, ...(withPost && { draft, ...(text.trim() !== "" && { text }) }) });
    setAttached(false);
    onTaken();
  }
  return (
    <>
      {secret && <p className="notice">Your secret move: {secret}</p>}
      {offers.some((offer) => offer.secret) && (
        <p className="hint">This move is secret: it and your post stay hidden until everyone has chosen.</p>
      )}
      {(fight.status !== "finished" || text !== "") && (
        <Field label="Your post" hint={<WordCount text={text} least={least} />}>
          {(wiring) => (
            <textarea
              {...wiring}
              rows={least > 0 ? 6 : 2}
              value={text}
              onChange={({ target }) => keep({ text: target.value, filled })}
            />
          )}
        </Field>
      )}
      <Choices
        offers={offers}
        filled={filled}
        onFill={(next) => keep({ text, filled: next })}
        onTake={onTake}
        beside={attaching}
      />
    </>
  );
}

/** Where a player writes and moves. */
export function Composer({ bout }: { bout: Bout }): ReactNode {
  const { fight } = bout;
  const [picked, setPicked] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const fights = (name: string): boolean =>
    fight.status !== "finished" && fight.fighters.some((it) => it.name === name);
  const actors = fight.you.plays.filter((name) => fights(name) || fight.offers.some(({ by }) => by === name));
  const awaited = awaitedOf(fight);
  const actor = actors.find((name) => name === picked) ?? awaited[0] ?? actors[0];
  if (actor === undefined) return null;
  function onTaken(): void {
    setPicked(undefined);
    // The button that was pressed may be gone, or may now give away a secret move.
    heading.current?.focus({ preventScroll: true });
  }
  const idle = fight.status === "finished" ? "After the fight" : "While you wait";
  return (
    <section className="card stack composer" aria-label="Your move" data-mine={awaited.includes(actor)}>
      <div className="spread">
        <h2 ref={heading} tabIndex={-1}>
          {awaited.includes(actor) ? `${actor}’s move` : idle}
        </h2>
        {actors.length > 1 && (
          <label className="act-as">
            Act as
            <select value={actor} onChange={({ target }) => setPicked(target.value)}>
              {actors.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <Turn key={actor} bout={bout} actor={actor} onTaken={onTaken} />
    </section>
  );
}
