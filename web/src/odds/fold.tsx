import { type ReactNode, useState } from "react";
import { useStored } from "../ui/use-stored.ts";

/** Not every player wants to know in mid-fight, so nothing is worked out until they ask or it is over. */
export function ChanceFold({ over, children }: { over: boolean; children: ReactNode }): ReactNode {
  const [wanted, setWanted] = useStored("chances shown", false);
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (wanted || over);
  function toggled(now: boolean): void {
    if (now === open) return;
    setChosen(now);
    if (!over) setWanted(now);
  }
  return (
    <details
      className="card fold"
      open={open}
      onToggle={(event) => event.target === event.currentTarget && toggled(event.currentTarget.open)}
    >
      <summary>Chance to win after each move</summary>
      {open && children}
    </details>
  );
}
