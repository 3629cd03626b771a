import { attackWith, diceCount, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { specialOpsTraining } from './special-ops-training.js';

const specialOps = () => attackWith('zetaspecialist specialopstraining', { blue: ['academypilot', ...ON_THE_TAIL] });

testCard(specialOpsTraining, {
  'adds a die ahead, and then makes no second attack': () => {
    const match = specialOps().choose('card:specialopstraining');
    expect([diceCount(match, 'attack'), match.offers('card:specialopstraining')]).toEqual([3, false]);
  },
  'or attacks behind as well, once': () => {
    const match = specialOps().choose('pass').choose('card:specialopstraining');
    expect(match.options).toEqual(['primary:blue-2']);
    expect(match.attack({ target: 'blue-2' }).offers('card:specialopstraining')).toBe(false);
  },
});
