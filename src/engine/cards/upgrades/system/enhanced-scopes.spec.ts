import { flyWith, testCard } from '../../../testing/index.js';
import { enhancedScopes } from './enhanced-scopes.js';

testCard(enhancedScopes, {
  'moves first and fires as usual': () => {
    const match = flyWith('tennumb enhancedscopes', '2-straight');
    expect([match.state.active, match.to('combat').red.skill]).toEqual(['red-1', 8]);
  },
});
