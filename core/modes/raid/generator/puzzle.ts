import { without } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { ratedNear, ratingOfWays } from '../../../puzzles/difficulty';
import type { RaidIdea } from '../../../puzzles/kinds';
import {
  foldWays,
  Maze,
  needs,
  TooLargeError,
  type Junction,
  type Turning,
} from '../../../puzzles/maze';
import { fighterAt } from '../classic/roster';
import { RAID_IDEA_IDS, type Scenario } from '../content/scenario';
import { BASE, receiverOf, sumOf, type Arena, type Play, type State } from '../search/arena';
import { openingOf } from '../search/fastest';
import { raidSpace, verbOf } from '../search/space';
import { rollDraft } from './devise';
import { rollParty } from './generate';

const RATING_PER_BIT = 250;
const FEROCITIES = [0.7, 0.85, 1, 1.15, 1.3, 1.5, 1.7, 2];

/** A roll that has more states than this is dropped: it would be too much for a person too. */
const MOST_STATES = 12_000;

type Turn = Turning<State, Play>;

/** What marks each idea in a turning. A puzzle's is the first that no way to win can do without. */
function marksOf(
  arena: Arena,
  opening: State,
): Record<Exclude<RaidIdea, 'race'>, (turning: Turn) => boolean> {
  const { bosses, seats, roster } = arena;
  const actorOf = ({ from }: Turn) => fighterAt(roster, arena.actor(from));
  const isWounded = (state: State, boss: number): boolean =>
    (state[boss] ?? 0) > 0 && (state[boss] ?? 0) < (opening[boss] ?? 0);
  const weakest = opening.indexOf(Math.min(...opening.slice(0, bosses)));
  const isHurt = (state: State): boolean =>
    roster.party.some(({ seat, maxHp }) => state[seat] && state[seat] < maxHp);
  return {
    hold: (turn) => actorOf(turn).bestVerb === 'attack' && verbOf(turn.play) !== 'attack',
    decoy: (turn) => verbOf(turn.play) === 'defend' && actorOf(turn).bestVerb !== 'defend',
    sacrifice: ({ to }) => to.state.slice(bosses, seats).includes(0),
    split: ({ play, from }) =>
      play < BASE.heal &&
      roster.bosses.some(({ seat }) => seat !== receiverOf(play) && isWounded(from, seat)),
    patience: (turn) =>
      verbOf(turn.play) !== 'heal' &&
      arena.canHeal(turn.from, actorOf(turn).seat) &&
      isHurt(turn.from),
    order: ({ to: { state } }) => Boolean(state[weakest]) && state.slice(0, bosses).includes(0),
    taunt: ({ play }) => verbOf(play) === 'defend',
    heal: ({ play }) => verbOf(play) === 'heal',
  };
}

function ideaOf(arena: Arena, ways: Junction<State, Play>): RaidIdea | undefined {
  const marks = marksOf(arena, ways.state);
  const isNeeded = (idea: RaidIdea): boolean =>
    idea === 'race'
      ? !needs(ways, (turn) => marks.taunt(turn) || marks.heal(turn))
      : needs(ways, marks[idea]);
  // A rogue who has to taunt is a decoy, and is not holding back.
  const order = isNeeded('decoy') ? without(RAID_IDEA_IDS, 'hold') : RAID_IDEA_IDS;
  return order.find(isNeeded);
}

/** The scenario as a puzzle, if its par is exactly these turns. Every line is tried, so par and gold are proved. */
function proved(
  scenario: Scenario,
  turns: number,
): (Scenario & Required<Pick<Scenario, 'puzzle'>>) | 'too hard' | undefined {
  const { field, state } = openingOf(scenario);
  const { arena } = field;
  if (state.slice(0, arena.seats).includes(0)) return 'too hard';
  const space = raidSpace(field, turns);
  try {
    if (new Maze(raidSpace(field, turns - 1), MOST_STATES).from(state)) return undefined;
    const ways = new Maze(space, MOST_STATES).from(state);
    if (!ways) return 'too hard';
    const idea = ideaOf(arena, ways);
    if (!idea) return undefined;
    const hp = foldWays<State, Play, number>(ways, ({ state: end, isWon, turnings }, beyond) =>
      isWon ? sumOf(end, arena.bosses, arena.seats) : Math.max(...turnings.map(beyond)),
    );
    return {
      ...scenario,
      par: { turns, hp },
      puzzle: { rating: ratingOfWays(space, ways, RATING_PER_BIT), idea },
    };
  } catch (error) {
    if (error instanceof TooLargeError) return undefined;
    throw error;
  }
}

/** Each roll is tried at ever greater ferocity, until it cannot be won. */
function* candidates(rating: number, dice: Dice): Generator<Scenario | undefined, never> {
  for (;;) {
    const turns = rating < 900 ? dice.between(2, 3) : rating < 1600 ? 3 : dice.between(3, 4);
    const rogues = rating > 1300 && turns < 4 ? dice.between(1, 2) : 1;
    const draft = rollDraft(
      dice,
      { classes: [], party: rollParty(dice, rogues) },
      { foes: 2, turns, mostFallen: 1, hasDeadline: true },
    );
    for (const ferocity of FEROCITIES.slice(rating < 1200 ? 0 : 2)) {
      const made = proved(draft(ferocity), turns);
      yield made === 'too hard' ? undefined : made;
      if (made === 'too hard') break;
    }
  }
}

/** An idea that is asked for is looked for this long, and then any will do. */
const MOST_TRIES_FOR_AN_IDEA = 1500;

export function generateRaidPuzzle(seed: string, rating: number, idea?: RaidIdea): Scenario {
  const dice = takeDice(seedRandom(`raid puzzle ${seed}`));
  // Left to chance, over half of the easier raids turn on a taunt.
  const shunned = dice.chance(2, 3) ? 'taunt' : undefined;
  const made = candidates(rating, dice);
  let tries = 0;
  return ratedNear(rating, 1.5, () => {
    const scenario = made.next().value;
    const own = scenario?.puzzle?.idea;
    const isWanted = (idea ? own === idea : own !== shunned) || ++tries > MOST_TRIES_FOR_AN_IDEA;
    return scenario?.puzzle && isWanted ? { scenario, rating: scenario.puzzle.rating } : undefined;
  }).scenario;
}
