import { flyHuge, GOZANTI, testCard } from '../../../testing/index.js';
import { rearAdmiralChiraneauCrew } from './rear-admiral-chiraneau.js';

testCard(rearAdmiralChiraneauCrew, {
  'flies one more straight': () => {
    expect(flyHuge(`${GOZANTI} rearadmiralchiraneau`, '1-straight').use('card:rearadmiralchiraneau').red.pose?.y).toBe(
      330,
    );
  },
});
