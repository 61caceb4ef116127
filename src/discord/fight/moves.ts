import { ButtonStyle, InteractionType } from "discord.js";
import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { act } from "../../community/fights/act.ts";
import { fightTime } from "../../community/fights/clock.ts";
import type { Answer } from "../../community/fights/moves.ts";
import { entriesOf } from "../../community/fights/records.ts";
import { type Ringside, resume } from "../../community/fights/ring.ts";
import { type Call, ringsideOf } from "../../community/outside/people.ts";
import type { Reads } from "../../community/storage.ts";
import { seededDice } from "../../dice/random.ts";
import { parseStep, stepsOf } from "../../referee/action.ts";
import type { Field, Offer } from "../../referee/offer.ts";
import type { Fields } from "../../referee/schema.ts";
import { change, look } from "../calls.ts";
import { button, MOST, menusOf, modal, rowsOf } from "../message.ts";
import type { Press, Reply } from "../press.ts";
import { asMany, bold, plain } from "../text.ts";
import { myMovesButton } from "./card.ts";
import { dropDraft, keepDraft, proseIn, proseInputs } from "./drafts.ts";
import { ENOUGH, type Filling, fill, inputOf, isTyped, readTyped, sampleOf } from "./filling.ts";
import { menuOf } from "./my-moves.ts";
import { buttonKey, exactKey, handOf, makeTicket, parseTicket, placeOf, type Ticket } from "./offers.ts";

const INPUTS_IN_FORM = 5;
const CHOICES_ON_PAGE = (MOST.rows - 1) * MOST.choices;

/** A move's button, one of its menus, or its form. It asks for what is missing, or else makes the move. */
export async function pressMove(press: Press): Promise<Reply> {
  const shown = parseTicket(press.address);
  const picked = press.data.values?.[0];
  const ticket = picked === undefined ? shown : { ...shown, page: 0, picks: shown.picks + picked };
  const call = await look(press);
  try {
    const filled = press.raw.type === InteractionType.ModalSubmit;
    return (filled ? undefined : await whatIsMissing(call, ticket)) ?? (await makeMove(press, ticket));
  } catch (error) {
    if (!(error instanceof Refusal) || proseIn(press) === undefined) throw error;
    await keepDraft(call, ticket.fight, press);
    const content = `${plain(error.message)}\nYour post is kept: it will be in the form when you next open it.`;
    const again = error.code === "short-post" ? [button("Go on writing", makeTicket(ticket), ButtonStyle.Primary)] : [];
    return { tell: { content, rows: rowsOf([...again, myMovesButton(ticket.fight)]) } };
  }
}

/** The presser's offers that a ticket can mean. There is at least one. */
async function offersFor(side: Ringside<Reads>, call: Call<Reads>, ticket: Ticket): Promise<[Offer, ...Offer[]]> {
  const { row } = side;
  const { fighters, offers } = await handOf(side, call);
  const meant = offers.filter(
    (offer) =>
      (ticket.who === "" ? offer.by !== undefined : ticket.who === placeOf(row, offer)) &&
      (ticket.key === exactKey(offer) || (ticket.picks === "" && ticket.key === buttonKey(offer))),
  );
  // Others may have moved since it was shown. The fighter's own move since then makes this a second press.
  const moved = (await entriesOf(side.db, row, ticket.since)).map(
    (entry) => entry.kind === "action" && entry.action.by,
  );
  const fresh = meant.filter(({ by }) => by === undefined || !moved.includes(by));
  const awaited = fresh.filter(({ optional }) => !optional);
  const [first, ...others] = awaited.length > 0 ? awaited : fresh;
  if (first !== undefined) return [first, ...others];
  if (row.status === "finished") refuse("fight-over", "This fight is over.");
  if (fighters.length === 0 && offers.length === 0) refuse("forbidden", "You have no character in this fight.");
  const { waitingFor } = row.summary;
  if (fighters.length === 0)
    refuse("forbidden", 'You have no character in this fight. Your rulings are under "My moves".');
  if (!fighters.some((name) => waitingFor.includes(name)) && meant.length === 0)
    refuse("out-of-turn", `It is not your turn: the fight waits for ${listOf(waitingFor) || "staff"}.`);
  if (ticket.since === row.length) refuse("not-offered", `That move is not open to ${listOf(fighters, "or")} now.`);
  return refuse("stale-version", "The fight has moved on since that was shown. Use the newest card, or /fight.");
}

const fieldsOf = ({ fields = [] }: Offer, { way }: Ticket): Field[] =>
  fields.filter(({ optional }) => way === "full" || !optional);

/** Even a private message may be read over a shoulder, or be in a screenshot. */
const titleOf = ({ secret, label }: Offer): string => (secret ? "Your secret move" : label);

function stepOf(offer: Offer, values: Fields): Fields & { do: string } {
  const { by: _, ...fixed } = offer.fixed ?? {};
  return { ...fixed, ...values, do: offer.do };
}

