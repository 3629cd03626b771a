import { upgrade } from '../../vocabulary/index.js';
import { secondTry } from './vocabulary.js';

export const bazeMalbus = upgrade(
  'bazemalbus',
  secondTry(({ event }) => ({ notTarget: event.defender })),
);
