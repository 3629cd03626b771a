import { holdsOneTokenTests } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { advancedOptics } from './advanced-optics.js';

testCard(advancedOptics, holdsOneTokenTests('advancedoptics', 'focus'));
