import type { ReactNode } from "react";
import { listOf } from "../../../../src/basics/wording.ts";
import type { Subject } from "../../../../src/referee/books.ts";
import { api } from "../../api/client.ts";
import { Form } from "../../ui/asking.tsx";
import { Section } from "../../ui/section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useShared } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Adjust } from "./adjust.tsx";
import { Balances, subjectOf } from "./marks.tsx";
import { Postings } from "./postings.tsx";

export function Books(): ReactNode {
  const { at, may } = useHall();
  const shared = useShared();
  async function audit(): Promise<string> {
    const { agree, differing } = await api<{ agree: boolean; differing: Subject[] }>("POST", `${at}/books/audit`);
    if (agree) return "Every figure is the sum of its entries.";
    const whose = listOf(differing.map((on) => subjectOf(on) || "the whole community"));
    throw new Error(`The figures of ${whose} are not the sum of their entries. Tell whoever runs this server.`);
  }
  return (
    <Leaf
      title="The books"
      lead="Every change to XP, wounds and the rest, and where it came from. Nothing is ever rubbed out."
    >
      <div className="columns">
        <Section title="Entries" actions={<Adjust pages={shared.data} />}>
          <Postings />
        </Section>
        <div className="stack">
          <Section title="Groups and places">
            <Loaded answer={shared}>
              {(pages) => (
                <Balances
                  pages={pages}
                  whole="The whole community"
                  none="No group has anything in the books. Each character's part is on its own page."
                />
              )}
            </Loaded>
          </Section>
          {may("staff") && (
            <Section title="Audit">
              <Form submit="Check the books" send={audit}>
                <p className="muted">Adds every entry up again, and compares that with today's figures.</p>
              </Form>
            </Section>
          )}
        </div>
      </div>
    </Leaf>
  );
}
