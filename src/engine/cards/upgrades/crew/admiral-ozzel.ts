import { changeShields } from '../../../play/index.js';
import { gainEnergy, may, upgrade } from '../../vocabulary/index.js';

export const admiralOzzel = upgrade('admiralozzel', {
  useEnergy: may({
    purpose: 'trade-off',
    when: ({ self }) => self.shields > 0,
    choices: ({ self }) => [{ id: '', input: { type: 'count', min: 1, max: Math.min(3, self.shields), default: 1 } }],
    do: (context) => [
      changeShields({ ship: context.self.id, by: -context.amount }),
      gainEnergy(context, context.amount),
    ],
  }),
});
