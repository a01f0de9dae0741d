import { bestMatches } from '../../../content/typed';
import type { History } from '../../../game/history';
import type { Countdown, Offer, Parsed } from '../../../game/ruleset';
import { folded } from '../../../game/words';
import { plain } from '../../../messages/grammar';
import { capital, joined, withAside, withFullStop, type Text } from '../../../messages/text';
import { itemOf } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import { labelOf } from '../content/placeholders';
import { basicEntries, fleeOffers, skillEntries } from './battle/offers';
import { holds } from './conditions';
import { carried, countOf, type Stack } from './hero';
import { moveToChoose, moveToTake, moveToUse, TIMEOUT, toEvent } from './moves';
import type { DungeonSetup, Position } from './position';
import { isCharted } from './routes';
import { isDone, openChoices, possibleChoices, roomAt, type OpenChoice } from './rules';
import { guardedTerms, openTerms } from './terms';
import { ACTIONS } from './words/messages';
import { describePower, inUnits } from './words/power-words';

const LAST_DIGIT = 9;

/** Potions while hurt, and bombs while there is something to throw them at. */
export function usableItems({ hero, fight }: Position, campaign: Campaign): Stack[] {
  return carried(hero, campaign, 'potion', 'bomb').filter(({ item }) =>
    item.kind === 'potion' ? hero.hp < hero.maxHp : fight !== undefined,
  );
}

/** A charted dungeon also says when a potion would be partly wasted. */
function itemOffer({ item, count }: Stack, position: Position, campaign: Campaign): Offer<Text> {
  const label = (item.kind === 'potion' ? ACTIONS.drink : ACTIONS.throw)({ item: item.name });
  const missing = position.hero.maxHp - position.hero.hp;
  const spills =
    item.kind === 'potion' && missing > 0 && missing < item.hp && isCharted(position, campaign);
  const left = ACTIONS.left({ count });
  const detail = spills
    ? withAside(ACTIONS.spills({ missing, hp: item.hp }), left)
    : joined([describePower(item), left], ', ');
  return { move: moveToUse(item), label, detail };
}

function choiceOffer(open: OpenChoice, position: Position, setup: DungeonSetup): Offer<Text> {
  const { choice, index, isSpent } = open;
  const campaign = setup.content;
  const label = labelOf(choice.label, position, setup);
  const isOpen = isCharted(position, campaign);
  const terms = (isOpen ? openTerms : guardedTerms)(choice, campaign);
  const missing = position.hero.maxHp - position.hero.hp;
  const spills = isOpen && (choice.hp ?? 0) > missing && !choice.raise;
  const waste = spills && (missing > 0 ? ACTIONS.lacks({ missing }) : ACTIONS.unhurt);
  const hasTerms = terms.length > 0 && !isSpent;
  return {
    move: moveToChoose(index),
    label,
    ...(hasTerms && { detail: withAside(joined(terms, ', '), waste) }),
  };
}

function pickOffer(id: string, campaign: Campaign): Offer<Text> {
  const item = itemOf(campaign, id);
  const detail = describePower(item);
  return { move: moveToTake(item), label: item.name, ...(detail && { detail }) };
}

/** No moves, but worth knowing: what the hero could choose with more gold. */
export function tooDear(position: Position, setup: DungeonSetup): Offer<Text>[] {
  if (position.phase !== 'exploring') return [];
  return openChoices(position, setup)
    .filter(({ isAffordable }) => !isAffordable)
    .map((open) => choiceOffer(open, position, setup));
}

/** No moves either: the choices that the author shows dimmed while their conditions fail. */
export function lockedChoices(position: Position, setup: DungeonSetup): Entry[] {
  if (position.phase !== 'exploring') return [];
  return roomAt(position, setup.content).choices.flatMap(({ label, locked, if: needs }, index) =>
    locked && !holds(needs, position, setup) && !isDone(position, `choice ${index}`)
      ? {
          offer: { move: moveToChoose(index), label: labelOf(label, position, setup) },
          shut: locked,
        }
      : [],
  );
}

/** One numbered line of what is on offer. One that is of no use just now keeps its place, and says why. */
export interface Entry {
  readonly offer: Offer<Text>;
  readonly shut?: Text;
}

/** In the campaign's order, which no fight changes. `spent` are the ids of any that have run out in it. */
function packEntries(position: Position, campaign: Campaign, spent: readonly string[]): Entry[] {
  const { hero } = position;
  return campaign.items.flatMap((item) => {
    const count = countOf(hero, item.id);
    if (
      (item.kind !== 'potion' && item.kind !== 'bomb') ||
      (count === 0 && !spent.includes(item.id))
    )
      return [];
    const offer = itemOffer({ item, count }, position, campaign);
    if (count === 0) return { offer, shut: ACTIONS.noneLeft };
    return item.kind === 'potion' && hero.hp === hero.maxHp
      ? { offer, shut: ACTIONS.unhurt }
      : { offer };
  });
}

