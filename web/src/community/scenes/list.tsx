import { type ReactNode, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { navigate } from "../../shell/location.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Input, Select } from "../../ui/inputs.tsx";
import { Empty } from "../../ui/states.tsx";
import type { SceneHead } from "../answers.ts";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

/** The field `scene`: one of the latest, or none. */
export function SceneChoice({ none, initial }: { none: string; initial?: string | null }): ReactNode {
  const { at } = useHall();
  const [scene, setScene] = useState(initial ?? "");
  const { data = [], more } = usePages<SceneHead>(`${at}/scenes?order=newest&limit=200`);
  const choices = data.map(({ id, name }): [string, string] => [id, name]);
  if (initial && !data.some(({ id }) => id === initial)) choices.unshift([initial, "The scene that you came from"]);
  return (
    <>
      <Select
        label="Scene"
        name="scene"
        choices={[["", none], ...choices]}
        value={scene}
        onChange={({ target }) => setScene(target.value)}
        hint="The thread, room or channel. All that happens in one must name the same scene."
      />
      {more && (
        <button type="button" className="small" onClick={more}>
          List older scenes too
        </button>
      )}
    </>
  );
}

export function Scenes(): ReactNode {
  const { at } = useHall();
  const answer = usePages<SceneHead>(`${at}/scenes?order=newest`);
  async function open(typed: Typed): Promise<void> {
    navigate(`${at}/scenes/${(await api<SceneHead>("POST", `${at}/scenes`, { body: { name: typed("name") } })).id}`);
  }
  const opening = (
    <Deed label="Open a scene" submit="Open it" className="primary" send={open}>
      <Input label="Name" name="name" required maxLength={100} hint="The title of its thread, room or channel." />
    </Deed>
  );
  return (
    <Leaf
      title="Scenes"
      lead="A scene is a thread, a room or a channel. Its fights, and all that is rolled around them, are counted together."
      actions={opening}
    >
      <Listed
        answer={answer}
        empty={
          <Empty title="There are no scenes yet.">Open one, or make a challenge: that gets a scene of its own.</Empty>
        }
      >
        {({ id, name, entries }) => (
          <div className="spread">
            <a href={`#${at}/scenes/${id}`}>{name}</a>
            {entries > 1 && <span className="hint">{counted(entries - 1, "entry", "entries")}</span>}
          </div>
        )}
      </Listed>
    </Leaf>
  );
}
