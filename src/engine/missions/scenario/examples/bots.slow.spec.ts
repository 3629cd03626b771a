import { playWithBots } from '../../../self-play.js';
import { botPlays } from '../../../testing/bot.js';
import { outcomeOf } from '../../../testing/missions.js';
import { example, EXAMPLES, scenario } from '../../../testing/scenarios.js';

it.each(EXAMPLES)('bots fill every seat of %s, set it up and play its first round', (name) => {
  const { mission, referee } = scenario(example(name));
  const seats = mission.sides.flatMap(({ id, maxSeats }) => Array(maxSeats).fill(id));
  const { result, events } = playWithBots(
    { mission: mission.id, seats, seed: 'spec', options: { maxRounds: 1 } },
    {},
    referee,
  );
  expect([result.reason, events.filter((event) => event.type === 'ship-destroyed' && event.fled)]).toEqual([
    expect.not.stringMatching('fault'),
    [],
  ]);
});

// Every die is a blank unless stated. The other sides take every default, or have no ship in the way.
describe('unopposed, the bot', () => {
  const gone = { status: 'destroyed' } as const;
  const play = (name, spec) => scenario(example(name)).play(spec);

  it('goes for the satellites', () => {
    const match = play('satellite-smashers', { forces: { red: ['rookiepilot'], blue: ['academypilot'] } });
    const shots = () =>
      match.events('attack-declared', { attacker: 'red-1' }).filter(({ defender }) => defender.startsWith('satellite'));
    botPlays(match, 'red', 6, () => shots().length > 0);
    expect(shots()).not.toEqual([]);
  });

  it('brings on its next squad in a furball', () => {
    const match = play('furball', { seats: ['red', 'blue'], ships: { 'red-1': gone, 'red-2': gone } });
    expect(botPlays(match, 'red', 1).events('ship-placed', { ship: 'red-3' })).toHaveLength(1);
  });

  it('keeps a sound squad in a furball', () => {
    const match = botPlays(play('furball', { seats: ['red', 'blue'] }), 'red', 2);
    expect(match.view.ships.filter(({ status }) => status === 'escaped')).toEqual([]);
  });

  it('fetches the crystal and holds it', () => {
    expect(outcomeOf(botPlays(play('king-of-the-something', { options: { maxRounds: 6 } }), 'green', 6))).toBe(
      'green: green-highest-score',
    );
  });

  it('flies the Firespray off the far corner', () => {
    const match = play('hunted-hunter', { forces: { imperial: ['bountyhunter'], rebel: ['rebeloperative'] } });
    expect(outcomeOf(botPlays(match, 'imperial', 10))).toBe('imperial: hunter-escapes');
  });

  it('hunts the Rebels with the TIEs that nobody plays', () => {
    const match = play('local-trouble', {});
    expect(
      botPlays(match, 'imperial', 5, () => match.view.attack !== null).events('attack-declared', {
        defender: 'rebel-1',
      }),
    ).not.toEqual([]);
  });

  it('takes the freighter off the table, and then a TIE', () => {
    expect(outcomeOf(botPlays(play('greovis-freighter', {}), 'imperial', 14))).toBe('imperial: delivered');
  });

  it('turns a captured freighter for its own edge', () => {
    const ships = { 'imperial-4': { at: [400, 300, 315], shields: 0 }, 'scum-1': [500, 200, 315] };
    const match = play('greovis-freighter', { phase: 'combat', forces: { scum: ['binayrepirate'] }, ships });
    expect(outcomeOf(botPlays(match.attack({ by: 'scum-1', target: 'imperial-4', roll: 'hit' }), 'scum', 8))).toBe(
      'scum: plundered',
    );
  });

  it('holds its fire on a freighter that would be wrecked', () => {
    const shots = (hull) => {
      const ships = { 'imperial-4': { at: [450, 500], shields: 0, hull }, 'scum-1': [450, 380] };
      const match = play('greovis-freighter', { phase: 'combat', forces: { scum: ['binayrepirate'] }, ships });
      return botPlays(match, 'scum', 1).events('attack-declared', { attacker: 'scum-1', defender: 'imperial-4' })
        .length;
    };
    expect([shots(5), shots(1)]).toEqual([1, 0]);
  });

  it('flies a whole lap', () => {
    const match = botPlays(play('kart-race', { seats: ['red', 'blue'] }), 'red', 30);
    expect([outcomeOf(match), match.events('ship-destroyed', { ship: 'red-1' })]).toEqual(['red: red-finish', []]);
  });

  it('is on the hill when the last round ends', () => {
    const ships = { 'red-1': [100, 100], 'blue-1': [850, 100] };
    const match = play('four-twists', { round: 9, forces: { red: ['rookiepilot'], blue: ['rebeloperative'] }, ships });
    expect(botPlays(match, 'red', 4).view.result?.score).toEqual({ red: 25, blue: 0 });
  });
});