function entriesOf(
  position: Position,
  setup: DungeonSetup,
  spent: readonly string[] | undefined,
): Entry[] {
  const campaign = setup.content;
  const open = (some: readonly Offer<Text>[]): Entry[] => some.map((offer) => ({ offer }));
  const choices = (): Entry[] =>
    open(possibleChoices(position, setup).map((choice) => choiceOffer(choice, position, setup)));
  const usable = (): Entry[] =>
    open(usableItems(position, campaign).map((stack) => itemOffer(stack, position, campaign)));
  switch (position.phase) {
    case 'fighting':
      return [
        ...basicEntries(position, campaign),
        ...skillEntries(position, campaign),
        ...(spent || isCharted(position, campaign)
          ? packEntries(position, campaign, spent ?? [])
          : usable()),
        ...open(fleeOffers(position, campaign)),
      ];
    case 'picking':
      return open(position.pick?.items.map((id) => pickOffer(id, campaign)) ?? []);
    case 'exploring':
      return [...choices(), ...usable()];
    case 'hurrying':
      return choices();
    default:
      return [];
  }
}

/**
 * In the order of their numbers. Those stay put through a fight for a hand of cards, which gives
 * `spent`, and on a charted floor. The classic's menu in a terminal lists only what is of use.
 */
export function menuOf(
  position: Position,
  setup: DungeonSetup,
  spent?: readonly string[],
): Entry[] {
  return entriesOf(position, setup, spent).map(({ offer, ...entry }, index) => ({
    ...entry,
    offer:
      index < LAST_DIGIT ? { ...offer, keys: [String(index + 1), ...(offer.keys ?? [])] } : offer,
  }));
}

export function offers(position: Position, setup: DungeonSetup): Offer<Text>[] {
  return menuOf(position, setup).flatMap(({ offer, shut }) => (shut ? [] : offer));
}

export function countdown(position: Position, { content }: DungeonSetup): Countdown | undefined {
  const { timer } = roomAt(position, content);
  return position.phase === 'hurrying' && timer
    ? { seconds: timer.seconds, move: TIMEOUT }
    : undefined;
}

function named(answer: string, choices: readonly Offer<Text>[]): Offer<Text> | undefined {
  // A stray letter or digit must not pick a choice that happens to contain it.
  const mayBeWords = answer.replace(/\p{P}/gu, ' ').trim().length > 2;
  const least = mayBeWords ? 'words' : 'whole';
  const [match, rival] = bestMatches(answer, choices, ({ label }) => plain(label), least);
  return rival ? undefined : match;
}

/** Takes a choice's number, its key, or words that only one choice has. */
export function parse(line: string, position: Position, setup: DungeonSetup): Parsed {
  const answer = folded(line);
  const menu = menuOf(position, setup);
  const all = menu.map(({ offer }) => offer);
  if (all.length === 0) return { refusal: ACTIONS.over };
  const number = /^(\d+)[.)]?$/.exec(answer)?.[1];
  const exact = all.find(
    ({ label, keys }) => folded(plain(label)) === answer || keys?.includes(answer),
  );
  const chosen = number ? all[Number(number) - 1] : (exact ?? named(answer, all));
  const shut = chosen && menu[all.indexOf(chosen)]?.shut;
  if (chosen && !shut) return { move: chosen.move };
  if (shut === ACTIONS.unhurt || shut === ACTIONS.onGuard)
    return { refusal: withFullStop(capital(shut)) };
  const locked = chosen
    ? undefined
    : lockedChoices(position, setup).find(({ offer }) => named(answer, [offer]));
  if (locked?.shut) return { refusal: locked.shut };
  const dear = chosen ?? named(answer, tooDear(position, setup));
  const { fight, hero } = position;
  const means = fight ? ACTIONS.focus({ amount: fight.focus ?? 0 }) : inUnits(hero.gp, 'GP');
  if (dear) return { refusal: ACTIONS.tooDear({ price: dear.detail ?? '', means }) };
  const range = all.length === 1 ? ACTIONS.typeOne : ACTIONS.typeNumber({ last: all.length });
  return { refusal: joined([ACTIONS.noSuchChoice, range]) };
}

/** The ids of what has been used in this fight, so that a card stays in its slot when the last one goes. */
export function usedInFight({ moves, cursor }: Pick<History, 'moves' | 'cursor'>): string[] {
  const used: string[] = [];
  for (let at = cursor - 1; at >= 0; at--) {
    const event = toEvent(moves[at] ?? '');
    if (event?.type === 'use') used.push(event.item);
    else if (event?.type !== 'attack' && event?.type !== 'defend') break;
  }
  return used;
}
