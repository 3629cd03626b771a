import { flyWith, testCard } from '../../../testing/index.js';
import { multiSpectralCamouflage } from './multi-spectral-camouflage.js';

const camouflaged = (dice: string, locks: string[] = []) =>
  flyWith('rookiepilot multispectralcamouflage', '2-straight', {
    blue: ['wedgeantilles', ['rookiepilot', { locks }]],
  }).use('target-lock:red-1', { ship: 'blue-1', dice }).blue.locks;

testCard(multiSpectralCamouflage, {
  'throws off a lone lock on an evade': () =>
    expect([camouflaged('evade'), camouflaged('focus'), camouflaged('evade', ['red-1'])]).toEqual([
      [],
      ['red-1'],
      ['red-1'],
    ]),
  'answers the second lock of a Weapons Engineer': () => {
    const match = flyWith('rookiepilot multispectralcamouflage', '2-straight', {
      wingmen: ['rookiepilot'],
      range: 4,
      blue: ['bountyhunter weaponsengineer'],
    });
    match.use('target-lock:red-2', { ship: 'blue-1' }).use('card:weaponsengineer:red-1', { dice: 'evade' });
    expect(match.blue.locks).toEqual(['red-2']);
  },
});
