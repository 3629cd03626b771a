import { atOnce, damage } from '../vocabulary/index.js';
import { turnDown } from './vocabulary.js';

export const originalBlindedPilot = damage(['core'], 'blinded-pilot', {
  rollsNoAttackDice: () => true,
  afterAttackRoll: atOnce({ when: ({ attack }) => attack.attackDice.length === 0, do: turnDown }),
});

export const blindedPilot = damage(['core2'], 'blinded-pilot', {
  wastesAttack: () => true,
  attackForgone: atOnce({ do: turnDown }),
});
