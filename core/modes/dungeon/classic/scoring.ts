import { sumBy } from 'es-toolkit';
import type { ScorePart, Sequel } from '../../../game/ruleset';
import { inPoints, type Score, type ScoreTable } from '../../../game/scoring';
import { counted, figure } from '../../../game/words';
import type { Text } from '../../../messages/text';
import { endingOf, monsterIn, placeOf } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import { editionOf, isBuiltIn } from '../content/format';
import { levelOf } from './hero';
import type { DungeonSetup, Position } from './position';
import { isCharted } from './routes';
import { STORY } from './words/messages';

const POINTS_PER_XP = 2;
const POINTS_PER_DESCENT = 100;
const WINNING_BONUS = 500;

function depthReached({ seen }: Position, campaign: Campaign): number {
  return Math.max(1, ...seen.map((id) => placeOf(campaign, id).depth));
}

function bonusOf({ ending }: Position, campaign: Campaign): number {
  if (ending === undefined) return 0;
  const { bonus, outcome } = endingOf(campaign, ending);
  return bonus ?? (outcome === 'won' ? WINNING_BONUS : 0);
}

/** No part of it ever falls as play goes on. */
export function scoreParts(position: Position, { content }: DungeonSetup): ScorePart[] {
  const { goldFound, xp } = position.hero;
  const descents = depthReached(position, content) - 1;
  const parts: ScorePart[] = [
    [`${figure(goldFound)} gold found`, goldFound],
    [`${figure(xp)} experience`, POINTS_PER_XP * xp],
    [counted(descents, 'flight of stairs', 'flights of stairs'), POINTS_PER_DESCENT * descents],
    ['The ending', bonusOf(position, content)],
  ];
  return parts.filter(([, points]) => points > 0);
}

export function endingTitle(position: Position, { content }: DungeonSetup): Text | undefined {
  const { phase, ending, fight, room } = position;
  if (ending !== undefined) return endingOf(content, ending).title;
  if (phase === 'death')
    return fight && STORY.slainTitle({ monster: monsterIn(content, room).name });
  if (phase === 'deadEnd') return fight ? STORY.stalemateTitle : STORY.stuckTitle;
  return undefined;
}

export function score(position: Position, setup: DungeonSetup): Score | undefined {
  const points = sumBy(scoreParts(position, setup), ([, part]) => part);
  return points > 0 ? inPoints(points) : undefined;
}

export function describe({ room, hero }: Position, { content, options }: DungeonSetup): string {
  const { depth, name } = placeOf(content, room);
  const where = isCharted({ room }, content) ? 'on floor' : 'in dungeon';
  return `${options.name}, level ${levelOf(hero.xp, content)}, ${where} ${depth}: ${name}`;
}

export function scoreTable({ content }: DungeonSetup): ScoreTable {
  return { key: editionOf(content), label: content.title };
}

export function sequel(
  _position: Position,
  { options, content }: DungeonSetup,
): Sequel | undefined {
  return isBuiltIn(content)
    ? { label: 'Try the Descent', options: { ...options, descent: 1 } }
    : undefined;
}
