import type { Offer } from '../../game/mode';
import { endingOf, placesOf } from '../../modes/dungeon/atlas';
import type { Effect } from '../../modes/dungeon/campaign';
import { ruleOfThumb } from '../../modes/dungeon/coach/tactics';
import { ATTACK, moveToUse, toEvent } from '../../modes/dungeon/moves';
import { carried } from '../../modes/dungeon/hero';
import { dungeon } from '../../modes/dungeon/mode';
import type { DungeonSetup, Position } from '../../modes/dungeon/position';
import { roomAt } from '../../modes/dungeon/rules';
import type { Playtesters } from './games';

function choicesAt(position: Position, setup: DungeonSetup): Offer[] {
  return dungeon.offers(position, setup).filter(({ move }) => toEvent(move)?.type !== 'use');
}

/** Stands in for reading the clues: it knows which choices hurt at once, and nothing further. */
function isTrap({ move }: Offer, position: Position, { content }: DungeonSetup): boolean {
  const event = toEvent(move);
  const choice = event?.type === 'choose' && roomAt(position, content).choices[event.index];
  const hurts = ({ hp = 0, end }: Effect = {}): boolean =>
    hp < 0 || (end !== undefined && endingOf(content, end).outcome !== 'won');
  return choice ? hurts(choice) || hurts(choice.roll?.fail) : false;
}

/** A trap may be the only way on, so it is taken once all else has been tried this often. */
const PATIENCE = 4;

export const dungeonBots: Playtesters<DungeonSetup, Position> = {
  careful(position, setup, wander) {
    const { hero, fight, phase } = position;
    if (fight) return ruleOfThumb(position, setup.content);
    const [potion] = carried(hero, setup.content, 'potion');
    if (potion && phase === 'exploring' && hero.hp <= hero.maxHp / 2) return moveToUse(potion.item);
    const reluctance = (offer: Offer): number => (isTrap(offer, position, setup) ? PATIENCE : 0);
    return wander(choicesAt(position, setup), reluctance);
  },
  careless: (position, setup, wander) =>
    position.fight ? ATTACK : wander(choicesAt(position, setup)),
  seen: ({ seen }) => seen,
  names: (campaign) =>
    new Map(placesOf(campaign).map(({ room }) => [room.id, room.name ?? room.id])),
};
