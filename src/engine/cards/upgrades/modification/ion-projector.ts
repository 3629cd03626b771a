import { receive, upgrade } from '../../vocabulary/index.js';
import { punishesOverlap } from './vocabulary.js';

export const ionProjector = upgrade('ionprojector', {
  traits: { dealsIon: true },
  ...punishesOverlap(({ subject }) => receive(subject, 'ion')),
});
