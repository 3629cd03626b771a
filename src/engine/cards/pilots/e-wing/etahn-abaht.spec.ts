import { attackWith, table, testCard } from '../../../testing/index.js';
import { etahnAbaht } from './etahn-abaht.js';

const wingmanFires = (heading: number) =>
  table({ red: [['etahnabaht', { at: [450, 300, heading] }], 'rookiepilot'] }).attack({ by: 'red-2', roll: 'hit hit' });

testCard(etahnAbaht, {
  'sharpens a hit on an enemy in his arc': () =>
    expect(wingmanFires(0).choose('card:etahnabaht').results('attack')).toBe('crit hit blank'),
  'helps his own attack': () => expect(attackWith('etahnabaht', { roll: 'hit' }).options).toContain('card:etahnabaht'),
  'does nothing when he faces away': () => expect(wingmanFires(180).offers('card:etahnabaht')).toBe(false),
});
