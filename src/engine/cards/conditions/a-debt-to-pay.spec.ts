import { attackWith, testCard } from '../../testing/index.js';
import { aDebtToPay } from './a-debt-to-pay.js';

const indebted = (target: string) =>
  attackWith('rookiepilot', { blue: ['blacksquadronpilot ascoretosettle', 'academypilot'], roll: 'focus', target });

testCard(aDebtToPay, {
  'turns a focus result into a crit against the ship with a score to settle': () =>
    expect(indebted('blue-1').use('card:adebttopay').results('attack')).toBe('crit blank blank'),
  'and against no other': () => expect(indebted('blue-2').offers('card:adebttopay')).toBe(false),
});
