import type { ManeuverId } from '../../../geometry/index.js';
import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { constableZuvio } from './constable-zuvio.js';

const mining = (maneuver: ManeuverId) => flyWith('constablezuvio proximitymines', maneuver);

testCard(constableZuvio, {
  'drops a mine ahead as he reverses': () =>
    expect(
      mining('1-reverse-straight').use('card:constablezuvio:proximitymines').events('piece-placed')[0]?.pose.y,
    ).toBe(393.5),
  'does not when flying forward': () => expect(choicesFor(mining('2-straight'), 'card:constablezuvio')).toEqual([]),
});
