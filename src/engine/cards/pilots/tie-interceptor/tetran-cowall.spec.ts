import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { tetranCowall } from './tetran-cowall.js';

testCard(tetranCowall, {
  'flies a Koiogran turn at speed 1': () =>
    expect(flownBy(flyWith('tetrancowall', '3-koiogran').use('card:tetrancowall:1-koiogran'))).toEqual([
      'red 1-koiogran',
    ]),
  'leaves a straight alone': () =>
    expect(choicesFor(flyWith('tetrancowall', '3-straight'), 'card:tetrancowall')).toEqual([]),
  '[FAQ: Tetran Cowall] works before or after Stay on Target': () => {
    const tetran = (dial) => flyWith('tetrancowall stayontarget', dial);
    expect(
      [
        tetran('3-koiogran').use('card:tetrancowall:1-koiogran').use('card:stayontarget:1-turn-left'),
        tetran('3-straight').use('card:stayontarget:3-koiogran').use('card:tetrancowall:1-koiogran'),
      ].map((match) => flownBy(match)),
    ).toEqual([['red 1-turn-left'], ['red 1-koiogran']]);
  },
});
