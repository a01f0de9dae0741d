import type { Offer } from '../../game/ruleset';
import type { Text } from '../../messages/text';
import { endingOf, itemOf, placeOf, placesOf } from '../../modes/dungeon/content/atlas';
import type { Campaign, Choice, Effect } from '../../modes/dungeon/content/campaign';
import { ruleOfThumb } from '../../modes/dungeon/classic/coach/tactics';
import { carried, countOf, sheetOf } from '../../modes/dungeon/classic/hero';
import { ATTACK, moveToUse, toEvent } from '../../modes/dungeon/classic/moves';
import type { DungeonSetup, Position } from '../../modes/dungeon/classic/position';
import { roomAt } from '../../modes/dungeon/classic/rules';
import { offers } from '../../modes/dungeon/classic/commands';
import type { Playtesters } from './games';

function choicesAt(position: Position, setup: DungeonSetup): Offer<Text>[] {
  return offers(position, setup).filter(({ move }) => toEvent(move)?.type !== 'use');
}

/** Each counts as having taken a choice so many times already. */
const RELUCTANCE = {
  prize: -5,
  sideRoom: 0,
  wayOn: 0.5,
  ending: 0.6,
  fight: 0.75,
  waste: 50,
  trap: 100,
};

function isWorthBuying({ give = [] }: Choice, { hero }: Position, campaign: Campaign): boolean {
  const { weapon, armour } = sheetOf(hero, campaign);
  return give.some((id) => {
    const item = itemOf(campaign, id);
    if (item.kind === 'weapon') return weapon?.kind !== 'weapon' || item.ap > weapon.ap;
    if (item.kind === 'armour') return armour?.kind !== 'armour' || item.dp > armour.dp;
    return item.kind === 'potion' || countOf(hero, id) === 0;
  });
}

/** Stands in for reading the clues: it knows what a choice does at once, and nothing further. */
function natureOf(choice: Choice, position: Position, campaign: Campaign): keyof typeof RELUCTANCE {
  const hurts = ({ hp = 0, end }: Effect = {}): boolean =>
    hp < 0 || (end !== undefined && endingOf(campaign, end).outcome !== 'won');
  if (hurts(choice) || hurts(choice.roll?.fail)) return 'trap';
  if (choice.end !== undefined) return 'ending';
  if (choice.goto !== undefined) {
    const { choices, fight } = placeOf(campaign, choice.goto).room;
    if (fight) return 'fight';
    return choices.some(({ goto }) => goto === position.room) ? 'sideRoom' : 'wayOn';
  }
  if (choice.cost) return isWorthBuying(choice, position, campaign) ? 'prize' : 'waste';
  return (choice.once ?? choice.take) ? 'prize' : 'sideRoom';
}

function reluctanceOf(
  { move }: Offer<Text>,
  position: Position,
  { content }: DungeonSetup,
): number {
  const event = toEvent(move);
  const choice = event?.type === 'choose' && roomAt(position, content).choices[event.index];
  return choice ? RELUCTANCE[natureOf(choice, position, content)] : 0;
}

export const dungeonBots: Playtesters<DungeonSetup, Position> = {
  careful(position, setup, wander) {
    const { hero, fight, phase } = position;
    if (fight) return ruleOfThumb(position, setup.content);
    const [potion] = carried(hero, setup.content, 'potion');
    if (potion && phase === 'exploring' && hero.hp <= hero.maxHp / 2) return moveToUse(potion.item);
    return wander(choicesAt(position, setup), (offer) => reluctanceOf(offer, position, setup));
  },
  careless: (position, setup, wander) =>
    position.fight ? ATTACK : wander(choicesAt(position, setup)),
  seen: ({ seen }) => seen,
  endings: ({ endings }) =>
    endings.map(({ title }) => title).filter((title) => !title.includes('{')),
  names: (campaign) =>
    new Map(placesOf(campaign).map(({ room }) => [room.id, room.name ?? room.id])),
};
