import { flyWith, testCard } from '../../../testing/index.js';
import { patternAnalyzer } from './pattern-analyzer.js';

testCard(patternAnalyzer, {
  'acts after a red maneuver, and is stressed afterwards': () =>
    expect(
      flyWith('bluesquadronnovice patternanalyzer', '4-koiogran').use('card:patternanalyzer').choose('focus').red
        .tokens,
    ).toEqual({ focus: 1, stress: 1 }),
  'is not asked about a white': () =>
    expect(flyWith('bluesquadronnovice patternanalyzer', '4-straight').offers('card:patternanalyzer')).toBe(false),
  'puts off the stress from debris as well': () => {
    const pieces = [{ kind: 'debris', shape: 'vt49decimatordebris0', pose: { x: 450, y: 390, heading: 0 } }];
    const match = flyWith('bluesquadronnovice patternanalyzer', '4-straight', { pieces });
    expect(match.use('card:patternanalyzer').choose('focus').red.tokens).toEqual({ focus: 1, stress: 1 });
  },
});
