import * as z from 'zod';
import type { Setup } from '../../../game/setup';
import type { RaidIdea } from '../../../puzzles/kinds';
import type { Scenario } from '../content/scenario';
import { toAction } from './moves';
import { fighterAt, rosterOf, type Roster, type Seat } from './roster';
import {
  isAlive,
  openingBattle,
  TURN_LIMIT,
  verdict,
  type Action,
  type Battle,
  type Deed,
} from './rules';

export const GENERATED = 'generated';
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const USUAL_DIFFICULTY: Difficulty = 'normal';

export interface Options {
  readonly scenario: string;
  /** Only for a generated raid. */
  readonly difficulty?: Difficulty;
  /** The rating of a puzzle to generate in place of the scenario, and the idea that it is to have. */
  readonly puzzle?: number;
  readonly idea?: RaidIdea;
}
export type RaidSetup = Setup<Options, Scenario>;

const count = z.int().min(0);

export const positionSchema = z.object({
  phase: z.enum(['briefing', 'choosing', 'victory', 'defeat', 'stalemate', 'overdue', 'withdrawn']),
  /** Counted from 0, as in the log. */
  turn: count.max(TURN_LIMIT - 1),
  /** The member who is to act, or who acted last. */
  actor: count,
  battle: z.object({
    hp: z.array(count).readonly(),
    mana: z.array(count).readonly(),
    target: z.array(count.nullable()).readonly(),
  }),
  /** Each seat's last command, which an empty line repeats. */
  lastMoves: z.array(z.string().nullable()),
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  | Deed
  | { readonly type: 'briefed' | 'begun' | 'withdrew' | 'stalled' | 'ranOver' }
  | { readonly type: 'turnBegan' | 'won' | 'lost'; readonly turn: number; readonly battle: Battle };

export function isDeed(happening: Happening): happening is Deed {
  return 'actor' in happening;
}

export function begin({ content }: RaidSetup): Position {
  return openingPosition(content);
}

export function openingPosition(scenario: Scenario): Position {
  const roster = rosterOf(scenario);
  return {
    phase: 'briefing',
    turn: 0,
    actor: roster.bosses.length,
    battle: openingBattle(roster),
    lastMoves: roster.fighters.map(() => null),
  };
}

/** Only a member whom the player script leaves out may pass. */
export function mayTake(action: Action, actor: Seat, roster: Roster): boolean {
  if (action === 'pass') return roster.playerScript?.[actor]?.length === 0;
  return action.whom === 'target' || action.whom < roster.fighters.length;
}

export function isConsistent(
  { phase, actor, battle, lastMoves }: Position,
  setup: RaidSetup,
): boolean {
  const roster = rosterOf(setup.content);
  const seats = roster.fighters.length;
  const isRepeatable = (move: string | null, seat: Seat): boolean => {
    const action = move === null ? undefined : toAction(move);
    return action ? mayTake(action, seat, roster) : move === null;
  };
  return (
    [battle.hp, battle.mana, battle.target, lastMoves].every(({ length }) => length === seats) &&
    battle.hp.every((hp, seat) => hp <= fighterAt(roster, seat).maxHp) &&
    battle.target.every((target) => target === null || target < seats) &&
    lastMoves.every(isRepeatable) &&
    roster.party.some(({ seat }) => seat === actor) &&
    (phase !== 'choosing' || isAlive(battle, actor)) &&
    verdict(battle, roster) === (phase === 'victory' || phase === 'defeat' ? phase : undefined)
  );
}
