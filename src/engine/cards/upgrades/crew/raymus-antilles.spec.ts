import { epic, GR75, testCard, tieAt } from '../../../testing/index.js';
import { raymusAntilles } from './raymus-antilles.js';

testCard(raymusAntilles, {
  'stresses a ship whose dial is white': () => {
    const stress = (dial) =>
      epic(`${GR75} raymusantilles`, { phase: 'planning', blue: [tieAt(650, 200)] })
        .fly({ 'blue-1': dial })
        .use('card:raymusantilles:blue-1')
        .gained('blue-1', 'stress');
    expect([stress('4-straight'), stress('2-straight')]).toEqual([1, 0]);
  },
});
