import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { priest, rogue, warrior } from '../content/build';
import type { Difficulty } from '../classic/position';
import { HEAL_COST, TURN_LIMIT } from '../classic/rules';
import type { Member, Scenario } from '../content/scenario';
import { openingOf } from '../search/fastest';
import { ordersFrom } from '../search/judge';
import { isVictory } from '../search/rating';
import { endBy, haphazard, isWonByRote, obvious, type Policy } from '../search/plain-play';
import { MEMBER_NAMES } from './cast';
import { rollDraft, withPar, type Proved, type Shape } from './devise';

interface Recipe extends Shape {
  readonly rogues: number;
  /** The right kill order is not enough by itself. */
  readonly isDeep: boolean;
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: { rogues: 1, foes: 2, turns: 4, mostFallen: 0, isDeep: false },
  normal: { rogues: 2, foes: 2, turns: 5, mostFallen: 1, isDeep: true },
  hard: { rogues: 2, foes: 3, turns: 6, mostFallen: 1, isDeep: true },
};

const FEROCITIES = [0.8, 0.95, 1.1, 1.25, 1.4, 1.6, 1.8];
/** Of so many games in which each member keeps to their role and aims at random, at most so many win. */
const FLUKE_GAMES = 100;
const MOST_FLUKES = 2;

/** A roll that needs more is dropped. */
const WORK_OF_A_PROOF = 12_000_000;

export function rollParty(dice: Dice, rogues: number): Member[] {
  const roll = (least: number, most: number): number => dice.between(least, most);
  const grain = roll(3, 5);
  return dice.shuffle([
    warrior(dice.pick(MEMBER_NAMES.warrior), {
      hp: roll(26, 36),
      defense: roll(3, 5),
      attack: grain,
    }),
    priest(dice.pick(MEMBER_NAMES.priest), {
      hp: roll(18, 24),
      mana: HEAL_COST * roll(2, 3),
      heal: roll(8, 12),
    }),
    ...dice
      .shuffle(MEMBER_NAMES.rogue)
      .slice(0, rogues)
      .map((name) => rogue(name, { hp: roll(16, 24), attack: grain * roll(2, 3) })),
  ]);
}

/** Whether par takes more than the obvious, one repeated turn, or luck. */
function takesThought(scenario: Scenario, { turns, isDeep }: Recipe, dice: Dice): boolean {
  const {
    field: { arena },
    state,
  } = openingOf(scenario);
  const wins = (policy: Policy, within = turns): boolean =>
    isVictory(endBy(arena, state, policy, within) ?? 0);
  const orders = isDeep ? ordersFrom(arena.roster.bosses.map(({ seat }) => seat)) : [];
  const plain = [
    obvious(arena, false),
    obvious(arena, true),
    ...orders.map((order) => obvious(arena, true, order)),
  ];
  if (plain.some((policy) => wins(policy))) return false;
  const luck = haphazard(arena, dice, true);
  for (let [games, flukes] = [0, 0]; games < FLUKE_GAMES; games++) {
    if (wins(luck, TURN_LIMIT) && ++flukes > MOST_FLUKES) return false;
  }
  return !isWonByRote(arena, state, turns);
}

/** The mildest form of one roll that takes thought, if that can be won in time. */
function attempt(dice: Dice, recipe: Recipe): Proved | undefined {
  const draft = rollDraft(dice, { classes: [], party: rollParty(dice, recipe.rogues) }, recipe);
  const ferocity = FEROCITIES.find((tried) => takesThought(draft(tried), recipe, dice));
  return ferocity ? withPar(draft(ferocity), recipe, { left: WORK_OF_A_PROOF }) : undefined;
}

/** A puzzle with its par, which is proved. */
export function generateRaid(seed: string, difficulty: Difficulty): Proved {
  const dice = takeDice(seedRandom(`raid ${difficulty} ${seed}`));
  for (;;) {
    const proved = attempt(dice, RECIPES[difficulty]);
    if (proved) return proved;
  }
}
