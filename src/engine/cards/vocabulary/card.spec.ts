import { buildingUpgrade } from './index.js';

it('a card with rules of play cannot be declared as one for building only', () => {
  expect(() => buildingUpgrade('gunner')).toThrow('no building rule');
});
