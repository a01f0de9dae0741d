import { lastWord, type Advice, type Coach, type Effort } from '../../game/coach';
import type { Campaign } from './campaign';
import { adviseInFight } from './coach/fight-advice';
import { explainInFight } from './coach/fight-reasons';
import { judgeInRoom } from './coach/room-choices';
import { explainInRoom } from './coach/room-reasons';
import { usableItems } from './commands';
import type { DungeonSetup, Happening, Options, Position } from './position';

/** To rank a room's choices would be to read the unseen map. */
function betweenBattles(position: Position, campaign: Campaign): string {
  const { hp, maxHp } = position.hero;
  const reminder = 'The coach cannot see past a door: any clue is in what you have been told.';
  const wastesNothing = usableItems(position, campaign).find(
    ({ item }) => item.kind === 'potion' && hp + item.hp <= maxHp,
  );
  return wastesNothing && position.phase === 'exploring'
    ? `Drinking the ${wastesNothing.item.name} now wastes none of it, and costs no turn. ${reminder}`
    : `${reminder} Ask again in a battle, for the odds.`;
}

function isInRoom({ phase }: Position): boolean {
  return phase === 'exploring' || phase === 'hurrying';
}

function advise(position: Position, setup: DungeonSetup, effort: Effort): Advice {
  if (position.phase === 'fighting') return adviseInFight(position, setup, effort);
  if (!isInRoom(position)) return lastWord('The tale is over.', position.phase === 'victory');
  return { certainty: 'estimate', summary: betweenBattles(position, setup.content), choices: [] };
}

export const dungeonCoach: Coach<Options, Campaign, Position, Happening> = {
  measure: 'Chance of surviving the fight or the room',
  advise,
  judge: (moment) =>
    isInRoom(moment.position)
      ? judgeInRoom(moment)
      : advise(moment.position, moment.setup, 'review'),
  explain: (moment, comparison) =>
    (isInRoom(moment.position) ? explainInRoom : explainInFight)(moment, comparison),
};
