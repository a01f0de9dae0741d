import type { Move } from '../../game/mode';
import { recordTurn, type BattleLog, type Ledger } from './log/log';
import { BEGIN, toMove } from './moves';
import type { Position } from './position';
import { rosterOf, type Roster, type Seat } from './roster';
import { openingBattle, playTurn, TURN_LIMIT, verdict, type Action, type Battle } from './rules';
import type { Scenario } from './scenario';

/** The living act once a turn and the dead never return, so the turn says which line is due. */
function scriptedAction({ playerScript }: Roster, member: Seat, turn: number): Action {
  const lines = playerScript?.[member] ?? [];
  return lines[turn % lines.length] ?? 'pass';
}

/** The player script's next move, if there is a script and the battle is not over. */
export function scriptedMove(
  { phase, actor, turn }: Position,
  scenario: Scenario,
): Move | undefined {
  if (!scenario.playerScript) return undefined;
  if (phase === 'briefing') return BEGIN;
  return phase === 'choosing' ? toMove(scriptedAction(rosterOf(scenario), actor, turn)) : undefined;
}

export interface UnattendedBattle {
  readonly ending: 'victory' | 'defeat' | 'stalemate';
  readonly battle: Battle;
  readonly log: BattleLog;
}

/** Plays the whole battle from the player script, without the chart or the story. */
export function playUnattended(scenario: Scenario): UnattendedBattle {
  const roster = rosterOf(scenario);
  const turns: BattleLog['turns'][number][] = [];
  // A stalemate goes round in circles, so a turn seen before is neither played nor stored again.
  const seen = new Map<string, { battle: Battle; ledgers: Ledger[] }>();
  let battle = openingBattle(roster);
  for (let turn = 0; turn < TURN_LIMIT && !verdict(battle, roster); turn++) {
    const choose = (member: Seat): Action => scriptedAction(roster, member, turn);
    const key = JSON.stringify([battle, roster.party.map(({ seat }) => toMove(choose(seat)))]);
    let played = seen.get(key);
    if (!played) {
      const { position, happened } = playTurn(battle, roster, choose);
      played = { battle: position, ledgers: recordTurn(happened, roster) };
      seen.set(key, played);
    }
    battle = played.battle;
    turns.push({ turn, ledgers: played.ledgers });
  }
  const log = { names: roster.fighters.map(({ name }) => name), turns };
  return { ending: verdict(battle, roster) ?? 'stalemate', battle, log };
}
