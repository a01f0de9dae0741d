import { capitalised, counted, percent } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { lastWord, ranked, type Advice, type Choice, type Coach } from '../../../../study/coach';
import { challengeAt, roomAt, roomOfType, type World } from '../../content/world';
import { isStranded } from '../../goal';
import { ADVENTURE_HABITS, habitIn } from '../../habits';
import { chanceToOpen, strengthOf, wound } from '../../hero';
import { isLocked } from '../../keys';
import { exitsOf } from '../../map';
import { stepTowards } from '../../moves';
import { goBack } from '../../rules';
import { describeLoss } from '../../words/descriptions';
import { isOver, type Options, type Position } from '../position';
import { wantsTrifle } from '../rules';
import { judgeByGame } from './judge';
import { chanceToWin, oddsAsIs } from './odds';
import { errands, outlook, STEP_COST, valueOfChallenge, type Errand } from './outlook';
import { explain } from './reasons';

/** Odds above which a challenge needs no help from a joker's gift. */
const SAFE_ODDS = 0.995;

function oddsAgainst(world: World, room: number, odds: number): string {
  return `${percent(odds)} to beat ${challengeAt(world, room).creature.name}`;
}

function describeOdds(world: World, { room, carried }: Position, odds: number): string {
  const challenge = challengeAt(world, room);
  return `Fought to the end, you beat ${challenge.creature.name} ${percent(odds)} of the time. ${plain(describeLoss(world, challenge, carried))}.`;
}

function adviseInFight(world: World, position: Position): Advice {
  const { room, from, carried, health } = position;
  const hero = strengthOf(world, carried);
  const { creature } = challengeAt(world, room);
  const odds = chanceToWin(hero, creature, position);
  const away = goBack(world, position).position;
  const leaving = outlook(world, away);
  const toTheEnd = valueOfChallenge(world, position, room, odds);
  // A round that cannot fell the hero leaves them free to abandon after it.
  const atWorst = health - wound(creature, creature.extra, hero);
  const oneMore = atWorst > 0 ? outlook(world, { ...away, health: atWorst }) : 0;
  const isFree = position.round > 0 && odds > 0 && oneMore >= leaving;
  const choices = ranked([
    {
      move: 'f',
      label: 'Fight',
      // What lies beyond a win is only guessed at, and must not talk the player out of a sure one.
      value: Math.max(toTheEnd, oneMore, odds >= SAFE_ODDS ? leaving : 0),
      figure: oddsAgainst(world, room, odds),
    },
    {
      move: 'a',
      label: 'Abandon',
      value: leaving,
      figure: `safely back to ${roomAt(world, from).name}`,
    },
  ]);
  const verdict =
    choices[0]?.move === 'a'
      ? ' Abandon it, and come back stronger.'
      : isFree && toTheEnd < leaving && odds < SAFE_ODDS
        ? ' You can stand one more round before you decide.'
        : '';
  const summary = describeOdds(world, position, odds) + verdict;
  return { certainty: 'exact', summary, standing: choices[0]?.value, choices };
}

function describeErrand(world: World, { kind, room, odds = 0 }: Errand): string {
  if (kind === 'unexplored') return 'somewhere new';
  const { name } = roomAt(world, room);
  if (kind === 'challenge') return `${name} (${oddsAgainst(world, room, odds)})`;
  return `the ${kind === 'goal' ? 'open goal' : kind} at ${name}`;
}

/** Each exit is worth the best errand that lies that way, or a little less than turning back. */
function wayChoices(world: World, { room, done }: Position, todo: readonly Errand[]): Choice[] {
  const detour = Math.max(0, (todo[0]?.value ?? 0) - 2 * STEP_COST);
  return exitsOf(world, room).map(({ direction, to }) => {
    const way = { move: stepTowards(direction), label: capitalised(direction) };
    if (isLocked(world, to, done)) return { ...way, value: 0, figure: 'locked' };
    const errand = todo.find(({ route }) => route[0] === to);
    const isBest = errand !== undefined && errand === todo[0];
    return {
      ...way,
      value: isBest ? errand.value : detour + ((errand?.value ?? 0) * STEP_COST) / 2,
      figure: errand
        ? `${counted(errand.route.length, 'step')} to ${describeErrand(world, errand)}`
        : 'nothing left that way',
    };
  });
}

