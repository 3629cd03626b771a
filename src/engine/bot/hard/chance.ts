import { seedHash } from '../../core/index.js';

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** The SFC32 generator. Its 128 bits come from SHA-256, so what it has drawn tells nothing of the secret. */
export function randomFrom(secret: string): Random {
  const hash = seedHash(secret);
  let [a = 0, b = 0, c = 0, count = 0] = [0, 8, 16, 24].map((at) => Number.parseInt(hash.slice(at, at + 8), 16) | 0);
  return () => {
    const next = (a + b + count++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + next) | 0];
    return (next >>> 0) / 2 ** 32;
  };
}

/** Chances that favour the greater worths: each `temperature` less is e times less likely. */
export function chancesOf(worths: readonly number[], temperature: number): number[] {
  const top = Math.max(...worths);
  const weights = worths.map((worth) => (worth === top ? 1 : Math.exp((worth - top) / temperature)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The place in `chances` on which a number in [0, 1) falls. */
export function drawn(chances: readonly number[], number: number): number {
  let left = number;
  const index = chances.findIndex((chance) => (left -= chance) < 0);
  return index < 0 ? chances.length - 1 : index;
}

export const indexOfMost = (values: readonly number[]): number => values.indexOf(Math.max(...values));
