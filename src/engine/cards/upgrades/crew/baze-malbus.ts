import { upgrade } from '../../vocabulary/index.js';
import { attackAgainAfterMiss } from './vocabulary.js';

export const bazeMalbus = upgrade(
  'bazemalbus',
  attackAgainAfterMiss(({ event }) => ({ notTarget: event.defender })),
);
