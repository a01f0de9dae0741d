// The window's story: one line for one event, and turns counted from 1.
import { say, type Line } from '../../game/story';
import { figure } from '../../game/words';
import { groupsOf } from '../../groups';
import { received } from './foresight';
import { brief, narrate } from './narrate';
import { isDeed, type Happening, type RaidSetup } from './position';
import { fighterAt, rosterOf, type Fighter, type Roster, type Seat } from './roster';
import { continuesSweep, isSweepBlow, type Blow, type Deed } from './rules';

const MOST_EXCEPTIONS = 4;
const LONGEST_TOLD_SCRIPT = 40;

/** "Ogre hits everyone for 8 (Wren 0)." */
function tellSweep(blows: readonly Blow[], roster: Roster): Line[] {
  const [usual] = groupsOf(blows, ({ amount }) => amount).sort(
    (one, other) => other.length - one.length || other[0].amount - one[0].amount,
  );
  if (!usual) return [];
  const name = (seat: Seat): string => fighterAt(roster, seat).name;
  const [{ actor, amount }] = usual;
  const total = blows.reduce((sum, blow) => sum + blow.amount, 0);
  const others = blows.filter((blow) => blow.amount !== amount);
  const exception = (blow: Blow): string => `${name(blow.receiver)} ${figure(blow.amount)}`;
  const harm =
    others.length > MOST_EXCEPTIONS
      ? `${figure(total)} in all`
      : figure(amount) + (others.length > 0 ? ` (${others.map(exception).join(', ')})` : '');
  return [say(`${name(actor)} hits everyone for ${harm}.`, total > 0 ? 'bad' : 'plain')];
}

function tellDeed(deed: Deed, roster: Roster): Line {
  const { name, isBoss } = fighterAt(roster, deed.actor);
  if (deed.type === 'wasted') {
    if (deed.cause === 'mana') return say(`${name} has too little mana to heal.`);
    if (deed.receiver === null) return say(`${name} has no target.`);
    return say(`${name} is too late: ${fighterAt(roster, deed.receiver).name} is dead.`);
  }
  if (!('amount' in deed)) {
    return deed.type === 'fell'
      ? say(`${name} falls.`, isBoss ? 'good' : 'bad')
      : say(`${name} waits.`);
  }
  const receiver = fighterAt(roster, deed.receiver);
  const whom = deed.receiver === deed.actor ? (isBoss ? 'itself' : 'themselves') : receiver.name;
  const amount = figure(deed.amount);
  if (deed.type === 'defend') {
    return say(deed.receiver === deed.actor ? `${name} waits.` : `${name} taunts ${whom}.`);
  }
  if (deed.type === 'attack') {
    if (deed.amount === 0) return say(`${name} hits ${whom}, and does no harm.`);
    return say(`${name} hits ${whom} for ${amount}.`, receiver.isBoss ? 'good' : 'bad');
  }
  if (deed.amount === 0) return say(`${name} wastes a heal on ${whom}.`);
  const spilt =
    deed.power > deed.amount ? `, and ${figure(deed.power - deed.amount)} is wasted` : '';
  return say(`${name} heals ${whom} for ${amount}${spilt}.`, receiver.isBoss ? 'bad' : 'good');
}

function tellOther(happening: Happening, setup: RaidSetup): Line[] {
  if (happening.type === 'briefed') return brief(setup.content);
  if (happening.type === 'turnBegan') return [say(`Turn ${happening.turn + 1}`, 'heading')];
  // The script stays in view, in the bosses' frames.
  return happening.type === 'begun' ? [] : narrate(happening, setup);
}

function inFull(happened: readonly Happening[], setup: RaidSetup): Line[] {
  const roster = rosterOf(setup.content);
  const lines: Line[] = [];
  let sweep: Blow[] = [];
  let falls: Line[] = [];
  const endSweep = (): void => {
    lines.push(...tellSweep(sweep, roster), ...falls);
    [sweep, falls] = [[], []];
  };
  for (const happening of happened) {
    if (!isDeed(happening)) {
      endSweep();
      lines.push(...tellOther(happening, setup));
    } else if (isSweepBlow(happening)) {
      if (!continuesSweep(sweep.at(-1), happening)) endSweep();
      sweep.push(happening);
    } else if (happening.type === 'fell') falls.push(tellDeed(happening, roster));
    else if (happening.type !== 'wasted' || !happening.isSweep) {
      endSweep();
      lines.push(tellDeed(happening, roster));
    }
  }
  endSweep();
  return lines;
}

/** A horde's turn is a thousand lines that nobody reads. Its sum, and who fell, are the news. */
function inBrief(happened: readonly Happening[], setup: RaidSetup): Line[] {
  const roster = rosterOf(setup.content);
  const start = happened.findIndex(({ type }) => type === 'turnBegan') + 1;
  const rest = happened.slice(start);
  const deeds = rest.filter(isDeed);
  const total = (side: readonly Fighter[], verb: 'attack' | 'heal'): number =>
    side.reduce((sum, { seat }) => sum + (received(deeds, seat, verb) ?? 0), 0);
  const outcome = (side: readonly Fighter[]): string =>
    `${figure(total(side, 'attack'))} HP lost and ${figure(total(side, 'heal'))} healed`;
  return [
    ...inFull(happened.slice(0, start), setup),
    say(
      `The bosses act. For the party, ${outcome(roster.party)}; for them, ${outcome(roster.bosses)}.`,
      'bad',
    ),
    ...inFull(
      rest.filter((one) => one.type === 'fell' || !isDeed(one)),
      setup,
    ),
  ];
}

export function recount(happened: readonly Happening[], setup: RaidSetup): Line[] {
  const isLong = setup.content.bossScript.length > LONGEST_TOLD_SCRIPT;
  const hasBossTurn = happened.some(({ type }) => type === 'turnBegan');
  return (isLong && hasBossTurn ? inBrief : inFull)(happened, setup);
}
