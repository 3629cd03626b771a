import { nextTurn } from './turns.js';

const LONG_MS = 40;

/** Holds the thread from the moment that its turn comes. */
async function longPiece() {
  await nextTurn();
  const began = performance.now();
  while (performance.now() - began < LONG_MS);
  return { began, ended: performance.now() };
}

describe('the line of costly work', () => {
  it.each([
    ['is already waiting', () => Promise.all([longPiece(), longPiece()])],
    ['comes just afterwards', async () => [await longPiece(), await longPiece()]],
  ])('stands still after a long piece, when the next %s', async (_, twoPieces) => {
    const [first, second] = await twoPieces();
    expect(second.began - first.ended).toBeGreaterThan(LONG_MS / 2);
  });

  it('keeps the order of arrival', async () => {
    const order: number[] = [];
    await Promise.all([0, 1, 2].map((place) => nextTurn().then(() => order.push(place))));
    expect(order).toEqual([0, 1, 2]);
  });
});
