import { counted, figure, listed } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import type { Comparison, Explanation } from '../../../../study/coach';
import { isVictory, turnsOf } from '../../search/rating';
import { intentsOf, received } from '../foresight';
import type { Position } from '../position';
import { fighterAt, rosterOf, shortName, type Fighter, type Roster, type Seat } from '../roster';
import { HEAL_COST, isAlive } from '../rules';
import { habitIn } from './habits';
import { ratingAfter } from './scale';
import { sequelOf, type RaidMoment, type Sequel } from './sequel';

interface Facts {
  readonly position: Position;
  readonly roster: Roster;
  readonly played: Sequel;
  readonly best: Sequel;
  /** The game went on for long enough to show the bosses' answer. */
  readonly wasAnswered: boolean;
  /** The turn in which someone fell, in the game as it was played. */
  readonly fellIn: (seat: Seat) => number | undefined;
  readonly name: (seat: Seat) => string;
}

const MOST_INTENTS = 2;

/** Whether an action left everything as it was. */
function isIdle({ deed }: Sequel, { position: { battle }, roster }: Facts): boolean {
  if (!('amount' in deed)) return true;
  if (deed.type !== 'defend') return deed.amount === 0;
  return !fighterAt(roster, deed.receiver).isBoss || battle.target[deed.receiver] === deed.actor;
}

/** "Wick healed Rook, who had lost no HP". */
function whatItDid({ played, position, roster, name }: Facts): string {
  const { deed, isFatal } = played;
  const actor = name(deed.actor);
  if (deed.type === 'wasted') {
    if (deed.cause === 'mana') return `${actor} lacked the ${HEAL_COST} mana for a heal`;
    return `${actor} aimed at ${deed.receiver === null ? 'nobody' : `${name(deed.receiver)}, who was dead`}`;
  }
  if (!('amount' in deed)) return `${actor} did nothing`;
  const { isBoss, maxHp } = fighterAt(roster, deed.receiver);
  const isSelf = deed.receiver === deed.actor;
  const whom = isSelf ? 'themselves' : name(deed.receiver);
  const amount = figure(deed.amount);
  if (deed.type === 'defend') {
    if (!isBoss)
      return `${actor} taunted ${isSelf ? whom : `an ally, ${whom}`}, which draws no boss`;
    const held = position.battle.target[deed.receiver] ?? null;
    if (held === deed.actor) return `${actor} taunted ${whom}, who was on ${actor} already`;
    const isHeld = held !== null && isAlive(position.battle, held);
    return isHeld ? `${actor} drew ${whom} off ${name(held)}` : `${actor} taunted ${whom}`;
  }
  if (deed.type === 'attack') {
    const victim = isBoss || isSelf ? whom : `an ally, ${whom},`;
    if (isFatal && isSelf) return `${actor} struck themselves down`;
    if (deed.amount === 0) return `${actor} attacked ${victim} and did no damage`;
    return `${actor} ${isFatal ? `killed ${victim.replace(/,$/, '')}` : `hit ${victim} for ${amount}`}`;
  }
  if (deed.amount > 0)
    return `${actor} healed ${isBoss ? `the enemy, ${whom},` : whom} for ${amount}`;
  const why =
    position.battle.hp[deed.receiver] === maxHp ? 'at full health' : 'with no power to heal';
  return `${actor} spent ${HEAL_COST} mana on healing ${whom} ${why}`;
}

/** Someone who fell to the bosses' answer, and whom the better action would have kept alive. */
function needlessFall(facts: Facts): string | undefined {
  const { played, best, position, roster, wasAnswered, name } = facts;
  const index = played.answer.findIndex(
    ({ type, actor }) =>
      type === 'fell' && !fighterAt(roster, actor).isBoss && isAlive(best.battle, actor),
  );
  const blow = played.answer[index - 1];
  const fall = played.answer[index];
  if (!wasAnswered || !blow || !fall) return undefined;
  const boss = name(blow.actor);
  const victim = name(fall.actor);
  const { deed } = best;
  if (deed.type === 'defend' && deed.receiver === blow.actor && !isIdle(best, facts)) {
    return `nobody drew ${boss} off ${victim} in turn ${position.turn + 1}, so ${victim} fell`;
  }
  if (deed.type === 'heal' && deed.receiver === fall.actor) {
    return `${victim} then fell to ${boss}, and would have lived with a heal of ${figure(deed.amount)}`;
  }
  return `${victim} then fell to ${boss}, and would have lived had ${name(deed.actor)} ${inThePast(facts)} instead`;
}

