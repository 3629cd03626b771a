import { holdsOneTokenTests } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { commRelay } from './comm-relay.js';

testCard(commRelay, holdsOneTokenTests('commrelay', 'evade'));
