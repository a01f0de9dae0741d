import { takeDice } from '../../../game/random';
import { DIE, type Campaign, type Effect, type Event } from '../content/campaign';
import { counterOf } from './conditions';
import { changeGold, changeHealth, gainXp, owe, partWith, raise, receive } from './hero';
import { find } from './picks';
import { asItStands } from '../content/placeholders';
import { inSequence, result, type Position, type Result } from './position';

/** Whether nothing more can happen to the hero in this room. */
export function isLeaving({ hero, bound, ending }: Position): boolean {
  return hero.hp === 0 || bound !== undefined || ending !== undefined;
}

function setMarks(position: Position, { mark = [], unmark = [] }: Effect): Result {
  const marks = [...new Set([...position.marks, ...mark])].filter((id) => !unmark.includes(id));
  return result({ ...position, marks });
}

function addToCounters(position: Position, { add }: Effect): Result {
  if (!add) return result(position);
  const sums = Object.entries(add).map(
    ([name, amount]) => [name, Math.max(0, counterOf(position, name) + amount)] as const,
  );
  return result({ ...position, counters: { ...position.counters, ...Object.fromEntries(sums) } });
}

export function leave(position: Position, { goto, end }: Effect): Result {
  if (end !== undefined) return result({ ...position, ending: end });
  return result(goto === undefined ? position : { ...position, bound: goto });
}

/** The order here is part of the file format. */
export function applyEffect(position: Position, effect: Effect, campaign: Campaign): Result {
  const { say, take = [], give = [] } = effect;
  const felt = inSequence(
    say
      ? result(position, { type: 'told', text: asItStands(say, position, campaign) })
      : result(position),
    ...take.map((id) => (now: Position) => partWith(now, id)),
    ...give.map((id) => (now: Position) => receive(now, id, campaign)),
    (now) => find(now, effect.find, campaign),
    (now) => changeGold(now, effect.gp),
    (now) => raise(now, effect.raise),
    (now) => changeHealth(now, effect.hp),
  );
  if (felt.position.hero.hp === 0) return felt;
  return inSequence(
    felt,
    (now) => gainXp(now, campaign, effect.xp),
    (now) => setMarks(now, effect),
    (now) => addToCounters(now, effect),
    (now) => owe(now, effect.pick),
    (now) => leave(now, effect),
  );
}

function rollDie(position: Position): { roll: number; position: Position } {
  const dice = takeDice(position.random);
  const roll = dice.between(1, DIE);
  return { roll, position: { ...position, random: dice.random() } };
}

/** Where the event and its roll both lead somewhere, the roll has the last word. */
export function applyEvent(before: Position, event: Event, campaign: Campaign): Result {
  const { roll: test, goto, end, ...effect } = event;
  const follow = (now: Position): Result =>
    isLeaving(now) ? result(now) : leave(now, { goto, end });
  const gamble = (now: Position): Result => {
    if (!test || isLeaving(now)) return result(now);
    const { roll, position } = rollDie(now);
    return inSequence(result(position, { type: 'rolled', roll, needs: test.needs }), (rolled) =>
      applyEffect(rolled, roll >= test.needs ? test.pass : test.fail, campaign),
    );
  };
  return inSequence(applyEffect(before, effect, campaign), gamble, follow);
}
