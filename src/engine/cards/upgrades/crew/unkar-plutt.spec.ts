import { actionsOf, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { unkarPluttCrew } from './unkar-plutt.js';

const BLOCKED = { blue: shuttleAt(450, 470), dials: PARKED };

testCard(unkarPluttCrew, {
  'acts after overlapping an enemy for a damage': () => {
    const match = flyWith('spicerunner unkarplutt', '3-straight', { ...BLOCKED, initiative: 'blue' })
      .use('card:unkarplutt')
      .choose('focus');
    expect([match.suffered('red-1'), actionsOf(match)]).toEqual([1, ['focus']]);
  },
  'not a friend': () =>
    expect(
      flyWith('spicerunner unkarplutt', '3-straight', { wingmen: [['ndrusuhlak', { at: [450, 470] }]] }).offers(
        'card:unkarplutt',
      ),
    ).toBe(false),
});
