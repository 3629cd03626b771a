import { tableWith, testCard } from '../../../testing/index.js';
import { heavyScyk } from './heavy-scyk-interceptor.js';

testCard(heavyScyk, {
  '[FAQ: Heavy Scyk Interceptor] adds a hull': () =>
    expect(tableWith('cartelspacer heavyscykinterceptor').red.hull).toBe(3),
});
