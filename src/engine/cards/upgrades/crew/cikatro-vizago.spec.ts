import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { cikatroVizago } from './cikatro-vizago.js';

testCard(cikatroVizago, {
  'swaps an illicit card for one that the ship could have bought for no more': () => {
    const match = tableWith('spicerunner cikatrovizago deadmansswitch');
    const choices = choicesFor(match, 'card:cikatrovizago:deadmansswitch');
    expect(['cloakingdevice', 'hotshotblaster', 'burnoutslam'].map((xws) => choices.includes(xws))).toEqual([
      true,
      false,
      false,
    ]);
    expect(match.choose('card:cikatrovizago:deadmansswitch:cloakingdevice').red.upgrades).toEqual([
      { xws: 'cikatrovizago', discarded: true },
      { xws: 'cloakingdevice', discarded: false },
    ]);
  },
});
