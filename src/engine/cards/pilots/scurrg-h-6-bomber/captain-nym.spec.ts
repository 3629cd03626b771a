import { defendWith, flyWith, type Skirmish, testCard, withPilot } from '../../../testing/index.js';
import { piece } from '../../../testing/missions.js';
import { AXIS, below, trench } from '../../../testing/trench-run.js';
import { captainNymRebel, captainNymScum } from './captain-nym.js';

const SCUM = 'scum/scurrgh6bomber/captainnym';

const REBEL = 'rebel/scurrgh6bomber/captainnym';

const mineAt = (x: number, side = 'red') => ({
  pieces: [{ kind: 'proximity-mine', side, pose: { x, y: 395, heading: 0 } }],
});

const bombing = (pilot: string) => flyWith(`${pilot} seismiccharges`, '1-bank-left').use('card:seismiccharges');

testCard(captainNymScum, {
  'ignores the blast of a friendly bomb': () => {
    const match = flyWith(SCUM, '1-bank-left', { wingmen: [['lokrevenant seismiccharges', { at: [530, 500] }]] });
    match.use('card:seismiccharges').use('card:captainnym');
    expect([match.events('bomb-detonated')[0]?.ships, match.suffered('red-1')]).toEqual([['red-1'], 0]);
  },
  '[Reported: Captain Nym (Scum)] sets off a friendly mine, and escapes its effect': () => {
    const match = flyWith(SCUM, '3-straight', mineAt(450)).use('card:captainnym', { dice: 'hit' });
    expect([match.view.pieces, match.suffered('red-1')]).toEqual([[], 0]);
  },
  'adds an evade behind a friendly bomb only': () => {
    const covered = (pieces: Skirmish) => defendWith(SCUM, pieces).offers('card:captainnym');
    expect([mineAt(450), mineAt(600), mineAt(450, 'blue')].map(covered)).toEqual([true, false, false]);
  },
  'gives no cover with a bomb on another level': () => {
    const covered = (level: string) => {
      const pieces = [piece('proximity-mine', 625, AXIS, { side: 'rebel', level })];
      const ships = { 'rebel-2': below(700), 'imperial-1': below(550, {}, 90) };
      const match = withPilot(trench({ phase: 'combat', ships, pieces }), 'rebel-1', 'scum/scurrgh6bomber/captainnym');
      return match.attack({ by: 'imperial-1', target: 'rebel-2' }).offers('card:captainnym');
    };
    expect(['trench', 'surface'].map(covered)).toEqual([true, false]);
  },
});

testCard(captainNymRebel, {
  'holds a bomb back until the next round': () => {
    const match = bombing(REBEL).use('card:captainnym').to('planning');
    expect(match.events('bomb-detonated')).toEqual([]);
    expect(match.fly().to('planning').events('bomb-detonated')).toHaveLength(1);
  },
  'cannot hold back an enemy mine': () =>
    expect(flyWith(REBEL, '3-straight', mineAt(450, 'blue')).offers('card:captainnym')).toBe(false),
  '[Reported: Captain Nym (Rebel)] must hold a mine back anew each round while a ship sits on it': () => {
    const held = (dial) => flyWith(REBEL, dial, mineAt(450)).use('card:captainnym').to('planning');
    const matches = [
      held('1-bank-left').choose('pass'),
      held('1-bank-left').choose('card:captainnym'),
      held('4-straight'),
    ];
    expect(matches.map((match) => match.events('bomb-detonated').length)).toEqual([1, 0, 0]);
  },
});
