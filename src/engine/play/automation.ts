import type { ConditionCard, DamageCard, PilotCard, UpgradeCard } from '../catalog/index.js';
import type { Rulebook } from '../core/index.js';

/** Whether a rulebook applies all of a card's text. A card is defined only once all of it is. */
export const isAutomated = {
  pilot: (rulebook: Rulebook, { key, text }: PilotCard): boolean => text === '' || !!rulebook.find('pilot', key),
  upgrade: (rulebook: Rulebook, { xws }: Pick<UpgradeCard, 'xws'>): boolean => !!rulebook.find('upgrade', xws),
  condition: (rulebook: Rulebook, { xws }: ConditionCard): boolean => !!rulebook.find('condition', xws),
  damage: (rulebook: Rulebook, deck: string, { id }: Pick<DamageCard, 'id'>): boolean =>
    !!rulebook.find('damage', `${deck}/${id}`),
};
