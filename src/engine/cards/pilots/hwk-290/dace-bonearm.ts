import { all, atRange, may, pilot, receiving, suffer, tokenIs, unstressed } from '../../vocabulary/index.js';

export const daceBonearm = pilot('dacebonearm', {
  enemy: {
    tokenGained: may({
      when: all(tokenIs('ion'), unstressed, atRange(1, 3)),
      cost: receiving('stress'),
      do: (context) => suffer(context, context.subject),
    }),
  },
});
