import { attempt } from "../../../src/basics/refusal.ts";
import { readTranscript } from "../../../src/transcripts/read.ts";

export function read(pages, settings = {}) {
  return readTranscript(
    [pages].flat().map((content, index) => ({ name: `page${index + 1}`, content })),
    settings,
  );
}

export const refusalOf = (pages, settings = {}) => attempt(() => read(pages, settings));
export const facesOf = (rolls = []) => rolls.map(({ faces }) => faces);
export const column = ({ posts }, key) => posts.map((post) => post[key]);
export const diceIn = ({ posts }) => posts.map(({ rolls }) => facesOf(rolls));
export const noteCodes = ({ notes }) => notes.map(({ code }) => code);
export const utc = (time) => Date.parse(`${time}Z`);
