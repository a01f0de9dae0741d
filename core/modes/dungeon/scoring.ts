import { inPoints, type Score, type Variant } from '../../game/scoring';
import { endingOf, monsterIn, placeOf } from './atlas';
import type { Campaign } from './campaign';
import { editionOf } from './format';
import { levelOf } from './hero';
import type { DungeonSetup, Position } from './position';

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
function pointsOf(position: Position, campaign: Campaign): number {
  const { goldFound, xp } = position.hero;
  const descents = depthReached(position, campaign) - 1;
  return (
    goldFound + POINTS_PER_XP * xp + POINTS_PER_DESCENT * descents + bonusOf(position, campaign)
  );
}

export function endingTitle(position: Position, { content }: DungeonSetup): string | undefined {
  const { phase, ending, fight, room } = position;
  if (ending !== undefined) return endingOf(content, ending).title;
  if (phase === 'death') return fight ? `Slain by ${monsterIn(content, room).name}` : 'Game over';
  if (phase === 'deadEnd') return fight ? 'Stalemate' : 'No way on';
  return undefined;
}

export function score(position: Position, { content }: DungeonSetup): Score | undefined {
  const points = pointsOf(position, content);
  return points > 0 ? inPoints(points) : undefined;
}

export function describe({ room, hero }: Position, { content, options }: DungeonSetup): string {
  const { depth, name } = placeOf(content, room);
  return `${options.name}, level ${levelOf(hero.xp, content)}, in dungeon ${depth}: ${name}`;
}

export function variant({ content }: DungeonSetup): Variant {
  return { key: editionOf(content), label: content.title };
}
