import type { ReactNode } from "react";
import type { usePages } from "../api/pages.ts";
import { Loaded } from "../ui/states.tsx";

interface Props<Item> {
  answer: ReturnType<typeof usePages<Item>>;
  empty: ReactNode;
  /** It stands in a card already. */
  bare?: boolean;
  children(item: Item): ReactNode;
}

/** A list that comes a page at a time. */
export function Listed<Item extends { id: string }>({ answer, empty, bare, children }: Props<Item>): ReactNode {
  return (
    <Loaded answer={answer}>
      {(items) =>
        items.length === 0 ? (
          empty
        ) : (
          <>
            <ul className={bare ? "entries" : "entries card padded"}>
              {items.map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
            </ul>
            {answer.more && (
              <button type="button" onClick={answer.more}>
                Show more
              </button>
            )}
          </>
        )
      }
    </Loaded>
  );
}
