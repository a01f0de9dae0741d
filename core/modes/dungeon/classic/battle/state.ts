// A fight as the rules of battle hold it while they change it.
import type { Monster, MonsterMove } from '../../content/campaign';
import type { Kit } from '../kit';
import type { Happening } from '../position';

export interface BoutDice {
  roll(): number;
  toss(): boolean;
}
/** What stays the same through a fight. */
export interface Sides {
  readonly monster: Monster;
  readonly moves: readonly MonsterMove[];
  readonly kit: Kit;
  readonly maxHp: number;
  /** At this health or less the hero is wounded. */
  readonly woundedAt: number;
  readonly ap: number;
  readonly dp: number;
}
export interface Bout {
  readonly sides: Sides;
  readonly dice: BoutDice;
  /** Absent in a rehearsal. */
  readonly log: Happening[] | undefined;
  hp: number;
  gp: number;
  earned: number;
  hasSpareLife: boolean;
  monsterHp: number;
  step: number;
  guard: number;
  heroGuard: number;
  focus: number;
  ward: number;
  might: number;
  edge: number;
  poison: number;
  sunder: number;
  /** What fury has added to the monster's AP, less what it has been weakened by. */
  rage: number;
  stunned: number;
  /** Rounds in which the monster cannot be stunned. */
  wary: number;
  /** The attacks that one action has led to. */
  strikes: number;
  /** For a monster with quirks: the attacks and the damage that it has taken in this round. */
  blows: number;
  hurt: number;
  /** For a hero who rolls first: this round's dice, how many are spent, and the monster's die. */
  hand: readonly number[];
  spent: number;
  foeDie: number;
  /** The die in use has set off its relics, which it does only once. */
  isCued: boolean;
}
