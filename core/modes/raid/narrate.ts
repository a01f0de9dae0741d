// The original's lines, for the terminal and for scripts. The window's are in recount.ts.
import { say, type Line } from '../../game/story';
import { capitalised, counted, figure } from '../../game/words';
import { noticesAbout } from './classes';
import { medalFor, MEDALS, termsOf } from './par';
import type { Happening, RaidSetup } from './position';
import { fighterAt, rosterOf, type Roster, type Seat } from './roster';
import { HEAL_COST, totalHp, TURN_LIMIT, type Battle, type Deed } from './rules';
import type { Scenario } from './scenario';
import { describeCondition, describeScriptLine } from './script-words';

/** The original's table of everyone's state, column for column. */
function muster({ hp, mana, target }: Battle, { fighters }: Roster): string {
  const pad = (value: string | number | undefined, width: number): string =>
    String(value).padStart(width);
  const rows = fighters.map(({ seat, name, className }) => {
    const aim = fighters[target[seat] ?? -1]?.name ?? 'none';
    return `${pad(name, 12)} (${pad(className, 10)}): HP=${pad(hp[seat], 5)}, mana = ${pad(mana[seat], 5)}, target=${pad(aim, 12)}`;
  });
  return rows.join('\n');
}

export function brief({ title, story, party, classes }: Scenario): Line[] {
  const paragraphs = story.split('\n').filter(Boolean);
  const notices = party.flatMap((member) => noticesAbout(member, classes));
  return [
    say(title, 'heading'),
    ...paragraphs.map((paragraph) => say(paragraph, 'scene')),
    ...notices.map((notice) => say(notice, 'bad')),
  ];
}

function narrateDeed(deed: Deed, roster: Roster): Line[] {
  const { name, isBoss } = fighterAt(roster, deed.actor);
  const nameOf = (seat: Seat): string => fighterAt(roster, seat).name;
  switch (deed.type) {
    case 'attack': {
      const receiver = fighterAt(roster, deed.receiver);
      return [
        say(`${name} attacks ${receiver.name} with attack power ${deed.power}`),
        say(
          `${receiver.name} loses ${deed.amount} hit points after attack ${deed.power} and defense ${receiver.defense}`,
          deed.amount === 0 ? 'plain' : receiver.isBoss ? 'good' : 'bad',
        ),
      ];
    }
    case 'heal': {
      const text = `${name} heals ${nameOf(deed.receiver)} for ${deed.amount} hit points with heal power ${deed.power}`;
      return [say(text, fighterAt(roster, deed.receiver).isBoss ? 'bad' : 'good')];
    }
    case 'defend':
      return [say(`${name} defends against ${nameOf(deed.receiver)}, who now targets ${name}`)];
    case 'wasted': {
      if (deed.isSweep) return [];
      if (deed.cause === 'mana') return [say(`${name} cannot heal: it takes ${HEAL_COST} mana`)];
      const cause =
        deed.receiver === null ? 'they have no target' : `${nameOf(deed.receiver)} is dead`;
      return [say(`${name} cannot ${deed.verb}: ${cause}`)];
    }
    case 'fell':
      return [say(`${name} is dead`, isBoss ? 'good' : 'bad')];
    case 'passed':
      return [say(`${name} passes`)];
  }
}

export function narrate(happening: Happening, { content }: RaidSetup): Line[] {
  const roster = rosterOf(content);
  const { par } = content;
  switch (happening.type) {
    case 'briefed':
      return [
        ...brief(content),
        ...MEDALS.flatMap((medal) =>
          par ? say(`${capitalised(medal)}: ${termsOf(medal, par)}.`, 'status') : [],
        ),
      ];
    case 'begun':
      return content.bossScript.map((line) =>
        say(`${describeCondition(line.when, 0)}, ${describeScriptLine(line)}.`),
      );
    case 'turnBegan':
      return [
        say(`Turn ${happening.turn}`, 'heading'),
        say(muster(happening.battle, roster), 'status'),
      ];
    case 'won': {
      const [turns, left] = [happening.turn + 1, totalHp(happening.battle, roster.party)];
      const medal = par && medalFor([1, -turns, left], par);
      return [
        say(`Victory in ${counted(turns, 'turn')}, with ${figure(left)} HP left.`, 'good'),
        ...(medal ? [say(`That earns the ${medal} medal.`, 'good')] : []),
      ];
    }
    case 'lost': {
      const left = figure(totalHp(happening.battle, roster.bosses));
      const foe = content.bosses.length > 1 ? 'the bosses' : fighterAt(roster, 0).name;
      return [
        say(`Defeat in ${counted(happening.turn + 1, 'turn')}, with ${foe} on ${left} HP.`, 'bad'),
      ];
    }
    case 'stalled':
      return [say(`Stalemate: after ${counted(TURN_LIMIT, 'turn')}, both sides still stand.`)];
    case 'withdrew':
      return [say('The party withdraws without a fight.')];
    default:
      return narrateDeed(happening, roster);
  }
}
