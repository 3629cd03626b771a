import { actionsOf, choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { squadLeader } from './squad-leader.js';

testCard(squadLeader, {
  'gives a ship of lower skill an action': () => {
    const match = flyWith('lukeskywalker squadleader', '2-straight', { wingmen: ['rookiepilot', 'wedgeantilles'] });
    expect(choicesFor(match, 'card:squadleader')).toEqual(['red-2']);
    expect(actionsOf(match.choose('card:squadleader:red-2').choose('focus'), 'red-2')).toEqual(['focus']);
  },
});
