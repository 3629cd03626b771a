import { effect } from '../../../core/index.js';
import { all, isEquippedWith, may, onSelf, pilot, unstressed } from '../../vocabulary/index.js';

const aileronsIgnored = effect('ailerons-ignored', {
  ignoresCard: ({ event }) => event.source.card === 'adaptiveailerons',
});

export const duchess = pilot('duchess', {
  uses: [aileronsIgnored],
  beforeReveal: may({
    purpose: 'trade-off',
    label: 'ignore Adaptive Ailerons',
    when: all(unstressed, ({ self }) => isEquippedWith(self, 'adaptiveailerons')),
    do: onSelf(aileronsIgnored, 'turn'),
  }),
});
