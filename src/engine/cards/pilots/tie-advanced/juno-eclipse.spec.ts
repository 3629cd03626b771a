import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { junoEclipse } from './juno-eclipse.js';

testCard(junoEclipse, {
  'changes speed by 1, keeping the colour': () =>
    expect(flownBy(flyWith('junoeclipse', '4-koiogran').use('card:junoeclipse:3-koiogran'))).toEqual([
      'red 3-koiogran',
    ]),
  'needs a template': () =>
    expect(choicesFor(flyWith('junoeclipse', '3-bank-left'), 'card:junoeclipse')).toEqual(['2-bank-left']),
});
