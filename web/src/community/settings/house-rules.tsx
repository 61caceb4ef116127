import type { ReactNode } from "react";
import { propertiesOf } from "../../forms/schema.ts";
import { inWords, labelOf } from "../../forms/wording.ts";
import { Form } from "../../ui/asking.tsx";
import { Empty } from "../../ui/states.tsx";
import { Filled, valuesIn } from "../filled.tsx";
import { useHall } from "../hall.tsx";
import { SettingsLeaf, useSaving } from "./leaf.tsx";

function AsTheyStand(): ReactNode {
  const {
    community: { options },
    rules,
  } = useHall();
  return (
    <ul className="entries">
      {propertiesOf(rules.options)?.map(([key, option]) => (
        <li key={key}>
          <p>
            <strong>{labelOf(key)}:</strong> {inWords(options[key] ?? option.default ?? "as the rulebook has it")}{" "}
            {Object.hasOwn(options, key) && <span className="badge">House rule</span>}
          </p>
          <p className="hint">{option.description?.replaceAll("`", "")}</p>
        </li>
      ))}
    </ul>
  );
}

export function HouseRules(): ReactNode {
  const { community, rules, may } = useHall();
  const save = useSaving();
  const lead = `Where your community plays ${rules.name} its own way. An assumed default is our guess, where the rulebook's text is silent. A fight that has begun keeps the rules that it began with.`;
  return (
    <SettingsLeaf title="House rules" lead={lead}>
      {propertiesOf(rules.options)?.length ? (
        <div className="card house-rules">
          {may("owner") ? (
            <Form submit="Save the house rules" send={(typed) => save({ options: valuesIn(typed, "options") })}>
              <Filled name="options" schema={rules.options} under={["options"]} initial={community.options} />
            </Form>
          ) : (
            <AsTheyStand />
          )}
        </div>
      ) : (
        <Empty title="This rulebook has no options." />
      )}
    </SettingsLeaf>
  );
}