function jokerChoices(world: World, position: Position, todo: readonly Errand[]): Choice[] {
  const odds = oddsAsIs(world, position);
  const elsewhere = todo.find(({ room }) => room !== position.room);
  const strands = isStranded(world, { ...position, done: [...position.done, position.room] });
  // A laugh gives up a prize for good, so it can wait while anything could still improve the odds.
  const nudge = elsewhere?.kind === 'challenge' && (elsewhere.odds ?? 0) < SAFE_ODDS ? 1 : -3;
  const laughing = strands ? 0 : Math.max(0, (elsewhere?.value ?? 0) + nudge * STEP_COST);
  const insulting = valueOfChallenge(world, position, position.room, odds);
  return [
    {
      move: 'i',
      label: 'Insult',
      value: insulting,
      figure: oddsAgainst(world, position.room, odds),
    },
    {
      move: 'l',
      label: 'Laugh',
      value: laughing,
      figure: strands ? 'ends the game' : 'no risk, and no prize',
    },
  ];
}

function roomChoices(world: World, position: Position, todo: readonly Errand[]): Choice[] {
  const { phase, room, carried } = position;
  if (phase === 'atJoker') return jokerChoices(world, position, todo);
  if (phase !== 'atChest') return [];
  const chance = chanceToOpen(roomOfType(world, room, 'chest'), strengthOf(world, carried));
  // A try costs only a step, and leaves every other errand open.
  const own = todo.find((errand) => errand.room === room)?.value ?? 0;
  const value = Math.max(own, (todo[0]?.value ?? 0) - STEP_COST);
  return [{ move: 'o', label: 'Open', value, figure: `${chance}% a try, and no risk` }];
}

/** A trifle is for just before a challenge whose odds it improves. */
function trifleChoices(world: World, position: Position, [next]: readonly Errand[]): Choice[] {
  if (!next || !wantsTrifle(world, position)) return [];
  const isDue = next.needsTrifle;
  const value = Math.max(0, next.value + (isDue ? 2 : -3) * STEP_COST);
  return [{ move: 't', label: 'Trifle', value, figure: isDue ? 'worth it now' : 'it will keep' }];
}

function summarise(
  world: World,
  position: Position,
  best: Choice | undefined,
  next?: Errand,
): string {
  if (position.phase === 'atJoker') {
    return `Insult it, and there is a fight. ${describeOdds(world, position, oddsAsIs(world, position))}`;
  }
  if (best?.move === 'o') return 'Keep trying the lock: a failed try costs only a step.';
  const puzzle =
    position.phase === 'atPuzzle' ? 'The puzzle is yours to solve, and guessing is free. ' : '';
  if (!next) return `${puzzle}There is nothing else within reach.`;
  const aim = `head for ${describeErrand(world, next)}, ${counted(next.route.length, 'step')} away.`;
  if (best?.move === 't') return `${puzzle}Eat a trifle, then ${aim}`;
  return puzzle ? `${puzzle}After that, ${aim}` : capitalised(aim);
}

function adviseRoaming(world: World, position: Position): Advice {
  const all = errands(world, position);
  const todo = all.filter(({ kind, route }) => kind !== 'puzzle' || route.length > 0);
  const choices = ranked([
    ...roomChoices(world, position, todo),
    ...wayChoices(world, position, todo),
    ...trifleChoices(world, position, todo),
  ]);
  return {
    certainty: position.phase === 'atJoker' ? 'exact' : 'estimate',
    summary: summarise(
      world,
      position,
      choices[0],
      todo.find(({ route }) => route.length > 0),
    ),
    standing: choices[0]?.value,
    choices,
  };
}

function lastWordOn(position: Position): Advice | undefined {
  const isWon = position.phase === 'victory';
  return isOver(position) ? lastWord('The adventure is over.', isWon) : undefined;
}

function advise(world: World, position: Position): Advice {
  return (position.phase === 'fighting' ? adviseInFight : adviseRoaming)(world, position);
}

export const adventureCoach: Coach<Options, World, Position> = {
  measure: 'Your chance of winning',
  habits: ADVENTURE_HABITS,
  advise: (position, { content: world }) => lastWordOn(position) ?? advise(world, position),
  judge: ({ position, setup }) => lastWordOn(position) ?? judgeByGame(position, setup),
  explain: (moment, comparison) => ({
    ...explain(moment, comparison),
    habit: habitIn(moment.position, comparison),
  }),
};
