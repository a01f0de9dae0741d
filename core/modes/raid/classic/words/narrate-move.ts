// The window's story: one line for one event, and turns counted from 1.
import { sumBy } from 'es-toolkit';
import { say, type Line } from '../../../../game/story';
import { figure } from '../../../../game/words';
import { groupsOf } from '../../../../groups';
import { joined, withAside, type Text } from '../../../../messages/text';
import { received } from '../foresight';
import { isDeed, type Happening, type RaidSetup } from '../position';
import { fighterAt, rosterOf, type Fighter, type Roster, type Seat } from '../roster';
import { continuesSweep, isSweepBlow, type Blow, type Deed } from '../rules';
import { STORY } from './messages';
import { brief, narrate } from './narrate';

const MOST_EXCEPTIONS = 4;
const LONGEST_TOLD_SCRIPT = 40;

/** "Ogre hits everyone for 8 (Wren 0)." */
function tellSweep(blows: readonly Blow[], roster: Roster): Line<Text>[] {
  const [usual] = groupsOf(blows, ({ amount }) => amount).sort(
    (one, other) => other.length - one.length || other[0].amount - one[0].amount,
  );
  if (!usual) return [];
  const name = (seat: Seat): string => fighterAt(roster, seat).name;
  const [{ actor, amount }] = usual;
  const total = sumBy(blows, (blow) => blow.amount);
  const others = blows.filter((blow) => blow.amount !== amount);
  const exceptions = others.map((blow) => joined([name(blow.receiver), figure(blow.amount)]));
  const harm =
    others.length > MOST_EXCEPTIONS
      ? STORY.inAll({ amount: total })
      : withAside(figure(amount), joined(exceptions, ', '));
  return [say(STORY.sweep({ name: name(actor), harm }), total > 0 ? 'bad' : 'plain')];
}

function tellDeed(deed: Deed, roster: Roster): Line<Text> {
  const { name, isBoss } = fighterAt(roster, deed.actor);
  if (deed.type === 'wasted') {
    if (deed.cause === 'mana') return say(STORY.noMana({ name }));
    if (deed.receiver === null) return say(STORY.noTarget({ name }));
    return say(STORY.tooLate({ name, whom: fighterAt(roster, deed.receiver).name }));
  }
  if (!('amount' in deed)) {
    return deed.type === 'fell'
      ? say(STORY.falls({ name }), isBoss ? 'good' : 'bad')
      : say(STORY.waits({ name }));
  }
  const { amount, power } = deed;
  const receiver = fighterAt(roster, deed.receiver);
  const isSelf = deed.receiver === deed.actor;
  const whom = isSelf ? (isBoss ? STORY.itself : STORY.themselves) : receiver.name;
  if (deed.type === 'defend') return say((isSelf ? STORY.waits : STORY.taunts)({ name, whom }));
  if (deed.type === 'attack') {
    if (amount === 0) return say(STORY.harmless({ name, whom }));
    return say(STORY.hits({ name, whom, amount }), receiver.isBoss ? 'good' : 'bad');
  }
  if (amount === 0) return say(STORY.wastesHeal({ name, whom }));
  const heals = power > amount ? STORY.overheals : STORY.heals;
  return say(
    heals({ name, whom, amount, wasted: power - amount }),
    receiver.isBoss ? 'bad' : 'good',
  );
}

function tellOther(happening: Happening, setup: RaidSetup): Line<Text>[] {
  if (happening.type === 'briefed') return brief(setup.content);
  if (happening.type === 'turnBegan')
    return [say(STORY.turn({ turn: happening.turn + 1 }), 'heading')];
  // The script stays in view, in the bosses' frames.
  return happening.type === 'begun' ? [] : narrate(happening, setup, STORY);
}

function inFull(happened: readonly Happening[], setup: RaidSetup): Line<Text>[] {
  const roster = rosterOf(setup.content);
  const lines: Line<Text>[] = [];
  let sweep: Blow[] = [];
  let falls: Line<Text>[] = [];
  const endSweep = (): void => {
    lines.push(...tellSweep(sweep, roster), ...falls);
    sweep = [];
    falls = [];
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
function inBrief(happened: readonly Happening[], setup: RaidSetup): Line<Text>[] {
  const roster = rosterOf(setup.content);
  const start = happened.findIndex(({ type }) => type === 'turnBegan') + 1;
  const rest = happened.slice(start);
  const deeds = rest.filter(isDeed);
  const total = (side: readonly Fighter[], verb: 'attack' | 'heal'): number =>
    sumBy(side, ({ seat }) => received(deeds, seat, verb) ?? 0);
  const outcome = (side: readonly Fighter[]): Text =>
    STORY.toll({ lost: total(side, 'attack'), healed: total(side, 'heal') });
  return [
    ...inFull(happened.slice(0, start), setup),
    say(STORY.bossesAct({ party: outcome(roster.party), bosses: outcome(roster.bosses) }), 'bad'),
    ...inFull(
      rest.filter((one) => one.type === 'fell' || !isDeed(one)),
      setup,
    ),
  ];
}

export function narrateMove(happened: readonly Happening[], setup: RaidSetup): Line<Text>[] {
  const isLong = setup.content.bossScript.length > LONGEST_TOLD_SCRIPT;
  const hasBossTurn = happened.some(({ type }) => type === 'turnBegan');
  return (isLong && hasBossTurn ? inBrief : inFull)(happened, setup);
}
