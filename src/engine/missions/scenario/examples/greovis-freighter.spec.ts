import { type MissionSpec, outcomeOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play, objections } = scenario(example('greovis-freighter'));
const FREIGHTER = 'imperial-4';
const forces = { rebel: ['rookiepilot'], scum: ['binayrepirate'] };
const convoy = (ships: MissionSpec['ships'], spec: MissionSpec = {}) => play({ forces, ships, ...spec });
const gone = { status: 'destroyed' } as const;
const NO_TIES = { 'imperial-1': gone, 'imperial-2': gone, 'imperial-3': gone };

/** The side's ship shoots at the freighter from behind. */
function raid(side: string, freighter, roll: string, ships = {}) {
  const [x, y, heading] = freighter.at ?? [450, 450, 0];
  const behind = { 0: [x, y - 150, 0], 90: [x - 150, y, 90], 270: [x + 150, y, 270] }[heading as number];
  const match = convoy(
    { [FREIGHTER]: { at: [x, y, heading], ...freighter }, [`${side}-1`]: behind, ...ships },
    { phase: 'combat' },
  );
  return match.attack({ by: `${side}-1`, target: FREIGHTER, roll }).finishAttack();
}
const flyOff = (match, dials = {}) => match.fly(dials).choose('2-straight', undefined, FREIGHTER).to('combat');

describe('The Greovis Freighter', () => {
  it('has a freighter with its own numbers, and no large Rebel ship', () => {
    expect(convoy({}).ship(FREIGHTER)).toMatchObject({ agility: 1, shields: 3, hull: 5, attack: null });
    expect(objections('rebel', ['outerrimsmuggler'])).toContain('small');
  });

  it('moves the freighter before all ships', () => {
    const match = convoy({}).fly();
    expect([match.options, match.events('ship-moved')]).toEqual([
      ['1-straight', '2-straight', '2-bank-left', '2-bank-right'],
      [],
    ]);
  });

  it('counts critical hits on it as hits, and lets one attack take 1 hull at most', () => {
    expect(raid('rebel', { shields: 1 }, 'crit crit crit').ship(FREIGHTER)).toMatchObject({
      shields: 0,
      hull: 4,
      damage: [{ faceUp: false }],
    });
  });

  it('gives it to the side that hit it last once its shields are down, and that side flies it', () => {
    expect(raid('rebel', {}, 'hit hit').ship(FREIGHTER).side).toBe('imperial');
    expect(raid('scum', { shields: 0 }, 'blank').ship(FREIGHTER).side).toBe('imperial');
    expect(raid('scum', { shields: 1 }, 'hit').fly().decision).toMatchObject({ ship: FREIGHTER, seat: 2 });
  });

  it('is won by the Scum when they take it off the left edge', () => {
    expect(outcomeOf(flyOff(raid('scum', { at: [80, 700, 270], shields: 0 }, 'hit')))).toBe('scum: plundered');
  });

  it('is won by the Rebels when they take it off the right edge and no TIE is left', () => {
    const taken = (ships) => outcomeOf(flyOff(raid('rebel', { at: [830, 800, 90], shields: 0 }, 'hit', ships)));
    expect([taken({}), taken(NO_TIES)]).toEqual(['playing', 'rebel: liberated']);
  });

  it('is won by the Imperials when it and a TIE leave by the top', () => {
    const run = (ships) => outcomeOf(flyOff(convoy({ [FREIGHTER]: [450, 850], ...ships })));
    expect([run({}), run({ 'imperial-1': [300, 850] })]).toEqual(['playing', 'imperial: delivered']);
  });

  it('is drawn when it is destroyed, or has left and its owner cannot win', () => {
    const ends = [
      raid('rebel', { shields: 0, hull: 1 }, 'hit').to('end'),
      flyOff(convoy({ [FREIGHTER]: [450, 850], ...NO_TIES })),
    ];
    expect(ends.map(({ view }) => view.result)).toMatchObject([
      { winners: [], objective: 'wrecked' },
      { winners: [], objective: 'in-vain' },
    ]);
  });
});
