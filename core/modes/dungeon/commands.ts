import { bestMatches } from '../../content/typed';
import type { Countdown, Move, Offer, Parsed } from '../../game/mode';
import { folded } from '../../game/words';
import { itemOf, monsterIn } from './atlas';
import { damageOf } from './blows';
import { DIE, type Campaign, type Item } from './campaign';
import { carried, sheetOf, type Stack } from './hero';
import { withHeroName } from './placeholders';
import type { DungeonSetup, Fight, Position } from './position';
import { openChoices, possibleChoices, roomAt, type OpenChoice } from './rules';

export type DungeonEvent =
  | { type: 'attack' | 'defend' | 'timeout' }
  | { type: 'choose'; index: number }
  | { type: 'use'; item: string };

export const ATTACK = 'attack';
export const DEFEND = 'defend';
const TIMEOUT = 'timeout';
const USE = 'use ';
const LAST_DIGIT = 9;

export function moveToUse({ id }: Item): Move {
  return USE + id;
}

/** A choice's move is its number in the file, whichever others are hidden at the time. */
export function moveToChoose(index: number): Move {
  return String(index + 1);
}

export function toEvent(move: Move): DungeonEvent | undefined {
  if (move === ATTACK || move === DEFEND || move === TIMEOUT) return { type: move };
  if (move.startsWith(USE)) return { type: 'use', item: move.slice(USE.length) };
  return /^[1-9]\d?$/.test(move) ? { type: 'choose', index: Number(move) - 1 } : undefined;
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
    case 'key':
      return undefined;
  }
}

/** Potions while hurt, and bombs while there is something to throw them at. */
export function usableItems({ hero, fight }: Position, campaign: Campaign): Stack[] {
  return carried(hero, campaign, 'potion', 'bomb').filter(({ item }) =>
    item.kind === 'potion' ? hero.hp < hero.maxHp : fight !== undefined,
  );
}

function itemOffer({ item, count }: Stack): Offer {
  const label = `${item.kind === 'potion' ? 'Drink' : 'Throw'} ${item.name}`;
  return { move: moveToUse(item), label, detail: `${powerOf(item) ?? ''}, ${count} left` };
}

/** A price comes with what it buys, and a gamble with its odds. Nothing else is given away. */
function choiceOffer({ choice, index, isSpent }: OpenChoice, setup: DungeonSetup): Offer {
  const { cost, give = [], roll } = choice;
  const campaign = setup.content;
  const label = withHeroName(choice.label, setup.options.name);
  const terms = [
    ...(cost ? [`${cost} GP`, ...give.flatMap((id) => powerOf(itemOf(campaign, id)) ?? [])] : []),
    ...(roll ? [`roll ${roll.needs}${roll.needs < DIE ? ' or more' : ''}`] : []),
  ];
  const hasTerms = terms.length > 0 && !isSpent;
  return { move: moveToChoose(index), label, ...(hasTerms && { detail: terms.join(', ') }) };
}

/** No moves, but worth knowing: what the hero could choose with more gold. */
export function tooDear(position: Position, setup: DungeonSetup): Offer[] {
  if (position.phase !== 'exploring') return [];
  return openChoices(position, setup)
    .filter(({ isAffordable }) => !isAffordable)
    .map((open) => choiceOffer(open, setup));
}

function battleOffers({ hero, room }: Position, { guard }: Fight, campaign: Campaign): Offer[] {
  const { ap, dp } = sheetOf(hero, campaign);
  const monster = monsterIn(campaign, room);
  const [least, most] = [1, DIE].map((roll) => damageOf(roll, ap, monster.dp + guard));
  const reach = most ? `${least ?? 0} to ${most} damage` : 'cannot get through';
  const price = guard > 0 && monster.spikes ? `, costs you ${monster.spikes} HP` : '';
  return [
    { move: ATTACK, label: 'Attack', detail: reach + price, keys: ['a'] },
    { move: DEFEND, label: 'Defend', detail: `defense ${dp + 1} to ${dp + DIE}`, keys: ['d'] },
  ];
}

function unnumberedOffers(position: Position, setup: DungeonSetup): Offer[] {
  const campaign = setup.content;
  const { phase, fight } = position;
  const choices = (): Offer[] =>
    possibleChoices(position, setup).map((open) => choiceOffer(open, setup));
  const items = usableItems(position, campaign).map(itemOffer);
  if (phase === 'fighting' && fight) return [...battleOffers(position, fight, campaign), ...items];
  if (phase === 'exploring') return [...choices(), ...items];
  return phase === 'hurrying' ? choices() : [];
}

export function offers(position: Position, setup: DungeonSetup): Offer[] {
  return unnumberedOffers(position, setup).map((offer, index) =>
    index < LAST_DIGIT ? { ...offer, keys: [String(index + 1), ...(offer.keys ?? [])] } : offer,
  );
}

export function countdown(position: Position, { content }: DungeonSetup): Countdown | undefined {
  const { timer } = roomAt(position, content);
  return position.phase === 'hurrying' && timer
    ? { seconds: timer.seconds, move: TIMEOUT }
    : undefined;
}

function named(answer: string, choices: readonly Offer[]): Offer | undefined {
  // A stray letter or digit must not pick a choice that happens to contain it.
  const mayBeWords = answer.replace(/\p{P}/gu, ' ').trim().length > 2;
  const least = mayBeWords ? 'words' : 'whole';
  const [match, rival] = bestMatches(answer, choices, ({ label }) => label, least);
  return rival ? undefined : match;
}

/** Takes a choice's number, its key, or words that only one choice has. */
export function parse(line: string, position: Position, setup: DungeonSetup): Parsed {
  const answer = folded(line);
  const open = offers(position, setup);
  if (open.length === 0) return { refusal: 'The game is over.' };
  const number = /^(\d+)[.)]?$/.exec(answer)?.[1];
  const exact = open.find(({ label, keys }) => folded(label) === answer || keys?.includes(answer));
  const chosen = number ? open[Number(number) - 1] : (exact ?? named(answer, open));
  if (chosen) return { move: chosen.move };
  const dear = named(answer, tooDear(position, setup));
  if (dear) return { refusal: `That needs ${dear.detail ?? ''}. You have ${position.hero.gp} GP.` };
  const range = open.length === 1 ? 'Type 1' : `Type a number from 1 to ${open.length}`;
  return { refusal: `That is not one of the choices. ${range}.` };
}
