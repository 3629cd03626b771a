import { effect } from '../../../core/index.js';
import { all, attacking, inArcAtRange, may, pilot, receiving, unstressed } from '../../vocabulary/index.js';

const distracted = effect('cannot-spend-on-attack-dice', {
  cannotSpend: all(attacking, ({ event }) => event.purpose === 'modify-dice'),
});

export const fennRauRebel = pilot(
  'fennrau',
  {
    uses: [distracted],
    enemy: {
      engaging: may({
        when: all(unstressed, inArcAtRange(1, 3)),
        cost: receiving('stress'),
        do: ({ source, subject }) => distracted({ source, target: subject.id, until: 'round' }),
      }),
    },
  },
  { faction: 'rebel' },
);
