import type { Difficulty } from '../../catalog/index.js';
import { tableWith } from '../combat.js';
import { withPilot } from '../flight.js';
import type { TestMatch } from '../match.js';

/** The colours that red-1's dial shows for these maneuvers. */
export function dialColours(cards: string, ...maneuvers: string[]): (Difficulty | undefined)[] {
  const match = tableWith(cards, { phase: 'planning' });
  return maneuvers.map((maneuver) => match.option(maneuver, 'red-1').difficulty);
}

export const tokensOnCards = (match: TestMatch, ship = 'red-1'): Record<string, unknown> =>
  Object.fromEntries(match.ship(ship).upgrades.map(({ xws, tokens }) => [xws, tokens]));

/** An Academy Pilot's defense dice against red-1, whose friend `lender` has Wedge's ability: 2 if red-1 shares it. */
export function defenseDiceWithWedgeLent(cards: string, lender: string): number | undefined {
  const match = tableWith(cards, { wingmen: [[lender, { at: [100, 100] }]] });
  return withPilot(match, 'red-2', 'rebel/xwing/wedgeantilles').option('primary:blue-1', 'red-1').defenseDice;
}

/** The tests of a card that limits its ship to one of a token, and keeps it through the End phase. */
export function holdsOneTokenTests(xws: string, token: 'focus' | 'evade'): Record<string, () => void> {
  const cards = `epsilonsquadronpilot ${xws}`;
  return {
    'keeps its token, and no other, through the End phase': () => {
      const match = tableWith(cards, { state: { tokens: { focus: 1, evade: 1 } } });
      expect(match.to('planning').red.tokens).toEqual({ [token]: 1 });
    },
    'allows no second': () => {
      const match = tableWith(cards, { phase: 'planning', state: { tokens: { [token]: 1 } } });
      expect(match.fly().use(token, { ship: 'red-1' }).gained('red-1', token)).toBe(0);
    },
  };
}
