import { actionsOf, defendWith, testCard } from '../../../testing/index.js';
import { valenRudor } from './valen-rudor.js';

testCard(valenRudor, {
  'acts after defending': () =>
    expect(actionsOf(defendWith('valenrudor').use('card:valenrudor').choose('focus'))).toEqual(['focus']),
  'cannot while stressed': () =>
    expect(defendWith('valenrudor', { state: { tokens: { stress: 1 } } }).offers('card:valenrudor')).toBe(false),
  '[FAQ: Valen Rudor] can roll out of the way of a Gunner’s attack': () => {
    const missed = () => defendWith('valenrudor', { blue: [['omicrongrouppilot gunner', { at: [475, 370] }]] });
    expect(
      [missed(), missed().use('card:valenrudor').choose('barrel-roll:left', 20)].map((match) =>
        match.offers('card:gunner'),
      ),
    ).toEqual([true, false]);
  },
  '[FAQ: Valen Rudor] acts once against a weapon that fires twice, after both shots': () => {
    const match = defendWith('valenrudor', {
      blue: ['goldsquadronpilot twinlaserturret'],
      weapon: 'twinlaserturret',
    }).use('card:valenrudor');
    expect([
      match.events('dice-rolled', { pool: 'attack' }).length,
      match.choose('focus').offers('card:valenrudor'),
    ]).toEqual([2, false]);
  },
});
