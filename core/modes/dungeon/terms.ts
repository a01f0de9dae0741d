import { endingOf, itemOf, monsterIn, placeOf, poolOf } from './atlas';
import { DIE, type Campaign, type Choice, type Effect, type Monster } from './campaign';
import { describeGains, powerOf } from './power-words';

// What a choice tells the player before it is made.

const ENDS = { won: 'wins the game', drawn: 'ends the game', lost: 'loses the game' };

function signed(amount: number | undefined, unit: string): string[] {
  return amount ? [`${amount > 0 ? '+' : '−'}${Math.abs(amount)} ${unit}`] : [];
}

export function describeMonster({ hp, ap, dp, pattern }: Monster): string {
  return `${hp} HP, ${ap} AP, ${dp} DP; ${pattern.join(', ')}`;
}

function fightBehind(goto: string | undefined, campaign: Campaign, label: string): string[] {
  const room = goto === undefined ? undefined : placeOf(campaign, goto).room;
  if (!room?.fight) return [];
  const monster = monsterIn(campaign, room.id);
  if (room.sign) {
    const figures = describeMonster(monster);
    return [label.includes(monster.name) ? figures : `fight ${monster.name} (${figures})`];
  }
  const prize = termsOf({ ...room.fight.win, goto: undefined }, campaign).join(', ');
  const mercy = room.fight.lose ? '; losing does not kill' : '';
  return [`fight ${monster.name} (${describeMonster(monster)})${prize && ` for ${prize}`}${mercy}`];
}

/** All that an effect does to the hero. An item that `label` names is not named again. */
export function termsOf(effect: Effect, campaign: Campaign, label = ''): string[] {
  const { give = [], take = [], raise, pick, find } = effect;
  const gift = (id: string): string => {
    const item = itemOf(campaign, id);
    const power = powerOf(item);
    if (power && label.includes(item.name)) return power;
    return power ? `${item.name} (${power})` : item.name;
  };
  return [
    ...take.map((id) => `give up ${itemOf(campaign, id).name}`),
    ...signed(effect.hp, 'HP'),
    ...signed(effect.gp, 'GP'),
    ...signed(effect.xp, 'XP'),
    ...(raise ? [`${describeGains(raise)} for good`] : []),
    ...give.map(gift),
    ...(find === undefined ? [] : [`a random ${poolOf(campaign, find).name}`]),
    ...(pick === undefined ? [] : [`your choice of ${poolOf(campaign, pick).name}`]),
    ...fightBehind(effect.goto, campaign, label),
    ...(effect.end === undefined ? [] : [ENDS[endingOf(campaign, effect.end).outcome]]),
  ];
}

function oddsOf({ needs }: NonNullable<Choice['roll']>): string {
  return `roll ${needs}${needs < DIE ? ' or more' : ''}`;
}

/** A price comes with what it buys, and a gamble with its odds. Nothing else is given away. */
export function guardedTerms({ cost, give = [], roll }: Choice, campaign: Campaign): string[] {
  return [
    ...(cost ? [`${cost} GP`, ...give.flatMap((id) => powerOf(itemOf(campaign, id)) ?? [])] : []),
    ...(roll ? [oddsOf(roll)] : []),
  ];
}

/** In a charted dungeon a choice hides nothing. */
export function openTerms(choice: Choice, campaign: Campaign): string[] {
  const { cost, roll, label } = choice;
  const side = (effect: Effect): string => termsOf(effect, campaign).join(', ') || 'nothing';
  const terms = [
    ...termsOf(choice, campaign, label),
    ...(roll ? [`${oddsOf(roll)}: ${side(roll.pass)}; otherwise ${side(roll.fail)}`] : []),
  ];
  if (!cost) return terms;
  return [terms.length > 0 ? `${cost} GP: ${terms.join(', ')}` : `${cost} GP`];
}
