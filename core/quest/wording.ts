import { giftsInWords, STOP_KINDS } from './gifts';
import { strengthOfGifts } from './kit';
import type { Gain, Hero, QuestSetup } from './position';
import { nameOf, ROWS, stopAt, type Halt, type Road, type Spot } from './road';
import { costOf, prizeOf } from './rules';
import { BOONS } from './stock/boons';
import { COMPANIONS } from './stock/companions';
import { termsOf } from './tiers';

export const HALT_NAMES: Record<Halt['kind'], string> = {
  camp: 'a camp',
  merchant: 'a merchant',
  scene: 'a meeting',
};

export function signed(amount: number, what: string): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${what}`;
}

/** Kindness is left out: it is its own reward, until the end. */
export function gainInWords({ life, maxLife, gold, scouting, boon, companion }: Gain): string {
  return [
    life && signed(life, 'life'),
    maxLife && signed(maxLife, 'maximum life'),
    gold && signed(gold, 'gold'),
    scouting && 'the next stop plays one step easier',
    boon && `${BOONS[boon].name} (${giftsInWords(BOONS[boon].gifts).join(', ')})`,
    companion &&
      `${COMPANIONS[companion].name}, a ${COMPANIONS[companion].calling.toLowerCase()} (${giftsInWords(COMPANIONS[companion].gifts).join(', ')})`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** "Troll: Penny Bridge". */
export function titleOf(road: Road, spot: Spot): string {
  return `${STOP_KINDS[stopAt(road, spot).game]}: ${nameOf(road, spot)}`;
}

export function stakesOf(spot: Spot, hero: Hero, { content, options }: QuestSetup): string {
  const stop = stopAt(content, spot);
  const prize = [spot.row === ROWS - 1 && 'the Ember', gainInWords(prizeOf(stop, hero))]
    .filter(Boolean)
    .join('; ');
  const price =
    stop.halt?.kind === 'merchant' ? `, with boons at ${termsOf(options.tier).boonPrice} gold` : '';
  const beyond = stop.halt ? ` Then ${HALT_NAMES[stop.halt.kind]}${price}.` : '';
  const cold = strengthOfGifts(spot.row) < 1 ? ', and the cold halves every boon' : '';
  return `Danger ${stop.danger}${cold}. Win: ${prize}. Lose: ${signed(-costOf(stop, options.tier), 'life')}.${beyond}`;
}
