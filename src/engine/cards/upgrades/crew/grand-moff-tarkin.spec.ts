import { choicesFor, epic, GOZANTI, testCard, tieAt } from '../../../testing/index.js';
import { grandMoffTarkin } from './grand-moff-tarkin.js';

testCard(grandMoffTarkin, {
  'gives or takes a focus token': () => {
    const focus = (choice) =>
      epic(`${GOZANTI} grandmofftarkin`, { blue: [tieAt(450, 500, 180, { tokens: { focus: 1 } })] }).use(
        `card:grandmofftarkin:blue-1:${choice}`,
      ).blue.tokens.focus;
    expect([focus('assign'), focus('remove')]).toEqual([2, undefined]);
  },
  'cannot take a token that is not there': () =>
    expect(choicesFor(epic(`${GOZANTI} grandmofftarkin`), 'card:grandmofftarkin')).toEqual(['blue-1:assign']),
});
