import { attackWith, ON_THE_TAIL, type Skirmish, testCard } from '../../../testing/index.js';
import { allianceOverhaul } from './alliance-overhaul.js';

const overhauled = (spec: Skirmish = {}) => attackWith('braylenstramm allianceoverhaul', { roll: 'focus', ...spec });

testCard(allianceOverhaul, {
  'adds a die ahead, and changes none': () =>
    expect(overhauled().choose('card:allianceoverhaul').results('attack')).toBe('focus blank blank'),
  'turns a focus result into a crit behind, and adds none': () =>
    expect(overhauled({ blue: ON_THE_TAIL }).choose('card:allianceoverhaul').results('attack')).toBe('crit blank'),
});
