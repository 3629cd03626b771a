import { receive, upgrade } from '../../vocabulary/index.js';
import { punishesOverlap } from './vocabulary.js';

export const ionProjector = upgrade(
  'ionprojector',
  punishesOverlap(({ subject }) => receive(subject, 'ion')),
);
