import { destroyHoundsTooth } from '../../../testing/cards/docking.js';
import { attackWith, defendWith, testCard, withPilot } from '../../../testing/index.js';
import { nashtahPupPilot } from './nashtah-pup-pilot.js';

testCard(nashtahPupPilot, {
  '[FAQ: Nashtah Pup Pilot] has the lost ship’s skill, with Veteran Instincts': () =>
    expect(
      destroyHoundsTooth('bossk houndstooth veteraninstincts')
        .use('card:houndstooth')
        .choose('rear:1-straight')
        .ship('red-2').skill,
    ).toBe(9),
  'and its ability': () => {
    const match = withPilot(
      destroyHoundsTooth().use('card:houndstooth').choose('front:1-straight'),
      'red-1',
      'rebel/xwing/wedgeantilles',
    );
    expect(match.fly({ 'red-2': '1-straight', 'blue-1': '1-straight' }).option('primary:blue-1').defenseDice).toBe(1);
  },
  '[FAQ: Nashtah Pup Pilot] keeps the skill that Adaptability gave, and has no upgrades': () => {
    const state = { hull: 1, shields: 0, upgrades: [{ xws: 'adaptability', face: 'decrease' }] };
    const match = defendWith('bossk houndstooth adaptability', {
      state,
      blue: ['wedgeantilles'],
      roll: 'hit',
      range: 3,
    });
    expect(match.use('card:houndstooth').choose('rear:1-straight').ship('red-2')).toMatchObject({
      skill: 6,
      upgrades: [],
    });
  },
  '[FAQ: Nashtah Pup Pilot] wins as the last ship left, by one point': () => {
    const dying = { hull: 1, shields: 0 };
    const match = attackWith('trandoshanslaver houndstooth', {
      state: dying,
      blue: [['rookiepilot', dying]],
      roll: 'hit',
    });
    match.attack({ by: 'blue-1', roll: 'hit' }).use('card:houndstooth').choose('rear:1-straight').to('planning');
    expect(match.view.result).toMatchObject({
      winners: ['red'],
      score: { red: 100, blue: 99 },
      margin: { red: 101, blue: 99 },
    });
  },
});
