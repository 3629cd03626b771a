import { add, isInArc, pilot } from '../../vocabulary/index.js';

export const sabineWrenScum = pilot(
  'sabinewren',
  {
    modifyDefense: add('focus', {
      when: ({ self, attacker }) => attacker.side !== self.side && isInArc(self, attacker, [1, 2], ['mobile']),
    }),
  },
  { faction: 'scum' },
);
