import type { ReactNode } from "react";

interface Props {
  face: number | string;
  sides?: number | undefined;
  tone?: "good" | "bad" | "dropped" | undefined;
}

export function Die({ face, sides, tone }: Props): ReactNode {
  return (
    <span className={tone ? `die ${tone}` : "die"} title={sides === undefined ? undefined : `d${sides}`}>
      {face}
    </span>
  );
}
