import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { intelligenceAgent } from './intelligence-agent.js';

const spying = (cards: string, range = 2) =>
  flyWith(cards, '1-straight', { range, dials: { 'blue-1': '1-turn-left' } });

testCard(intelligenceAgent, {
  'shows a dial to its own side alone': () => {
    const match = flyWith('rebeloperative intelligenceagent', '1-straight', {
      range: 2,
      blue: ['wedgeantilles'],
      dials: { 'blue-1': '2-turn-left' },
    }).use('card:intelligenceagent:blue-1');
    expect([[0], []].map((seats) => match.game.view(seats).ships[1]?.dial.maneuver)).toEqual([
      '2-turn-left',
      undefined,
    ]);
    expect(JSON.stringify(match.eventsSeenBy())).not.toContain('2-turn-left');
  },
  'not beyond Range 2': () =>
    expect(choicesFor(spying('rebeloperative intelligenceagent', 3), 'card:intelligenceagent')).toEqual([]),
});
