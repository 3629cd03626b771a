import { flyWith, testCard } from '../../../testing/index.js';
import { torkilMux } from './torkil-mux.js';

testCard(torkilMux, {
  'has an enemy fire last, for the Combat phase': () => {
    const match = flyWith('torkilmux', '1-straight', { range: 4, blue: ['darthvader'] }).to('combat');
    expect([match.decision.ship, match.blue.skill, match.to('planning').blue.skill]).toEqual(['red-1', 0, 9]);
  },
  'leaves an enemy at Range 3 alone': () => {
    const match = flyWith('torkilmux', '1-straight', { range: 5, blue: ['darthvader'] }).to('combat');
    expect([match.state.phase, match.blue.skill]).toEqual(['combat', 9]);
  },
});
