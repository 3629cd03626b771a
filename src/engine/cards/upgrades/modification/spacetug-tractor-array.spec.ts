import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { spacetugTractorArray } from './spacetug-tractor-array.js';

testCard(spacetugTractorArray, {
  'lets its own side move a friend': () => {
    const match = flyWith('jakkugunrunner spacetugtractorarray', '1-straight', {
      wingmen: [
        ['kaatoleeachos', { at: [450, 470] }],
        ['ndrusuhlak', { at: [540, 380] }],
      ],
    });
    expect(choicesFor(match, 'card:spacetugtractorarray')).toEqual(['red-2']);
    expect(match.choose('card:spacetugtractorarray:red-2').decision).toMatchObject({
      seat: 0,
      prompt: expect.stringContaining('tractor beam'),
    });
  },
});
