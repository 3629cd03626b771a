import { withDamage } from '../../testing/cards/damage.js';
import { flownBy, testCard } from '../../testing/index.js';
import { damagedEngine } from './damaged-engine.js';

testCard(damagedEngine, {
  'makes turns red, and nothing else': () => {
    const match = withDamage('damaged-engine', { phase: 'planning' });
    expect(['2-turn-left', '2-bank-left'].map((id) => match.option(id, 'red-1').difficulty)).toEqual(['red', 'white']);
    expect(match.fly('2-turn-left').to('combat').red.tokens.stress).toBe(1);
  },
  '[FAQ: Damaged Engine] [FAQ: R2 Astromech] [Rule: Difficulty] beats an R2 Astromech': () => {
    const match = withDamage('damaged-engine', { phase: 'planning', pilot: 'rookiepilot r2astromech' });
    expect(flownBy(match.fly('2-turn-left').to('combat'))).toEqual(['red 2-turn-left']);
  },
});
