import { atlasOf, endingOf, monsterIn } from '../content/atlas';
import type { Campaign, Ending } from '../content/campaign';
import { movesOf } from './battle/blows';
import { hasDiceLeft } from './battle/hand';
import type { DungeonSetup, Position } from './position';
import { monsterWaits, possibleChoices, roomAt } from './rules';

const OUTCOMES: Partial<Record<Position['phase'], Ending['outcome']>> = {
  victory: 'won',
  retirement: 'drawn',
  defeat: 'lost',
};

function namesExist(position: Position, campaign: Campaign): boolean {
  const { room, bound = room, host = room, seen, trail, hero, ending, pick, owed = [] } = position;
  const { places, items, pools, endings } = atlasOf(campaign);
  return (
    [room, bound, host, ...seen, ...trail.flat()].every((id) => places.has(id)) &&
    hero.pack.every(({ id }) => items.has(id)) &&
    new Set(hero.pack.map(({ id }) => id)).size === hero.pack.length &&
    [...owed, ...(pick ? [pick.pool] : [])].every((id) => pools.has(id)) &&
    (pick?.items ?? []).every((id) => items.has(id)) &&
    (ending === undefined || endings.has(ending))
  );
}

function fightFits(position: Position, campaign: Campaign): boolean {
  const { phase, fight, room } = position;
  if (!fight) return phase !== 'fighting';
  if (!['fighting', 'death', 'deadEnd'].includes(phase)) return false;
  if (!monsterWaits(position, campaign)) return false;
  const monster = monsterIn(campaign, room);
  if (phase === 'fighting' && hasDiceLeft(fight) !== (campaign.hero.dice !== undefined))
    return false;
  return fight.hp > 0 && fight.hp <= monster.hp && fight.step < movesOf(monster).length;
}

function phaseFits(position: Position, setup: DungeonSetup): boolean {
  const campaign = setup.content;
  const { phase, ending, hero } = position;
  const outcome = ending === undefined ? undefined : endingOf(campaign, ending).outcome;
  if (outcome !== OUTCOMES[phase] || (phase === 'death') !== (hero.hp === 0)) return false;
  if (phase !== 'exploring' && phase !== 'hurrying') return true;
  const isTimed = roomAt(position, campaign).timer !== undefined;
  return isTimed === (phase === 'hurrying') && possibleChoices(position, setup).length > 0;
}

/** Whether the rules can safely go on from a position that came out of a save. */
export function isConsistent(position: Position, setup: DungeonSetup): boolean {
  return (
    (position.phase === 'picking') === (position.pick !== undefined) &&
    (position.bound === undefined || position.phase === 'picking') &&
    position.hero.hp <= position.hero.maxHp &&
    position.seen.includes(position.room) &&
    namesExist(position, setup.content) &&
    fightFits(position, setup.content) &&
    phaseFits(position, setup)
  );
}
