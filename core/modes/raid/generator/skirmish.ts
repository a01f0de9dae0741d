import { range, sortBy } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import type { Seat } from '../classic/roster';
import type { Scenario } from '../content/scenario';
import { Arena, BASE } from '../search/arena';
import { openingOf } from '../search/fastest';
import { haphazard, obvious, type Policy } from '../search/plain-play';
import { rollDraft, type Company } from './devise';

// A short battle for a party that is given, in which nobody need fall.

/** By danger, from 0. At 1 the bosses, living through the battle, could just kill everyone. */
const FEROCITIES = [0.5, 0.6, 0.8, 0.9, 1.05, 1.2];

/** Each roll is made fiercer by these steps until it takes some thought. */
const GOADS = [1, 1.2, 1.45, 1.75, 2.1, 2.6, 3.3, 4.2];

/** After every so many rolls that come to nothing, a danger less is asked for. */
const PATIENCE = 60;

const TRIAL_GAMES = 250;

export interface SkirmishOrder extends Company {
  readonly seed: string;
  readonly danger: number;
  /** What the party brings to the battle. The bosses are rolled without it. */
  readonly bend: (scenario: Scenario) => Scenario;
}

/** Whether any of these ways of playing wins, and leaves `standing` members or more on their feet. */
function isWonBy(
  scenario: Scenario,
  policiesOf: (arena: Arena) => Policy[],
  standing = 1,
): boolean {
  const {
    field: { arena },
    state: opening,
  } = openingOf(scenario);
  return policiesOf(arena).some((policy) => {
    const state = opening.slice();
    while (!arena.isOver(state)) arena.advance(state, policy(state));
    return (
      arena.isWon(state) &&
      state.slice(arena.bosses, arena.seats).filter(Boolean).length >= standing
    );
  });
}

function hitting(order: readonly Seat[]): Policy {
  return (state) => BASE.attack + (order.find((boss) => state[boss]) ?? 0);
}

/** Everyone hits the first boss, or the weakest. */
function attacksAlone({ roster }: Arena): Policy[] {
  return [roster.bosses, sortBy([...roster.bosses], ['startHp'])].map((bosses) =>
    hitting(bosses.map(({ seat }) => seat)),
  );
}

/** Games that keep to a kill order, with taunts and heals strewn through them. */
function trials(arena: Arena, dice: Dice): Policy[] {
  const bosses = arena.roster.bosses.map(({ seat }) => seat);
  return range(TRIAL_GAMES).map((): Policy => {
    const order = dice.shuffle(bosses);
    const ways = [
      hitting(order),
      obvious(arena, true, order),
      obvious(arena, true, order),
      haphazard(arena, dice, true),
    ];
    return (state) => dice.pick(ways)(state);
  });
}

/** From danger 2 hitting is not enough, and from 4 the obvious would not be either, but for what the party brings. */
export function generateSkirmish({
  seed,
  danger: wanted,
  bend,
  ...company
}: SkirmishOrder): Scenario {
  const dice = takeDice(seedRandom(`skirmish ${seed}`));
  const { length } = company.party;
  for (let roll = 0; ; roll++) {
    const danger = Math.max(0, wanted - Math.floor(roll / PATIENCE));
    const draft = rollDraft(dice, company, { foes: 2, turns: length > 3 ? 3 : 4, mostFallen: 0 });
    const takesThought = (bare: Scenario): boolean =>
      (danger < 2 || !isWonBy(bend(bare), attacksAlone)) &&
      (danger < 4 || !isWonBy(bare, (arena) => [obvious(arena, true)]));
    const bare = GOADS.map((goad) => draft(goad * (FEROCITIES[danger] ?? 1))).find(takesThought);
    if (bare && isWonBy(bend(bare), (arena) => trials(arena, dice), length)) return bend(bare);
  }
}
