// The original's lines, for the terminal and for scripts. The window's are in narrate-move.ts.
import { say, sayIfAny, type Line } from '../../../../game/story';
import { joined, withFullStop, type Text } from '../../../../messages/text';
import { noticesAbout } from '../../content/classes';
import { ACTIONS, BRIEFING, CLASSIC, STORY } from './messages';
import { medalFor, MEDALS, termsOf } from '../par';
import type { Happening, RaidSetup } from '../position';
import { fighterAt, rosterOf, type Roster, type Seat } from '../roster';
import { HEAL_COST, totalHp, TURN_LIMIT, type Battle, type Deed } from '../rules';
import type { Scenario } from '../../content/scenario';
import { describeCondition, describeScriptLine } from './script-words';

/** The original's table of everyone's state, column for column. */
function muster({ hp, mana, target }: Battle, { fighters }: Roster): Text {
  const pad = (value: string | number | undefined, width: number): string =>
    String(value).padStart(width);
  const rows = fighters.map(({ seat, name, className }) => {
    const aim = fighters[target[seat] ?? -1]?.name ?? 'none';
    return CLASSIC.row({
      name: pad(name, 12),
      className: pad(className, 10),
      hp: pad(hp[seat], 5),
      mana: pad(mana[seat], 5),
      target: pad(aim, 12),
    });
  });
  return joined(rows, '\n');
}

export function brief({ title, story, party, classes }: Scenario): Line<Text>[] {
  const paragraphs = story.split('\n').filter(Boolean);
  const notices = party.flatMap((member) => noticesAbout(member, classes));
  return [
    say(title, 'heading'),
    ...paragraphs.map((paragraph) => say(paragraph, 'scene')),
    ...notices.map((notice) => say(notice, 'bad')),
  ];
}

function narrateDeed(deed: Deed, roster: Roster): Line<Text>[] {
  const { name, isBoss } = fighterAt(roster, deed.actor);
  const nameOf = (seat: Seat): string => fighterAt(roster, seat).name;
  switch (deed.type) {
    case 'attack': {
      const { amount, power } = deed;
      const { name: whom, defense, isBoss: isBossHurt } = fighterAt(roster, deed.receiver);
      return [
        say(CLASSIC.attacks({ name, whom, power })),
        say(
          CLASSIC.loses({ name: whom, amount, power, defense }),
          amount === 0 ? 'plain' : isBossHurt ? 'good' : 'bad',
        ),
      ];
    }
    case 'heal': {
      const text = CLASSIC.heals({ ...deed, name, whom: nameOf(deed.receiver) });
      return [say(text, fighterAt(roster, deed.receiver).isBoss ? 'bad' : 'good')];
    }
    case 'defend':
      return [say(CLASSIC.defends({ name, whom: nameOf(deed.receiver) }))];
    case 'wasted': {
      if (deed.isSweep) return [];
      if (deed.cause === 'mana') return [say(CLASSIC.noMana({ name, cost: HEAL_COST }))];
      const verb = ACTIONS.verbs[deed.verb];
      if (deed.receiver === null) return [say(CLASSIC.noTarget({ name, verb }))];
      return [say(CLASSIC.tooLate({ name, verb, whom: nameOf(deed.receiver) }))];
    }
    case 'fell':
      return [say(CLASSIC.dead({ name }), isBoss ? 'good' : 'bad')];
    case 'passed':
      return [say(CLASSIC.passes({ name }))];
  }
}

export function narrate(
  happening: Happening,
  { content }: RaidSetup,
  verdicts: Pick<typeof CLASSIC, 'won' | 'lost'> = CLASSIC,
): Line<Text>[] {
  const roster = rosterOf(content);
  const { par } = content;
  switch (happening.type) {
    case 'briefed':
      return [
        ...brief(content),
        ...MEDALS.flatMap((medal) =>
          sayIfAny(
            par &&
              BRIEFING.medalTerms({ medal: BRIEFING.medals[medal], terms: termsOf(medal, par) }),
            'status',
          ),
        ),
      ];
    case 'begun':
      return content.bossScript.map((line) =>
        say(
          withFullStop(joined([describeCondition(line.when, 0), describeScriptLine(line)], ', ')),
        ),
      );
    case 'turnBegan':
      return [
        say(STORY.turn(happening), 'heading'),
        say(muster(happening.battle, roster), 'status'),
      ];
    case 'won': {
      const turns = happening.turn + 1;
      const hp = totalHp(happening.battle, roster.party);
      const medal = par && medalFor([1, -turns, hp], par);
      return [
        say(verdicts.won({ turns, hp }), 'good'),
        ...sayIfAny(medal && STORY.medalEarned({ medal: BRIEFING.medals[medal] }), 'good'),
      ];
    }
    case 'lost': {
      const hp = totalHp(happening.battle, roster.bosses);
      const foe = content.bosses.length > 1 ? STORY.theBosses : fighterAt(roster, 0).name;
      return [say(verdicts.lost({ turns: happening.turn + 1, foe, hp }), 'bad')];
    }
    case 'ranOver':
      return [say(STORY.ranOver, 'bad')];
    case 'stalled':
      return [say(STORY.stalled({ turns: TURN_LIMIT }))];
    case 'withdrew':
      return [say(STORY.withdrew)];
    default:
      return narrateDeed(happening, roster);
  }
}
