// Logs are made by stepping the raid's chart, which alone says who acts when.
import { openChart, stepChart } from '../../../game/chart';
import { setUp } from '../../../game/game';
import type { History } from '../../../game/history';
import type { Move, Step } from '../../../game/setup';
import { classic } from '../classic/ruleset';
import { fallsIn } from '../classic/conditions';
import { raid } from '../mode';
import { BEGIN } from '../classic/moves';
import { scriptedMove, scriptedTurn } from '../classic/player-script';
import {
  isDeed,
  type Happening,
  type Options,
  type Position,
  type RaidSetup,
} from '../classic/position';
import { rosterOf } from '../classic/roster';
import { TURN_LIMIT, type Battle, type Deed } from '../classic/rules';
import type { Scenario } from '../content/scenario';
import { recordTurn, type BattleLog, type Ledger } from './log';

type RaidStep = Step<Position, Happening>;

interface PlayedTurn {
  readonly ledgers: readonly Ledger[];
  readonly position: Position;
  /** The start of the next turn, up to its first member's choice. */
  readonly next?: RaidStep;
}

function firstTurn(setup: RaidSetup): RaidStep | undefined {
  return stepChart(classic, setup, openChart(classic, setup).position, BEGIN);
}

/** Plays on from the start of a turn until the next begins, the battle ends or the moves run out. */
function playTurn(
  setup: RaidSetup,
  start: RaidStep,
  moveAt: (position: Position) => Move | undefined,
): PlayedTurn {
  const deeds: Deed[] = start.happened.filter(isDeed);
  let { position } = start;
  let next: RaidStep | undefined;
  while (!next) {
    const move = moveAt(position);
    const step = move === undefined ? undefined : stepChart(classic, setup, position, move);
    if (!step) break;
    const { happened } = step;
    const end = happened.findIndex(({ type }) => type === 'turnBegan');
    deeds.push(...(end < 0 ? happened : happened.slice(0, end)).filter(isDeed));
    position = step.position;
    if (end >= 0) next = { position, happened: happened.slice(end) };
  }
  return { ledgers: recordTurn(deeds, rosterOf(setup.content)), position, next };
}

function namesOf(scenario: Scenario): string[] {
  return rosterOf(scenario).fighters.map(({ name }) => name);
}

/** The log of a game up to its cursor, an unfinished turn included. */
export function logOf(
  { setup, moves, cursor }: Pick<History<Options, Scenario>, 'setup' | 'moves' | 'cursor'>,
  progress?: (share: number) => void,
): BattleLog {
  const turns: BattleLog['turns'][number][] = [];
  let played = 1;
  let start = cursor > 0 && moves[0] === BEGIN ? firstTurn(setup) : undefined;
  while (start) {
    const { ledgers, next } = playTurn(setup, start, () =>
      played < cursor ? moves[played++] : undefined,
    );
    turns.push({ turn: turns.length, ledgers });
    progress?.(played / cursor);
    start = next;
  }
  return { names: namesOf(setup.content), turns };
}

export interface UnattendedBattle {
  readonly ending: Position['phase'];
  readonly battle: Battle;
  readonly log: BattleLog;
}

export function setupOf(scenario: Scenario): RaidSetup {
  return setUp(raid, '', {}, scenario) as RaidSetup;
}

/** Plays the whole battle from the player script, without the story. */
export function playUnattended(scenario: Scenario): UnattendedBattle {
  const setup = setupOf(scenario);
  const turns: BattleLog['turns'][number][] = [];
  // A stalemate goes round in circles, so a turn seen before is neither played nor stored again.
  const seen = new Map<string, PlayedTurn>();
  const triggers = rosterOf(scenario).bossScript.flatMap(({ when }) => when ?? []);
  let last = openChart(classic, setup).position;
  for (let start = firstTurn(setup); start;) {
    const turn = turns.length;
    const opening = start.happened.find((happening) => happening.type === 'turnBegan');
    const before = opening && 'battle' in opening ? opening.battle : undefined;
    // A played turn holds the bosses' half of the next one too.
    const due = triggers.map((trigger) => [fallsIn(trigger, turn), fallsIn(trigger, turn + 1)]);
    const key = JSON.stringify([before, scriptedTurn(scenario, turn), due, turn + 1 >= TURN_LIMIT]);
    const played: PlayedTurn =
      seen.get(key) ??
      playTurn(setup, { ...start, position: { ...start.position, turn } }, (position) =>
        scriptedMove(position, scenario),
      );
    seen.set(key, played);
    turns.push({ turn, ledgers: played.ledgers });
    [last, start] = [played.position, played.next];
  }
  return { ending: last.phase, battle: last.battle, log: { names: namesOf(scenario), turns } };
}
