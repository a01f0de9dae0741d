import type { Score, ScoreTable } from '../../../game/scoring';
import { capitalised, counted, figure } from '../../../game/words';
import { joined, type Text } from '../../../messages/text';
import { PUZZLE_TABLE, scoreOfPuzzle } from '../../../puzzles/attempt';
import { challengeOf } from '../content/challenge';
import type { Scenario, VictoryPar } from '../content/scenario';
import { builtInOf, medalOf, rankOf } from './par';
import {
  GENERATED,
  USUAL_DIFFICULTY,
  type Difficulty,
  type Position,
  type RaidSetup,
} from './position';
import { rosterOf } from './roster';
import { totalHp } from './rules';
import { BRIEFING, STORY } from './words/messages';

export function endingTitle(position: Position, setup: RaidSetup): Text | undefined {
  const { phase } = position;
  if (phase === 'briefing' || phase === 'choosing') return undefined;
  const medal = medalOf(position, setup);
  return joined([STORY.endings[phase], medal && BRIEFING.medals[medal]], ': ');
}

function bossesLeft({ battle }: Position, content: Scenario): string {
  const { bosses } = rosterOf(content);
  return `${bosses.length > 1 ? 'bosses' : 'boss'} on ${figure(totalHp(battle, bosses))} health`;
}

export function describe(position: Position, { content }: RaidSetup): string {
  const hasFought = position.phase !== 'briefing' && position.phase !== 'withdrawn';
  return hasFought
    ? `${content.title}, turn ${position.turn + 1}, ${bossesLeft(position, content)}`
    : `${content.title}, before the battle`;
}

function generatedPar({ options, content }: RaidSetup): VictoryPar | undefined {
  return options.scenario === GENERATED ? content.par : undefined;
}

export function score(position: Position, setup: RaidSetup): Score | undefined {
  const { puzzle } = setup.content;
  if (puzzle) return position.phase === 'victory' ? scoreOfPuzzle(puzzle) : undefined;
  const rank = rankOf(position, setup.content);
  if (!rank) return undefined;
  if (position.phase !== 'victory') {
    return { rank, label: capitalised(bossesLeft(position, setup.content)) };
  }
  const turns = position.turn + 1;
  const left = rank[2] ?? 0;
  const label = `${counted(turns, 'turn')}, ${figure(left)} health left`;
  const par = generatedPar(setup);
  if (!par) return { rank, label };
  // Each seed is another puzzle, so victories are ranked by how they stand to their own par.
  const medal = medalOf(position, setup) ?? '';
  return { rank: [1, par.turns - turns, left - par.hp], label: `${label}, ${medal}` };
}

export function generatedVariant(difficulty: Difficulty): ScoreTable {
  return { key: `${GENERATED}-${difficulty}`, label: `Generated, ${difficulty}` };
}

export function scoreTable(setup: RaidSetup): ScoreTable {
  const { options, content } = setup;
  if (content.puzzle) return PUZZLE_TABLE;
  if (generatedPar(setup)) return generatedVariant(options.difficulty ?? USUAL_DIFFICULTY);
  const builtIn = builtInOf(setup);
  return builtIn
    ? { key: builtIn.id, label: builtIn.title }
    : {
        key: challengeOf(content),
        label: `${content.title}, your party of ${content.party.length}`,
      };
}
