import { plus, upgrade } from '../../vocabulary/index.js';

export const intimidation = upgrade('intimidation', {
  enemy: { agility: plus(-1, ({ self, subject }) => self.touching.includes(subject.id)) },
});
