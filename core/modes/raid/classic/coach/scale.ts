import { sumBy } from 'es-toolkit';
import { ranked, type Choice } from '../../../../study/coach';
import { LEAST_COST } from '../../../../study/grades';
import type { Par } from '../../content/built-in';
import { isVictory, turnsOf, type Rating } from '../../search/rating';
import { isMeantFor } from '../commands';
import { toAction } from '../moves';
import { parOf } from '../par';
import type { Position, RaidSetup } from '../position';
import { bossHpOf, fighterAt, rosterOf, type Roster } from '../roster';
import { memberActs } from '../rules';

/** Victories stand above this, and everything else below. */
const BRINK = 0.5;
const BEST_DEFEAT = 0.4;

/** What it takes to put a battle's endings on the scale from 0 to 1. */
export interface Scale {
  readonly roster: Roster;
  readonly par: Par | undefined;
  /** The turns of a victory that stands at 1. */
  readonly fastest: number;
}

/** Par, or without one, the turns needed if every attack always landed in full. */
function fastestOf(roster: Roster, par: Par | undefined): number {
  if (par && 'turns' in par) return par.turns;
  const attack = sumBy(roster.party, (member) => member.attack);
  return Math.ceil(bossHpOf(roster) / Math.max(1, attack));
}

export function scaleOf(setup: RaidSetup): Scale {
  const roster = rosterOf(setup.content);
  const par = parOf(setup);
  return { roster, par, fastest: fastestOf(roster, par) };
}

export function standingOf(rating: Rating, { roster, fastest }: Scale): number {
  if (isVictory(rating)) return BRINK + (1 - BRINK) * Math.min(1, fastest / turnsOf(rating));
  return BEST_DEFEAT * (1 + rating / bossHpOf(roster));
}

/** The ending that a choice was valued by. */
export function ratingAfter({ raw = 0 }: Choice): Rating {
  return raw;
}

function isPointless({ move }: Choice, { battle, actor }: Position, roster: Roster): boolean {
  const [deed] = memberActs(battle, roster, actor, toAction(move) ?? 'pass').happened;
  if (!deed || !('amount' in deed)) return true;
  return !isMeantFor(deed.type, fighterAt(roster, deed.receiver));
}

/**
 * The scale is too coarse to notice one turn, which is what a raid is scored by. So each turn that
 * an action loses, or in a defeat each full blow, costs a grade. A search can be out by that much,
 * so the loss must be proved, or the action be plainly pointless.
 */
export function withTimeLost(
  choices: readonly Choice[],
  position: Position,
  roster: Roster,
): Choice[] {
  const [best] = choices;
  if (!best) return [];
  const { party, bosses } = roster;
  const armour = Math.min(...bosses.map(({ defense }) => defense));
  const blow = Math.max(1, ...party.map(({ attack }) => attack - armour));
  const most = ratingAfter(best);
  const docked = (choice: Choice): Choice => {
    if (choice.isUnproved && !isPointless(choice, position, roster)) return choice;
    const lost = (most - ratingAfter(choice)) / (isVictory(most) ? 1 : blow);
    const cost = Math.min(LEAST_COST.blunder, lost * LEAST_COST.inaccuracy);
    const value = Math.max(0, Math.min(choice.value, best.value - cost));
    return { ...choice, value, expected: choice.value };
  };
  return ranked(choices.map(docked));
}
