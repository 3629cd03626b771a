import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { cassianAndorCrew } from './cassian-andor.js';

const spying = (cards: string, range = 2) =>
  flyWith(cards, '1-straight', { range, dials: { 'blue-1': '1-turn-left' } });

const guessing = (guess: string) => spying('rebeloperative cassianandor').use('card:cassianandor:blue-1').choose(guess);

testCard(cassianAndorCrew, {
  'changes its own dial in secret on a right guess': () => {
    const match = guessing('1-turn-left').choose('2-bank-left');
    expect(JSON.stringify(match.eventsSeenBy(1))).not.toContain('2-bank-left');
    expect(flownBy(match.to('combat'))).toEqual(['white 2-bank-left']);
  },
  'only looks on a wrong one': () => {
    const match = guessing('2-straight');
    expect([match.state.phase, match.events('dial-seen')[0]]).toMatchObject([
      'activation',
      { guess: '2-straight', maneuver: '1-turn-left' },
    ]);
  },
});