async function whatIsMissing(call: Call<Reads>, shown: Ticket): Promise<Reply | undefined> {
  const side = await ringsideOf(call, shown.fight);
  const [offer, ...others] = await offersFor(side, call, shown);
  if (others.length > 0) return { tell: menuOf(side.row, [offer, ...others], "Which do you mean?", 0) };
  const ticket = { ...shown, key: exactKey(offer), who: placeOf(side.row, offer) };
  const fields = fieldsOf(offer, ticket);
  const filling = fill(fields, ticket.picks);
  if (filling.question !== undefined) return ask(offer, ticket, filling, filling.question);
  const typed = fields.filter(isTyped);
  if (typed.length > INPUTS_IN_FORM) refuse("too-large", "This move has more to fill in than a form holds: use /move.");
  const samples = Object.fromEntries(typed.map((field) => [field.name, sampleOf(field)]));
  const { needsProse, givesUp } = rehearse(side, offer, stepOf(offer, { ...filling.values, ...samples }));
  const prose =
    needsProse || offer.minWords
      ? await proseInputs(call, ticket.fight, INPUTS_IN_FORM - typed.length, offer.minWords)
      : [];
  const inputs = [...typed.map(inputOf), ...prose];
  if (inputs.length > 0) return { modal: modal(titleOf(offer), makeTicket(ticket), inputs) };
  if (!givesUp || ticket.way === "sure" || fields.length > 0) return undefined;
  const yes = button(`Yes: ${offer.label}`, makeTicket({ ...ticket, way: "sure" }), ButtonStyle.Danger);
  const content = `${bold(offer.label)} ends the fight${offer.by === undefined ? "" : ` for ${plain(offer.by)}`}. Are you sure?`;
  return { tell: { content, rows: rowsOf([yes, myMovesButton(ticket.fight)]) } };
}

function ask(offer: Offer, ticket: Ticket, { picked }: Filling, question: NonNullable<Filling["question"]>): Reply {
  const { options, enough } = question;
  if (makeTicket(ticket).length > MOST.customId - 4)
    refuse("too-large", "This move has more parts than Discord can carry: make it in the web app, or with /move.");
  const pages = Math.ceil(options.length / CHOICES_ON_PAGE);
  const from = (ticket.page % Math.max(1, pages)) * CHOICES_ON_PAGE;
  const to = (changes: Partial<Ticket>): string => makeTicket({ ...ticket, page: 0, ...changes });
  const buttons = [
    ...(enough === undefined ? [] : [button(enough, to({ picks: ticket.picks + ENOUGH }), ButtonStyle.Primary)]),
    ...(pages > 1 ? [button("More choices", to({ page: (ticket.page + 1) % pages, picks: ticket.picks }))] : []),
    ...(ticket.picks === "" ? [] : [button("Back", to({ picks: ticket.picks.slice(0, -1) }))]),
  ];
  const menus = menusOf(question.ask, to({}), options.slice(from, from + CHOICES_ON_PAGE));
  const heading = `${bold(titleOf(offer))}${offer.by === undefined ? "" : ` as ${plain(offer.by)}`}`;
  const prompt = options.length === 0 ? "Nothing can follow these choices: go back." : `${plain(question.ask)}?`;
  const content = asMany([heading, ...(offer.secret ? [] : picked.map(plain)), prompt], MOST.content);
  return { tell: { content, rows: [...menus, ...rowsOf(buttons)] } };
}

/** Plays the step on a copy with no words and other dice, to learn what it needs without knowing a rule. */
function rehearse(side: Ringside<Reads>, offer: Offer, step: Fields): { needsProse: boolean; givesUp: boolean } {
  const { rulebook, row, now } = side;
  const fight = resume(side);
  const entry = attempt(() => {
    const { action } = parseStep(stepsOf(rulebook), { ...step, by: offer.by ?? "Staff", words: 0 });
    return fight.play({ ...action, at: fightTime(row.clock, now, true) }, seededDice(1));
  });
  if (entry instanceof Refusal) return { needsProse: entry.code === "short-post", givesUp: false };
  const out = fight.ending !== undefined || !rulebook.prompt(fight.state).some(({ by }) => by === offer.by);
  // What follows a secret move hangs on the others' secrets, and must not be hinted at.
  const mayAsk = offer.optional === true && !offer.secret && row.status === "unfinished";
  return {
    needsProse: entry.findings.some(({ code }) => code === "short-post"),
    givesUp: mayAsk && entry.rolls.length === 0 && out,
  };
}

function makeMove(press: Press, ticket: Ticket): Promise<Reply> {
  return change(press, async (call) => {
    const side = await ringsideOf(call, ticket.fight);
    const [offer] = await offersFor(side, call, ticket);
    const fields = fieldsOf(offer, ticket);
    const { values } = fill(fields, ticket.picks);
    for (const field of fields.filter(isTyped)) {
      const typed = press.text(field.name);
      if (typed !== undefined) values[field.name] = readTyped(field, typed);
    }
    const text = proseIn(press);
    const answer = await act(side, { ...stepOf(offer, values), as: offer.by, text }, undefined);
    if (text !== undefined) await dropDraft(call, ticket.fight);
    return doneWith(answer);
  });
}

export function doneWith({ working, receipt }: Pick<Answer, "working" | "receipt">): Reply {
  const lines = working.map(({ text }) => plain(text));
  const done = `-# Done. Receipt \`${receipt}\``;
  return { done, news: `${asMany(lines, 1500)}\n-# Receipt \`${receipt}\``.trim() };
}
