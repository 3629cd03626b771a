import { CROC, epic, testCard } from '../../../testing/index.js';
import { merchantOne } from './merchant-one.js';

testCard(merchantOne, {
  'raises the energy limit': () => {
    expect(epic(`${CROC} merchantone`).red.energy).toBe(5);
  },
});
