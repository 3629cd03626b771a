import { damageCard } from '../../catalog/index.js';
import { TWO_TIES } from '../../testing/cards/states.js';
import { tableWith, testCard } from '../../testing/index.js';
import { illShowYouTheDarkSide } from './ill-show-you-the-dark-side.js';

const BLINDED = 'card:illshowyouthedarkside:blinded-pilot';

const tempted = (crew = '') =>
  tableWith(`omicrongrouppilot kyloren${crew}`, { phase: 'planning', range: 4, blue: ['rookiepilot', 'rookiepilot'] })
    .fly()
    .use('card:kyloren:blue-1');

testCard(illShowYouTheDarkSide, {
  '[Rule: Conditions Cards] holds a Pilot card that the assigning player picks': () => {
    const match = tempted();
    expect([match.decision.seat, match.options.length]).toEqual([0, 5]);
    expect(match.choose(BLINDED).blue.conditions).toMatchObject([{ damageCard: 'blinded-pilot' }]);
  },
  "[FAQ: I'll Show You the Dark Side] deals it through the shields in place of one crit": () => {
    const match = tempted().choose(BLINDED).attack({ roll: 'crit crit' });
    expect(match.events('damage-card-dealt')).toMatchObject([{ card: 'blinded-pilot', faceUp: true }]);
    expect(match.blue).toMatchObject({ shields: 1, conditions: [] });
  },
  "[FAQ: I'll Show You the Dark Side] ignores hits, and crits after the attack": () => {
    const match = tempted(' darthvader').choose(BLINDED).attack({ roll: 'hit' }).use('card:darthvader');
    expect(match.blue).toMatchObject({ shields: 0, damage: [] });
  },
  'is removed if no card is picked': () => expect(tempted().choose('pass').blue.conditions).toEqual([]),
  '[Rule: Conditions Cards] moves with its card': () => {
    const match = tempted().choose(BLINDED).to('planning').fly({ 'red-1': '1-straight' }).use('card:kyloren:blue-2');
    expect([match.blue.conditions, match.ship('blue-2').conditions]).toMatchObject([
      [],
      [{ damageCard: 'blinded-pilot' }],
    ]);
  },
  'gives the card back when the ship is destroyed': () => {
    const match = tableWith('omicrongrouppilot kyloren', { phase: 'planning', blue: TWO_TIES })
      .fly()
      .use('card:kyloren:blue-1');
    expect(match.choose(BLINDED).attack({ roll: 'hit hit hit' }).state.sides[1]?.discards).toContain('blinded-pilot');
  },
  "[FAQ: I'll Show You the Dark Side] holds nothing when the deck has no Pilot card left": () => {
    const match = tableWith('omicrongrouppilot kyloren', { phase: 'planning', range: 4 }).fly();
    const deck = match.state.sides[1]!;
    const isPilot = (id: string) => damageCard(deck.deck, id).trait === 'pilot';
    Object.assign(deck, {
      discards: deck.drawPile.filter(isPilot),
      drawPile: deck.drawPile.filter((id) => !isPilot(id)),
    });
    match.use('card:kyloren:blue-1');
    expect([match.events('condition-assigned').length, match.blue.conditions]).toEqual([1, []]);
  },
  "[FAQ: I'll Show You the Dark Side] comes in place of Maarek Stele’s choice for the first crit only": () => {
    const match = tableWith('omicrongrouppilot kyloren', {
      phase: 'planning',
      range: 4,
      wingmen: ['tieadvanced/maarekstele'],
      blue: [['goldsquadronpilot', { shields: 0 }]],
      damageCards: ['console-fire', 'damaged-engine', 'direct-hit'],
    });
    match
      .fly()
      .use('card:kyloren:blue-1')
      .choose(BLINDED)
      .attack({ by: 'red-2', roll: 'crit crit' })
      .use('card:maarekstele:damaged-engine');
    expect(match.blue.damage.map(({ card }) => card)).toEqual(['blinded-pilot', 'damaged-engine']);
  },
});
