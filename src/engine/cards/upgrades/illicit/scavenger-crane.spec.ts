import { fireLocked, isDiscarded, testCard } from '../../../testing/index.js';
import { piece, playMission } from '../../../testing/missions.js';
import { scavengerCrane } from './scavenger-crane.js';

const salvage = (range: number) =>
  fireLocked('blacksunsoldier scavengercrane concussionmissiles', {
    range,
    roll: 'hit hit hit',
    blue: ['academypilot', 'academypilot'],
  });

testCard(scavengerCrane, {
  'recovers a missile': () => {
    const match = salvage(2).use('card:scavengercrane:concussionmissiles', { dice: 'focus' });
    expect(match.red.upgrades.filter(({ discarded }) => discarded)).toEqual([]);
  },
  'breaks on a blank': () =>
    expect(isDiscarded(salvage(2).use('card:scavengercrane:concussionmissiles'), 'scavengercrane')).toBe(true),
  'does not reach Range 3': () => expect(salvage(3).offers('card:scavengercrane:concussionmissiles')).toBe(false),
  'finds nothing in the wreck of a satellite': () => {
    const match = playMission('hunting-the-hunter', {
      phase: 'combat',
      forces: { scum: ['bossk scavengercrane concussionmissiles houndstooth'] },
      ships: { 'scum-1': { at: [450, 300], upgrades: [{ xws: 'concussionmissiles', discarded: true }] } },
      pieces: [piece('satellite', 450, 450, { id: 'satellite-1', hull: 1 }), piece('satellite', 50, 850)],
    }).attack({ by: 'scum-1', target: 'satellite-1', roll: 'hit' });
    expect(match.offers('card:scavengercrane:concussionmissiles')).toBe(false);
    expect(match.events('ship-destroyed', { ship: 'satellite-1' })).toHaveLength(1);
  },
});
