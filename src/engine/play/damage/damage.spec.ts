import { LAST_HULL, STRESSED } from '../../testing/cards/states.js';
import { defendWith, fireLocked, type Skirmish, table, TestMatch } from '../../testing/index.js';
import { playMission } from '../../testing/missions.js';

describe('damage cards', () => {
  it('[Rule: Critical damage] [Rule: Damage] come from the victim’s own deck, and one that is face up stays in force', () => {
    const match = table({ damageCards: ['structural-damage'] })
      .attack({ roll: 'crit' })
      .to('planning');
    expect([match.blue.agility, match.view.decks.map(({ cardsLeft }) => cardsLeft)]).toEqual([2, [33, 32]]);
  });

  it('[Rule: Damage] are face-down stand-ins once the deck and its discards have run out', () => {
    const match = table({ blue: ['academypilot', ['academypilot', { at: [100, 800] }]] });
    const hoard = match.state.sides[1]!.drawPile.splice(0).map((card, index) => ({
      uid: 900 + index,
      card,
      faceUp: false,
      round: 1,
    }));
    Object.assign(match.state.ships[2]!, { damage: hoard });
    expect(match.attack({ roll: 'crit' }).blue).toMatchObject({ hull: 2, damage: [{ faceUp: false }] });
  });

  it('[Rule: Damage] pass the shields when they are dealt outright', () => {
    const match = fireLocked('banditsquadronpilot advhomingmissiles', {
      roll: 'hit',
      blue: ['rookiepilot'],
      damageCards: ['damaged-engine'],
    });
    expect(match.finishAttack().blue).toMatchObject({ shields: 2, hull: 2 });
  });
});

describe('destruction', () => {
  it.each([
    ['hit hit', 'in-play'],
    ['hit hit hit', 'destroyed'],
    ['hit crit', 'destroyed'],
  ])(
    '[Rule: Hull] [Rule: Destroying ships] %s, with a Direct Hit! for a crit, leaves a ship of hull 3 %s',
    (roll, status) => {
      expect(table({ damageCards: ['direct-hit', 'direct-hit'] }).attack({ roll }).blue.status).toBe(status);
    },
  );

  it('[Rule: Destroying ships] takes the ship’s tokens with it', () => {
    expect(
      table({ blue: [['academypilot', { ...LAST_HULL, ...STRESSED }]] }).attack({ roll: 'hit' }).blue.tokens,
    ).toEqual({});
  });
});

describe('a ship that simultaneous fire keeps in play', () => {
  const doom = (cards: string, spec: Skirmish = {}) =>
    defendWith(cards, { state: LAST_HULL, blue: ['tempestsquadronpilot'], initiative: 'blue', roll: 'hit', ...spec });

  it('[Rule: Simultaneous attack rule] [Rule: Damage] suffers the effect of an excess card', () => {
    expect(
      doom('rookiepilot', { roll: 'hit crit', damageCards: ['damaged-engine', 'weapons-failure'] }).option(
        'primary:blue-1',
      ).attackDice,
    ).toBe(2);
  });

  it('[Rule: Simultaneous attack rule] goes after its turn though it had no target', () => {
    expect(doom('rookiepilot', { state: { ...LAST_HULL, at: [450, 300, 180] } }).red.status).toBe('destroyed');
  });

  it('[Rule: Simultaneous attack rule] [Rule: Destroying ships] uses its "after attacking" abilities first', () => {
    const match = doom('bluesquadronpilot firecontrolsystem').attack();
    expect([match.options, match.choose('pass').red.status]).toEqual([['card:firecontrolsystem', 'pass'], 'destroyed']);
  });

  it('[Rule: Simultaneous attack rule] is not kept if it has had its turn', () => {
    expect(doom('rookiepilot', { initiative: 'red' }).red.status).toBe('destroyed');
  });

  it('[Later: Repair under simultaneous attack] goes even if it has been repaired meanwhile', () => {
    const match = doom('lukeskywalker r5d8', { blue: ['howlrunner'], wingmen: ['airencracken'] })
      .choose('red-2')
      .attack({ by: 'red-2' });
    match.use('card:airencracken:red-1').use('card:r5d8', { dice: 'evade' });
    expect([match.red.hull, match.attack().red.status]).toEqual([1, 'destroyed']);
  });
});

describe('a side that is put out of a match for three', () => {
  const hunt = () =>
    playMission('bounty-hunt', {
      phase: 'combat',
      forces: {
        imperial: ['darthvader *leader'],
        rebel: ['rookiepilot *leader'],
        scum: ['binayrepirate *leader', 'trandoshanslaver deadmansswitch houndstooth'],
      },
      ships: {
        'imperial-1': [450, 700, 180],
        'rebel-1': [800, 100, 180],
        'scum-1': { at: [450, 520, 180], ...LAST_HULL },
        'scum-2': [700, 100, 180],
      },
    });
  const aftermath = ({ view: { ships } }: TestMatch) =>
    ships.map(({ id, status, shields }) => `${id} ${status} ${shields}`).slice(1);
  const WRECKED = ['rebel-1 in-play 1', 'scum-1 destroyed 0', 'scum-2 destroyed 0'];

  it('has its ships destroyed when it is eliminated, with what that sets off, and deploys none', () => {
    expect(aftermath(hunt().attack({ by: 'imperial-1', target: 'scum-1', roll: 'hit' }).to('end'))).toEqual(WRECKED);
  });

  it('and likewise when it concedes', () => {
    const match = hunt();
    match.game.concede(2);
    expect(aftermath(match)).toEqual(WRECKED);
  });
});

describe('the credit for a kill', () => {
  const wrecksAfter = (decimator: string, state, spec, play: (match: TestMatch) => TestMatch) =>
    play(
      playMission('interdiction', {
        forces: { rebel: Array(4).fill('rookiepilot'), imperial: [decimator] },
        ships: {
          'rebel-1': { at: [450, 400, 0], shields: 0, ...state },
          'rebel-2': [50, 50, 0],
          'imperial-3': [450, 280, 0],
          'imperial-2': [100, 850, 0],
          'imperial-1': [850, 850, 0],
        },
        phase: 'combat',
        ...spec,
      }),
    )
      .to('end')
      .events('piece-placed', { kind: 'debris' }).length;
  const fire =
    (roll: string, defense = '') =>
    (match: TestMatch) =>
      match.attack({ by: 'imperial-3', target: 'rebel-1', roll, defense });

  it('goes to the attacker whose Major Explosion deals the last card', () => {
    expect(
      wrecksAfter(
        'patrolleader',
        { hull: 2 },
        { damageCards: ['major-explosion', 'loose-stabilizer'] },
        fire('crit', 'blank blank hit'),
      ),
    ).toBe(1);
  });

  it('goes to the ship whose Saboteur turns up a Direct Hit!', () => {
    const state = {
      damage: [
        { faceUp: false, card: 'direct-hit' },
        { faceUp: false, card: 'direct-hit' },
      ],
    };
    const sabotage = (match: TestMatch) =>
      match.fly({ 'imperial-3': '1-straight', 'rebel-1': '1-straight' }).use('card:saboteur:rebel-1', { dice: 'hit' });
    expect(wrecksAfter('patrolleader saboteur', state, { phase: 'planning' }, sabotage)).toBe(1);
  });

  it('goes to nobody else when a Console Fire burns through later', () => {
    const state = { damage: [{ faceUp: true, card: 'console-fire' }, { faceUp: false }] };
    expect(wrecksAfter('patrolleader', state, { dice: 'hit' }, (match) => match)).toBe(0);
  });
});
