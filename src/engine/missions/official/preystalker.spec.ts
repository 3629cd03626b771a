import { type MissionSpec, objections, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };

describe('Preystalker', () => {
  const hunt = (spec: MissionSpec = {}) =>
    playMission('preystalker', {
      forces: { rebel: ['rookiepilot *bounty'], imperial: ['tempestsquadronpilot'] },
      ...spec,
    });
  const duel = (spec: MissionSpec = {}) =>
    hunt({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 400], ...dying }, 'imperial-1': { at: [450, 550, 180], ...dying } },
      ...spec,
    });
  const rebelKills = { by: 'rebel-1', target: 'imperial-1', roll: 'hit' };
  const imperialKills = { by: 'imperial-1', target: 'rebel-1', roll: 'hit' };

  it('the Rebels need one bounty, priced by the formula', () => {
    expect(objections('preystalker', 'rebel', ['lukeskywalker'])).toContain('Mark one pilot as "bounty"');
    expect(
      hunt({
        forces: { rebel: ['lukeskywalker marksmanship determination r2d2 protontorpedoes *bounty', 'rookiepilot'] },
      })
        .view.ships.map(({ points }) => points)
        .slice(0, 2),
    ).toEqual([58, 21]);
    expect(objections('preystalker', 'rebel', ['hansolo *bounty', 'chewbacca', 'rookiepilot'])).toMatch(/155.*150/);
  });

  it('the bounty has two elite slots, whatever its card says', () => {
    expect(objections('preystalker', 'rebel', ['rookiepilot marksmanship determination *bounty'])).toBe('');
    expect(
      objections('preystalker', 'rebel', [
        'greensquadronpilot awingtestpilot marksmanship determination predator *bounty',
      ]),
    ).toMatch(/elite/i);
    expect(objections('preystalker', 'rebel', ['rookiepilot *bounty', 'rookiepilot determination'])).toMatch(/elite/i);
  });

  it('the Rebels start stressed and facing their own edge, and the bounty is public', () => {
    const match = hunt();
    expect(refusalOf(match, 'place:rebel-1', pose(450, 450))).toContain('heading must be 180');
    expect(match.choose('place:rebel-1').game.view([]).ships[0]).toMatchObject({
      tokens: { stress: 1 },
      marks: { bounty: 1 },
    });
  });

  it('the Rebels win when every Imperial ship is destroyed', () => {
    expect(outcomeOf(duel({ initiative: 'rebel' }).attack(rebelKills).to('planning'))).toBe(
      'rebel: destroy-imperial-ships',
    );
  });

  it('the Imperials win when the bounty is destroyed or flees', () => {
    expect(outcomeOf(duel().attack(imperialKills).to('planning'))).toBe('imperial: destroy-bounty');
    expect(
      outcomeOf(
        hunt({ ships: { 'rebel-1': [450, 50, 180] } })
          .fly({ 'rebel-1': '2-straight' })
          .to('combat'),
      ),
    ).toBe('imperial: destroy-bounty');
  });

  it('ships of equal skill that destroy each other draw, whoever has initiative', () => {
    expect(outcomeOf(duel({ initiative: 'rebel' }).attack(rebelKills).attack(imperialKills))).toBe('draw');
    expect(outcomeOf(duel({ initiative: 'imperial' }).attack(imperialKills).attack(rebelKills))).toBe('draw');
  });
});
