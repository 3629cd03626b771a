import { tableWith, testCard } from '../../../testing/index.js';
import { veteranInstincts } from './veteran-instincts.js';

testCard(veteranInstincts, {
  '[FAQ: Veteran Instincts] adds 2 skill': () => expect(tableWith('wedgeantilles veteraninstincts').red.skill).toBe(11),
});
