import { lastWord, type Advice, type Coach, type Effort } from '../../../../study/coach';
import type { Campaign } from '../../content/campaign';
import { personalised } from '../../content/placeholders';
import { usableItems } from '../commands';
import type { DungeonSetup, Happening, Options, Position } from '../position';
import { isCharted } from '../routes';
import { adviseByRehearsal, adviseOnTheMap } from './ahead/advice';
import { explainOnTheMap, explainRehearsed } from './ahead/reasons';
import { isSolvable } from './exact';
import { adviseInFight } from './fight-advice';
import { explainInFight } from './fight-reasons';
import { DUNGEON_HABITS, habitIn } from './habits';
import { judgeInRoom } from './room-choices';
import { explainInRoom } from './room-reasons';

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

function isOnTheMap(position: Position, campaign: Campaign): boolean {
  return (isInRoom(position) || position.phase === 'picking') && isCharted(position, campaign);
}

function advise(position: Position, setup: DungeonSetup, effort: Effort): Advice {
  const { phase } = position;
  if (phase === 'fighting') {
    return (isSolvable(position, setup.content) ? adviseInFight : adviseByRehearsal)(
      position,
      setup,
      effort,
    );
  }
  if (isOnTheMap(position, setup.content)) return adviseOnTheMap(position, setup);
  if (!isInRoom(position) && phase !== 'picking')
    return lastWord('The tale is over.', phase === 'victory');
  return { certainty: 'estimate', summary: betweenBattles(position, setup.content), choices: [] };
}

export const dungeonCoach: Coach<Options, Campaign, Position, Happening> = {
  measure: 'Your chance of surviving the fight or the room',
  habits: DUNGEON_HABITS,
  measureOf: ({ content }) =>
    content.dungeons.every(({ charted }) => charted) ? 'Your chance of winning' : undefined,
  advise: (position, setup, effort) => advise(position, personalised(setup), effort),
  judge(given) {
    const moment = { ...given, setup: personalised(given.setup) };
    const { position, setup } = moment;
    const needsHindsight = isInRoom(position) && !isCharted(position, setup.content);
    return needsHindsight ? judgeInRoom(moment) : advise(position, setup, 'review');
  },
  explain(given, comparison) {
    const moment = { ...given, setup: personalised(given.setup) };
    const { position, setup } = moment;
    const inFight =
      position.fight && isSolvable(position, setup.content) ? explainInFight : explainRehearsed;
    const explain = isOnTheMap(position, setup.content)
      ? explainOnTheMap
      : isInRoom(position)
        ? explainInRoom
        : inFight;
    return { ...explain(moment, comparison), habit: habitIn(position, setup.content, comparison) };
  },
};
