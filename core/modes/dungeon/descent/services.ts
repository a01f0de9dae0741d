import type { Choice, Item } from '../content/campaign';
import { KNACKS } from './content/parts';
import { SUPPLIES } from './content/relics';
import type { TierRules } from './tiers';

// What the merchant and a rest offer, short of where each leads.

const PRICES = { relic: 55, tonic: 18, firepot: 16, lesson: 60 };
const STAMPS_FOR_A_PRESENT = 5;
const SLEEP = 16;
const SLEEP_PER_FLOOR = 4;

export function wares(relics: readonly Item[], { prices }: TierRules): Choice[] {
  const sale = (label: string, price: number, goods: Partial<Choice>): Choice => ({
    label,
    cost: Math.round(price * prices),
    once: true,
    add: { stamps: 1 },
    ...goods,
  });
  const { tonic, firepot, cordial } = SUPPLIES;
  return [
    ...relics.map(({ id, name }) =>
      sale(`Buy ${name}`, PRICES.relic, { if: { lacks: [id] }, give: [id] }),
    ),
    sale('Buy a Tonic', PRICES.tonic, { give: [tonic.id] }),
    sale('Buy a Firepot', PRICES.firepot, { give: [firepot.id] }),
    sale('Pay for a lesson', PRICES.lesson, { pick: KNACKS }),
    {
      label: 'Hand in your loyalty card',
      if: { atLeast: { stamps: STAMPS_FOR_A_PRESENT } },
      say: 'She counts the stamps twice, holds them up to the light, and ages visibly.',
      add: { stamps: -STAMPS_FOR_A_PRESENT },
      give: [cordial.id],
    },
  ];
}

export function comforts(depth: number, { restHealing }: TierRules): Choice[] {
  const hp = Math.round((SLEEP + SLEEP_PER_FLOOR * depth) * restHealing);
  return [
    { label: 'Sleep', say: 'You dream that somebody is at the door.', hp },
    { label: 'Practise', say: 'You keep at it until somebody bangs on the ceiling.', pick: KNACKS },
  ];
}
