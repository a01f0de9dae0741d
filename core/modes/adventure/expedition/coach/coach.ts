import { lastWord, type Advice, type Coach } from '../../../../study/coach';
import type { World } from '../../content/world';
import { ADVENTURE_HABITS } from '../../habits';
import { isOver, type Happening, type Options, type Position } from '../position';
import { adviseExpedition, judgeExpedition } from './advice';
import { explainExpedition } from './reasons';

function lastWordOn(position: Position): Advice | undefined {
  return isOver(position)
    ? lastWord('The adventure is over.', position.phase === 'victory')
    : undefined;
}

export const expeditionCoach: Coach<Options, World, Position, Happening> = {
  measure: 'Your chance of winning',
  habits: ADVENTURE_HABITS,
  cost: 8,
  advise: (position, { content }) => lastWordOn(position) ?? adviseExpedition(content, position),
  judge: (moment) => lastWordOn(moment.position) ?? judgeExpedition(moment),
  explain: explainExpedition,
};
