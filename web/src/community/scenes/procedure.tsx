import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type ReactNode, useRef, useState } from "react";
import { api } from "../../api/client.ts";
import { asSchema, propertiesOf, type Schema } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import { useQuery } from "../../shell/location.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { Die } from "../../ui/die.tsx";
import { Lines, Select } from "../../ui/inputs.tsx";
import type { Character, Forms, Performed, SceneHead } from "../answers.ts";
import { FilledWithNames, Reason, valuesIn } from "../filled.tsx";
import { namesOf, useHall } from "../hall.tsx";
import { SceneChoice } from "./list.tsx";

type Procedure = Forms["procedures"][number];

export function Rolls({ rolls }: Pick<Performed, "rolls">): ReactNode {
  return [...rolls.entries()].map(([index, { label, sides, faces }]) => (
    <p key={index} className="row">
      <span className="hint">
        {labelOf(label ?? "roll")}, {`${faces.length}d${sides}`}
      </span>
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} sides={sides} />
      ))}
    </p>
  ));
}

/** Every community has `allow`, whose `to` is the name of another procedure. */
function fieldsOf({ name, fields }: Procedure, all: Procedure[]): Schema {
  if (name !== "allow") return fields;
  const { to, ...rest } = asSchema(fields).properties ?? {};
  const others = all.filter((each) => each.by === "fighter" && each.name !== name);
  return { ...fields, properties: { ...rest, to: { ...asSchema(to), enum: namesOf(others) } } };
}

/** The fields of any of the rulebook's procedures. */
export function ProcedureFields({ doer }: { doer?: Character }): ReactNode {
  const { rules, mine, active, may } = useHall();
  const offered = rules.procedures.filter(
    ({ by }) => may("staff") || by === "anyone" || (by === "fighter" && mine.length > 0),
  );
  const [name, setName] = useState(useQuery().get("do") ?? "");
  const procedure = offered.find((each) => each.name === name);
  const choices = offered.map(({ name, by }): [string, string] => [
    name,
    labelOf(name) + (by === "staff" ? " (staff)" : ""),
  ]);
  // Staff enter some steps in another player's character's name.
  const doers = namesOf([...new Set([...mine, ...(may("staff") ? active : [])])]);
  const about = procedure && propertiesOf(procedure.fields)?.find(([, { names }]) => names === "character");
  const asksReason = procedure && Object.hasOwn(asSchema(procedure.fields).properties ?? {}, "reason");
  return (
    <>
      <Select
        label="What happens"
        name="do"
        required
        choices={[["", "Choose…"], ...choices]}
        value={name}
        onChange={({ target }) => setName(target.value)}
        hint={procedure?.summary.replaceAll("`", "")}
      />
      {procedure && (
        <>
          {procedure.by === "fighter" && (
            <Select label="Who does it" name="as" choices={doers} defaultValue={doer?.name} />
          )}
          <FilledWithNames
            key={name}
            name="fields"
            schema={fieldsOf(procedure, offered)}
            initial={doer && about && procedure.by === "staff" ? { [about[0]]: doer.name } : {}}
          />
          <Lines
            label="Your post, if there is one"
            name="text"
            maxLength={32_000}
            hint="It is kept with the roll. Some rules count its words."
          />
          {may("staff") && !asksReason && <Reason label="Reason, if you act as staff" optional />}
        </>
      )}
    </>
  );
}

/** Sends those fields. A press that got no answer is sent again as it was, so that nothing is rolled twice. */
export function usePerforming(): (scene: string, typed: Typed) => Promise<ReactNode> {
  const { at } = useHall();
  const unanswered = useRef(new Map<string, string>());
  return async (scene, typed) => {
    const given = ["do", "as", "text", "reason"].filter(typed).map((key) => [key, typed(key)]);
    const step = { ...Object.fromEntries(given), ...valuesIn(typed, "fields") };
    const asked = JSON.stringify([scene, step]);
    const nonce = unanswered.current.get(asked) ?? bytesToHex(randomBytes(16));
    unanswered.current.set(asked, nonce);
    const { working, rolls, receipt } = await api<Performed>("POST", `${at}/scenes/${scene}/procedures`, {
      body: { ...step, nonce },
      key: nonce,
    });
    unanswered.current.delete(asked);
    return (
      <div className="notice good close">
        <Rolls rolls={rolls} />
        <p className="typed">{working}</p>
        <p className="hint">Receipt {receipt}</p>
        <div>
          <CopyButton className="small" text={`${working}\nReceipt ${receipt}`}>
            Copy for your post
          </CopyButton>
        </div>
      </div>
    );
  };
}

export function DoInAnyScene({ character }: { character: Character }): ReactNode {
  const { at } = useHall();
  const perform = usePerforming();
  const opened = useRef<string>(undefined);
  async function send(typed: Typed): Promise<ReactNode> {
    if (typed("scene") !== "") return perform(typed("scene"), typed);
    opened.current ??= (await api<SceneHead>("POST", `${at}/scenes`, { body: { name: character.name } })).id;
    return perform(opened.current, typed);
  }
  return (
    <Deed label="Roll or record" title="Roll or record something" submit="Do it" send={send}>
      <ProcedureFields doer={character} />
      <SceneChoice none="A new scene" />
    </Deed>
  );
}
