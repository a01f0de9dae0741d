import { sumBy } from 'es-toolkit';
import type { ScorePart } from '../game/ruleset';
import { inPoints, type Score } from '../game/scoring';
import { counted } from '../game/words';
import { present } from '../present';
import type { Position, QuestSetup } from './position';
import { actAt, stopAt } from './road';
import { rowOf } from './rules';
import { ACTS, FATES } from './stock/story';

const POINTS = { danger: 20, life: 25, gold: 2, home: 500 };

export function endingTitle({ fate }: Position): string | undefined {
  return fate && FATES[fate].title;
}

export function describe(position: Position, { options, content }: QuestSetup): string {
  const { visit, hero } = position;
  const where = visit
    ? stopAt(content, visit.entry).name
    : present(ACTS[actAt(content, rowOf(position, content))]).title;
  return `${options.name}, ${hero.life} life: ${where}`;
}

/** Life and gold count only at home, so that the score never falls on the way. */
export function scoreParts({ phase, hero, trail }: Position, { content }: QuestSetup): ScorePart[] {
  const won = trail.filter(({ isWon }) => isWon);
  const danger = sumBy(won, (spot) => stopAt(content, spot).danger);
  const stops: ScorePart = [
    `${counted(won.length, 'stop')} won, by danger`,
    POINTS.danger * danger,
  ];
  if (phase !== 'home') return [stops];
  return [
    stops,
    ['A fire in the hall', POINTS.home],
    [
      `${hero.life} life and ${hero.gold} gold left`,
      POINTS.life * hero.life + POINTS.gold * hero.gold,
    ],
  ];
}

export function score(position: Position, setup: QuestSetup): Score | undefined {
  const points = sumBy(scoreParts(position, setup), ([, part]) => part);
  return points > 0 ? inPoints(points) : undefined;
}
