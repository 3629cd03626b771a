import { upgradeCard } from '../../catalog/index.js';
import { damage } from '../vocabulary/index.js';

export const injuredPilot = damage(['core'], 'injured-pilot', {
  ignoresCard: ({ event: { source } }) =>
    source.type === 'pilot' || (source.type === 'upgrade' && upgradeCard(source.card).slot === 'ept'),
});
