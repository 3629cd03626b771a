import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { leiaOrgana } from './leia-organa.js';

testCard(leiaOrgana, {
  'whitens friendly reds and no others': () => {
    const match = flyWith('rebeloperative leiaorgana', '4-straight', {
      wingmen: [['rookiepilot', { tokens: { stress: 1 } }]],
      dials: { 'red-2': '4-koiogran', 'blue-1': '3-koiogran' },
    })
      .use('card:leiaorgana')
      .to('combat');
    expect(['red-1', 'red-2', 'blue-1'].flatMap((ship) => flownBy(match, ship))).toEqual([
      'white 4-straight',
      'white 4-koiogran',
      'red 3-koiogran',
    ]);
  },
});
