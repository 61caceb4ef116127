import type { Skill } from "../figures.ts";
import type { Blow, Cat, Event, Harm, Position, State } from "../kinds.ts";
import { damageOf, isStanding } from "./cats.ts";

export function evolve(state: State, event: Event): State {
  const { last } = state;
  switch (event.kind) {
    case "post":
      return openPost(state, event);
    case "take":
      return suffer(state, event.by, event);
    case "attack": {
      const { by, target, check, damage } = event;
      const rolled = use(state, by, "str");
      return damage ? hang(rolled, target, { from: by, total: check.total, damage: damage.amount }) : rolled;
    }
    case "dodge":
    case "counter": {
      const hurt = suffer(use(state, event.by, event.kind === "dodge" ? "dex" : "str"), event.by, event);
      return event.answers.reduce((now, { blow, returns }) => (returns ? hang(now, blow.from, returns) : now), hurt);
    }
    case "heal":
      return change(use(state, event.by, "bot"), event.target, (cat) => ({ lost: lostAfter(cat, -event.restores) }));
    case "fall":
      return putOut(state, event.by, event.status);
    case "leave":
      return putOut({ ...state, last: undefined }, event.by, event.status);
    case "death-save":
      return change(withRoll(state), event.by, () => ({ status: event.status, saves: event.saves }));
    case "fate":
      return change({ ...state, last: undefined }, event.by, () => ({ status: event.status }));
    case "consent":
      return { ...state, last: last && { ...last, consent: event.to } };
    case "undo":
      return { ...state, ...last?.before, last: undefined };
    case "grapple": {
      const held = change(use(state, event.by, event.skill), event.by, () => ({ blows: [] }));
      const cats = held.cats.map((cat) => (event.favours.includes(cat.name) ? { ...cat, advantage: true } : cat));
      return { ...held, cats, last: undefined };
    }
    case "stop":
      return { ...state, stopping: [...state.stopping, event.side], last: undefined };
    case "learn": {
      const learnt = (cat: Cat): Partial<Cat> => ({ build: event.build, lost: cat.lost + (event.lost ?? 0) });
      const before = last && change(last.before, event.by, learnt);
      return { ...change(state, event.by, learnt), last: last && before && { ...last, before } };
    }
  }
}

function openPost(state: State, { by, action, round, again }: Event & { kind: "post" }): State {
  const before = { cats: state.cats, round: state.round, posted: state.posted };
  const posted = round === state.round ? [...state.posted, by] : [by];
  const opened = { ...state, round, posted, stopping: [], last: { action, before, rolled: false, rerolled: again } };
  return change(opened, by, () => ({ advantage: false }));
}

function change<P extends Position>(position: P, name: string, changes: (cat: Cat) => Partial<Cat>): P {
  return { ...position, cats: position.cats.map((cat) => (cat.name === name ? { ...cat, ...changes(cat) } : cat)) };
}

function putOut(state: State, name: string, status: Cat["status"]): State {
  const outAs = state.cats.filter((cat) => !isStanding(cat)).length + 1;
  return change(state, name, () => ({ status, outAs, blows: [] }));
}

function withRoll(state: State): State {
  return { ...state, last: state.last && { ...state.last, rolled: true } };
}

function use(state: State, name: string, skill: Skill): State {
  return change(withRoll(state), name, ({ uses }) => ({ uses: { ...uses, [skill]: uses[skill] + 1 } }));
}

function hang(state: State, name: string, blow: Blow): State {
  return change(state, name, ({ blows }) => ({ blows: [...blows, blow] }));
}

function lostAfter({ lost, build }: Cat, damage: number): number {
  return Math.max(0, Math.min(build.maxHealth ?? Infinity, lost + damage));
}

function suffer(state: State, name: string, { hits }: Harm): State {
  const hurt = change(state, name, (cat) => ({ lost: lostAfter(cat, damageOf(hits)), blows: [] }));
  return hits.reduce((now, { from, damage }) => change(now, from, ({ dealt }) => ({ dealt: dealt + damage })), hurt);
}
