import type { Moment } from '../../../../study/coach';
import type { Move } from '../../../../game/setup';
import { toAction } from '../moves';
import type { Happening, Position, RaidSetup } from '../position';
import { rosterOf } from '../roster';
import { bossesAct, isAlive, memberActs, verdict, type Battle, type Deed } from '../rules';

export type RaidMoment = Moment<RaidSetup, Position, Happening>;

/** An action, the rest of that turn as the player played it, and the bosses' answer. */
export interface Sequel {
  readonly deed: Deed;
  /** The action felled its receiver. */
  readonly isFatal: boolean;
  readonly answer: readonly Deed[];
  readonly battle: Battle;
}

export function sequelOf({ position, setup, points, at }: RaidMoment, move: Move): Sequel {
  const roster = rosterOf(setup.content);
  const own = memberActs(position.battle, roster, position.actor, toAction(move) ?? 'pass');
  let battle = own.position;
  for (const later of points.slice(at + 1, at + roster.party.length)) {
    const { turn, actor } = later.position;
    if (turn !== position.turn || verdict(battle, roster)) break;
    const action = toAction(later.move ?? '');
    if (action && isAlive(battle, actor))
      battle = memberActs(battle, roster, actor, action).position;
  }
  const answer = verdict(battle, roster) ? undefined : bossesAct(battle, roster, position.turn + 1);
  const [deed = { type: 'passed', actor: position.actor }, fall] = own.happened;
  return {
    deed,
    isFatal: fall !== undefined,
    answer: answer?.happened ?? [],
    battle: answer?.position ?? battle,
  };
}
