/** So many pieces, each made from its place. */
export const times = (count, piece, between = "") =>
  Array.from({ length: count }, (_, place) => piece(place)).join(between);

/** A name of letters alone, different for each place. */
export const nameAt = (place) => `K${String(place).replace(/\d/g, (digit) => "abcdefghij"[digit])}x`;

export const nested = (depth, open, core, close) => open.repeat(depth) + core + close.repeat(depth);

/** The text, brought to a length by lines of filler. */
export const padded = (text, length, line) => text.padEnd(length, line);

/** Limits that one page of the docs states. */
export const onPage = (page, limits) =>
  Object.fromEntries(Object.entries(limits).map(([what, limit]) => [what, { page, ...limit }]));
