import { table, tableWith } from '../testing/index.js';

describe('pilot skill', () => {
  it('[Clarification: Altered pilot skill] [Rule: Pilot skill] [FAQ: Veteran Instincts] [FAQ: Swarm Tactics] follows the latest effect, and the one before when that ends', () => {
    const damage = [{ faceUp: true, card: 'damaged-cockpit' }];
    const match = table({ red: ['wedgeantilles swarmtactics', ['greensquadronpilot veteraninstincts', { damage }]] });
    const skill = () => match.ship('red-2').skill;
    expect(skill()).toBe(0);
    match.choose('card:swarmtactics:red-2');
    expect(skill()).toBe(9);
    match.to('planning');
    expect(skill()).toBe(0);
  });

  it('[Rule: Initiative] [Rule: Pilot skill] orders attacks from the highest, with the initiative side first on a tie', () => {
    const match = table({ initiative: 'blue', red: ['rookiepilot', 'wedgeantilles'], blue: ['rookiepilot'] });
    const turns: unknown[] = [];
    match.playUntil(() => match.state.phase !== 'combat' || void turns.push(match.decision.ship));
    expect(turns).toEqual(['red-2', 'blue-1', 'red-1']);
  });
});

it('[Clarification: Increasing and reducing values] a value is held at 0 only once everything has been counted', () => {
  const agility = (damage) =>
    tableWith('patrolleader countermeasures', { deck: 'core', state: { damage } }).use('card:countermeasures').red
      .agility;
  expect([agility([]), agility([{ faceUp: true, card: 'structural-damage' }])]).toEqual([1, 0]);
});
