import { dropAnyBomb, pilot, revealed } from '../../vocabulary/index.js';

export const constableZuvio = pilot('constablezuvio', {
  dialRevealed: dropAnyBomb({
    when: (context) => revealed(context).reverse,
    mines: true,
    guides: 'front',
    onReveal: true,
  }),
});
