import { upgrade } from '../../vocabulary/index.js';

export const enhancedScopes = upgrade('enhancedscopes', {
  skillTreatedAs: (skill, { game }) => (game.state.phase === 'activation' ? 0 : skill),
});
