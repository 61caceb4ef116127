// What Discord's documentation says that it refuses.

export class Refused extends Error {
  constructor(status, code, message) {
    super(message);
    Object.assign(this, { status, code });
  }
}

function insist(holds, what) {
  if (!holds) throw new Refused(400, 50035, `Invalid Form Body: ${what}`);
}

function within(value, least, most, what) {
  const length = value?.length ?? 0;
  insist(length >= least && length <= most, `${what} has ${length}, not ${least} to ${most}`);
  if (typeof value === "string") insist(value.isWellFormed(), `${what} has half a letter`);
  return length;
}

const unique = (values, what) => insist(new Set(values).size === values.length, `${what} repeats`);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function checkEmbed({ title, description, fields = [], footer, author }) {
  within(fields, 0, 25, "fields");
  const length = sum([
    within(title, 0, 256, "a title"),
    within(description, 0, 4096, "a description"),
    within(footer?.text, 0, 2048, "a footer"),
    within(author?.name, 0, 256, "an author"),
    ...fields.map(({ name, value }) => within(name, 1, 256, "a field's name") + within(value, 1, 1024, "a field")),
  ]);
  insist(length > 0, "an embed is empty");
  return length;
}

function checkRow({ type, components }) {
  insist(type === 1, "a row is of type 1");
  within(components, 1, components.every((each) => each.type === 2) ? 5 : 1, "a row");
  for (const each of components) {
    within(each.custom_id, 1, 100, "a custom_id");
    if (each.type === 2) {
      within(each.label?.trim(), 1, 80, "a button's label");
      insist([1, 2, 3, 4].includes(each.style), "a button's style");
      continue;
    }
    insist(each.type === 3, "a component is a button or a select");
    within(each.placeholder, 0, 150, "a placeholder");
    within(each.options, 1, 25, "a select");
    for (const { label, value } of each.options) within(label, 1, 100, "a label") && within(value, 1, 100, "a value");
    unique(
      each.options.map(({ value }) => value),
      "an option's value",
    );
  }
}

/** A message as it would be once it is sent or edited. */
export function checkMessage({ content, embeds = [], components = [], attachments = [], nonce }) {
  within(content, 0, 2000, "content");
  within(nonce, 0, 25, "a nonce");
  within(embeds, 0, 10, "embeds");
  insist(sum(embeds.map(checkEmbed)) <= 6000, "the embeds have over 6,000 characters");
  within(components, 0, 5, "rows");
  components.forEach(checkRow);
  unique(
    components.flatMap((row) => row.components.map(({ custom_id }) => custom_id)),
    "a custom_id",
  );
  if (!content?.trim() && embeds.length + components.length + attachments.length === 0)
    throw new Refused(400, 50006, "Cannot send an empty message");
}

export function checkModal({ title, custom_id, components }) {
  within(title, 1, 45, "a modal's title");
  within(custom_id, 1, 100, "a modal's custom_id");
  within(components, 1, 5, "a modal's rows");
  const inputs = components.map((row) => within(row.components, 1, 1, "a modal's row") && row.components[0]);
  for (const input of inputs) {
    insist(input.type === 4 && (input.max_length ?? 1) <= 4000, "an input is text of at most 4,000");
    within(input.custom_id, 1, 100, "an input's custom_id");
    within(input.label, 1, 45, "an input's label");
    within(input.placeholder, 0, 100, "an input's placeholder");
    within(input.value, 0, 4000, "an input's value");
  }
  unique(
    inputs.map((input) => input.custom_id),
    "an input's custom_id",
  );
}

export function checkChoices(choices) {
  within(choices, 0, 25, "choices");
  return sum(choices.map(({ name, value }) => within(name, 1, 100, "a choice") + within(value, 1, 100, "its value")));
}

function checkNamed({ name, description, options = [], choices = [], autocomplete }) {
  insist(/^[-_a-z0-9]{1,32}$/.test(name), `the name ${name}`);
  within(options, 0, 25, `the options of ${name}`);
  unique(
    options.map((option) => option.name),
    `an option of ${name}`,
  );
  insist(!autocomplete || choices.length === 0, `${name} has both choices and autocomplete`);
  insist(
    options.every((option, at) => !option.required || at === 0 || options[at - 1].required),
    `the required options of ${name} come first`,
  );
  const own = name.length + within(description, 1, 100, `the description of ${name}`) + checkChoices(choices);
  return own + sum(options.map(checkNamed));
}

export function checkCommands(commands) {
  within(commands, 0, 100, "commands");
  for (const command of commands) {
    if ((command.type ?? 1) === 1) insist(checkNamed(command) <= 8000, `${command.name} has over 8,000 characters`);
    else insist(within(command.name, 1, 32, "a name") && !command.description, "a menu's command has no description");
  }
}
