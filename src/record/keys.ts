import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { randomDice } from "../dice/random.ts";
import type { Dice } from "../dice/source.ts";
import { canonical } from "./canonical.ts";
import { FORMAT } from "./entries.ts";

/** Short, because the next key is worked out from the seed each time. */
const CHAIN_LENGTH = 16;

/** The host's secret: the last key of a chain, and how many keys are still to be shown. */
export interface Chain {
  seed: string;
  left: number;
}

/** The key that many places earlier in the chain. */
export function hashedBack(key: string, times = 1): string {
  let bytes: Uint8Array = hexToBytes(key);
  for (let done = 0; done < times; done++) bytes = sha256(bytes);
  return bytesToHex(bytes);
}

/** The seed is 32 random bytes in hex. The commitment is published before any key is used. */
export function openChain(seed: string): { chain: Chain; commitment: string } {
  return { chain: { seed, left: CHAIN_LENGTH }, commitment: hashedBack(seed, CHAIN_LENGTH) };
}

/** The next key. With its last one, a chain commits to its successor. */
export function takeKey(
  { seed, left }: Chain,
  newSeed: () => string,
): { key: string; chain: Chain; commitment?: string } {
  const key = hashedBack(seed, left - 1);
  return left > 1 ? { key, chain: { seed, left: left - 1 } } : { key, ...openChain(newSeed()) };
}

export interface Draw {
  key: string;
  /** The hash of entry zero. */
  opening: string;
  index: number;
  nonce: string | null;
}

/** The dice of one entry, which follow from the draw alone. */
export function checkableDice({ key, opening, index, nonce }: Draw): Dice {
  let counter = 0;
  let block: DataView = new DataView(new ArrayBuffer(0));
  let offset = 0;
  return randomDice(() => {
    if (offset === block.byteLength) {
      const bytes = hmac(sha256, hexToBytes(key), utf8ToBytes(canonical([FORMAT, opening, index, nonce, counter++])));
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  });
}