function inThePast(facts: Facts): string {
  const { best, name } = facts;
  const { deed, isFatal } = best;
  if (!('amount' in deed) || isIdle(best, facts)) return 'marked time';
  const verb = { attack: isFatal ? 'finished' : 'attacked', heal: 'healed', defend: 'taunted' };
  return `${verb[deed.type]} ${deed.receiver === deed.actor ? 'themselves' : name(deed.receiver)}`;
}

/** The member who gains most in the bosses' answer from the better action. */
function spared({ played, best, roster, name }: Facts): string | undefined {
  const saving = ({ seat }: Fighter): number =>
    (received(played.answer, seat, 'attack') ?? 0) - (received(best.answer, seat, 'attack') ?? 0);
  const member = roster.party.reduce((most, other) =>
    saving(other) > saving(most) ? other : most,
  );
  return saving(member) > 0
    ? `would have spared ${name(member.seat)} ${figure(saving(member))} damage next turn`
    : undefined;
}

/** A boss who heals in answer to the action played, and would not have otherwise. */
function unprovoked({ played, best, roster, name }: Facts): string | undefined {
  const boss = roster.bosses.find(
    ({ seat }) => received(played.answer, seat, 'heal') && !received(best.answer, seat, 'heal'),
  );
  return boss && `would not have set off the healing of ${name(boss.seat)}`;
}

function whatWasMissed(facts: Facts): string {
  const { played, best, position, roster, name, fellIn } = facts;
  const { deed, isFatal } = best;
  if (!('amount' in deed) || isIdle(best, facts)) {
    return `marking time ${spared(facts) ?? unprovoked(facts) ?? 'would have been better'}`;
  }
  const whom = deed.receiver === deed.actor ? 'themselves' : name(deed.receiver);
  const hp = figure(position.battle.hp[deed.receiver] ?? 0);
  if (deed.type === 'heal') {
    const turn = fellIn(deed.receiver);
    const fate = turn === undefined ? '' : ` and fell in turn ${turn + 1}`;
    return `the one to heal was ${name(deed.receiver)}, who was on ${hp} health${fate}`;
  }
  if (deed.type === 'defend') {
    return `taunting ${whom} ${spared(facts) ?? `would have made ${name(deed.actor)} the target`}`;
  }
  if (isFatal) return `one blow would have finished ${whom}, on ${hp} health`;
  const hitABoss = played.deed.type === 'attack' && fighterAt(roster, played.deed.receiver).isBoss;
  const intents = intentsOf(best.answer, deed.receiver, roster).slice(0, MOST_INTENTS).map(plain);
  return hitABoss && intents.length > 0
    ? `the one to go for was ${whom}, who ${listed(intents)} next turn`
    : `attacking ${whom} would have dealt ${figure(deed.amount)}`;
}

function priceOf({ played, best }: Comparison): string {
  const left = ratingAfter(played);
  const most = ratingAfter(best);
  const found = played.isUnproved || best.isUnproved ? ' that the coach finds' : '';
  if (isVictory(left)) {
    return `The fastest win${found} slipped from ${counted(turnsOf(most), 'turn')} to ${figure(turnsOf(left))}.`;
  }
  if (!isVictory(most)) {
    return `The best ending${found} now leaves the enemy on ${figure(-left)} health, and not ${figure(Math.abs(most))}.`;
  }
  const win = `a win in ${counted(turnsOf(most), 'turn')}`;
  return played.isUnproved
    ? `There was ${win}; after this the coach finds none.`
    : `That threw away ${win}, and left none.`;
}

export function explain(moment: RaidMoment, comparison: Comparison): Explanation {
  const { position, setup, points } = moment;
  const roster = rosterOf(setup.content);
  const name = (seat: Seat): string => shortName(fighterAt(roster, seat));
  const facts: Facts = {
    position,
    roster,
    name,
    played: sequelOf(moment, comparison.played.move),
    best: sequelOf(moment, comparison.best.move),
    fellIn: (seat) => points.find((point) => !isAlive(point.position.battle, seat))?.position.turn,
    wasAnswered: (points.at(-1)?.position.turn ?? 0) > position.turn,
  };
  const contrast = needlessFall(facts) ?? whatWasMissed(facts);
  const actor = name(position.actor);
  return {
    where: `${actor}, turn ${position.turn + 1}`,
    habit: habitIn(position, roster, comparison),
    reason: `${whatItDid(facts)}; ${contrast}. ${setup.content.puzzle ? 'After that the battle cannot be won in par.' : priceOf(comparison)}`,
    hint: `Work out whom the next blows will hit, and how hard. What can ${actor} do that matters most?`,
    isDebatable: [comparison.played, comparison.best].some(({ isUnproved }) => isUnproved),
  };
}
