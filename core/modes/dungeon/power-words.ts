import { capitalised, listed } from '../../game/words';
import type { Gains, Item } from './campaign';
import { BLOOD_PRICE, DEEP_FOCUS, PURSE } from './powers';
import type { Bend, Circumstance, Cue, Deed, Measure, Trigger } from './powers';

// What an item does is worded from its rules, so that the words cannot be wrong.

const CUE_WORDS: Record<Cue, string> = {
  start: 'As a fight begins',
  round: 'Each round',
  attack: 'When you attack',
  six: 'When your attack rolls a 6',
  low: 'When your attack rolls a 1 or 2',
  defend: 'When you defend',
  parry: 'When you defend and a blow does no harm',
  hurt: 'When a blow hurts you',
  skill: 'When you use a skill',
  drink: 'When you drink in battle',
  victory: 'When you win a fight',
};

const CIRCUMSTANCE_WORDS: Record<Circumstance, string> = {
  wounded: 'you are at half health or less',
  warded: 'you have ward',
  focused: 'you hold 2 focus or more',
  idle: 'the monster is not about to strike',
  poisoned: 'the monster is poisoned',
  failing: 'the monster is at half health or less',
};

const MEASURE_WORDS: Record<Measure, string> = {
  focus: 'each focus you hold',
  poison: 'each poison it has',
  ward: 'each ward you have',
  purse: `each ${PURSE} GP you hold`,
};

const BEND_WORDS: Record<Bend, string> = {
  bestAttack: 'You attack with the better of two dice',
  bestGuard: 'You defend with the better of two dice',
  highFives: 'An attack’s 5 counts as a 6',
  pierce: 'Your attacks ignore a raised guard and its spikes',
  curseProof: 'Your defense counts against curses',
  lastingPoison: 'Poison never fades',
  quickDrink: 'Drinking takes no turn',
  bloodPrice: `A skill takes ${BLOOD_PRICE} HP for each focus that you lack`,
  deepFocus: `You can hold ${DEEP_FOCUS} more focus`,
  calm: 'Monsters’ fury gains them 1 AP less',
  cleanEscape: 'You flee without a parting blow',
  spareLife: 'Once, a killing blow leaves you with a quarter of your health',
};

const STRIKES = [
  '',
  'attack',
  'attack twice',
  ...['three', 'four', 'five'].map((n) => `attack ${n} times`),
];

/** `times` is what its `per` came to, once it has been done. */
export function describeDeed(deed: Deed, times?: number): string {
  const some = (amount: number | undefined, words: (total: number) => string): string[] =>
    amount ? [words(amount * (times ?? 1))] : [];
  const isAimed = deed.strike === 1 && !!deed.edge && !deed.per;
  const amounts = [
    ...some(deed.focus, (total) => `+${total} focus`),
    ...some(deed.ward, (total) => `+${total} ward`),
    ...some(deed.might, (total) => `+${total} AP for the fight`),
    ...some(isAimed ? 0 : deed.edge, (total) => `+${total} to your next blow`),
    ...some(deed.hp, (total) => (total < 0 ? `lose ${-total} HP` : `heal ${total}`)),
    ...some(deed.gp, (total) => `+${total} GP`),
    ...some(deed.sunder, (total) => `strip ${total} DP`),
    ...some(deed.weaken, (total) => `sap ${total} AP`),
    ...some(deed.poison, (total) => `add ${total} poison`),
    ...some(deed.damage, (total) => `deal ${total} damage`),
  ];
  const per = deed.per && times === undefined ? MEASURE_WORDS[deed.per] : undefined;
  return [
    ...(per ? [`${listed(amounts)} for ${per}`] : amounts),
    ...(deed.stun ? ['stun'] : []),
    ...(deed.guard ? ['defend'] : []),
    ...(deed.strike
      ? [isAimed ? `attack with +${deed.edge ?? 0}` : (STRIKES[deed.strike] ?? '')]
      : []),
  ].join(', ');
}

function describeTrigger(trigger: Trigger): string {
  const circumstance = trigger.while ? `, if ${CIRCUMSTANCE_WORDS[trigger.while]}` : '';
  const deed = describeDeed(trigger);
  // A relic that answers an attack is just in time for it.
  const timely = trigger.when === 'attack' ? deed.replace('your next blow', 'the blow') : deed;
  return `${CUE_WORDS[trigger.when]}${circumstance}: ${timely}`;
}

export function describeGains({ hp, ap, dp }: Gains): string {
  const gains = Object.entries({ HP: hp, AP: ap, DP: dp });
  return listed(gains.flatMap(([stat, gain]) => (gain ? [`+${gain} ${stat}`] : [])));
}

export function powerOf(item: Item): string | undefined {
  switch (item.kind) {
    case 'weapon':
      return `+${item.ap} AP`;
    case 'armour':
      return `+${item.dp} DP`;
    case 'potion':
      return `heals ${item.hp}`;
    case 'bomb':
      return `${item.damage} damage`;
    case 'training':
      return `${describeGains(item)} for good`;
    case 'skill':
      return `Skill, for ${item.focus} focus: ${describeDeed(item.does)}`;
    case 'relic':
      return [
        ...(item.bends ?? []).map((bend) => BEND_WORDS[bend]),
        ...(item.triggers ?? []).map(describeTrigger),
      ]
        .map(capitalised)
        .join('. ');
    case 'key':
      return undefined;
  }
}

export function describeItem(item: Item): string {
  const power = powerOf(item);
  return `${item.name}${power ? ` (${power})` : ''}. ${item.about ?? ''}`.trim();
}
