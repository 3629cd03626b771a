import { upgrade } from '../../vocabulary/index.js';

export const lightScyk = upgrade('lightscykinterceptor', {
  dealtFaceUp: () => true,
  treatedAs: (colours, { event }) => (event.maneuver.kind === 'bank' ? [...colours, 'green'] : colours),
});
