import { isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { jabbaTheHutt } from './jabba-the-hutt.js';

testCard(jabbaTheHutt, {
  'gives the squad’s illicit cards a second use, even when he is gone': () => {
    const match = tableWith('trandoshanslaver jabbathehutt', {
      state: { upgrades: [{ xws: 'jabbathehutt', discarded: true }] },
      wingmen: ['binayrepirate glitterstim'],
    });
    match.choose('card:glitterstim').choose('card:jabbathehutt');
    expect([isDiscarded(match, 'glitterstim', 'red-2'), match.gained('red-2', 'stress')]).toEqual([false, 1]);
  },
});
