import { flyWith, isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { cloakingDevice } from './cloaking-device.js';

const cloaked = (dice: string) =>
  flyWith('binayrepirate cloakingdevice', '1-straight').use('card:cloakingdevice', { dice });

testCard(cloakingDevice, {
  'cloaks, and holds on most rolls': () => expect(cloaked('hit').to('planning').red.tokens).toEqual({ cloak: 1 }),
  'fails on a focus, with a decloak or without': () => {
    for (const [option, x] of [
      ['decloak:left', 330],
      ['pass', 450],
    ] as const) {
      const match = cloaked('focus');
      match.option('decloak:left');
      expect([match.choose(option).red.tokens, match.red.pose?.x, isDiscarded(match, 'cloakingdevice')]).toEqual([
        {},
        x,
        true,
      ]);
    }
  },
  'rolls nothing while uncloaked': () =>
    expect(tableWith('binayrepirate cloakingdevice').to('planning').events('dice-rolled', { cause: 'card' })).toEqual(
      [],
    ),
});
