import { epicSoakGame, soakGame } from '../testing/soak.js';

describe('random games between random legal squads', () => {
  it.each(Array.from({ length: 24 }, (_, index) => index * 15))('seed %i ends with every invariant kept', (seed) => {
    expect(soakGame(seed).commands).toBeGreaterThan(10);
  });

  it.each([0, 1, 2])('Epic seed %i does too', (seed) => {
    expect(epicSoakGame(seed).commands).toBeGreaterThan(10);
  });
});
