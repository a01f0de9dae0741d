// The keys that a boss's line has in YAML only: its own power, and when it runs.
import type { Finding } from '../../../content/schema-findings';
import { figure } from '../../../game/words';
import { castOf, nobody } from '../content/cast';
import { rosterOf } from '../classic/roster';
import type { BossScriptLine, Condition, Scenario } from '../content/scenario';
import type { RaidFile } from './schema';

type FileLine = RaidFile['boss_script'][number];
type Extras = Pick<BossScriptLine, 'power' | 'when'>;

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as Fields;
}

export function readExtras(line: FileLine, scenario: Scenario): Extras {
  const { power, turn, from = turn, until = turn, every } = line;
  const hpOf = line.hp_of && castOf(scenario).find(line.hp_of)?.name;
  const health = { hpBelow: line.hp_below, hpAtLeast: line.hp_at_least, hpOf };
  const when: Condition = withoutBlanks({ from, until, every, ...health });
  return withoutBlanks({ power, when: Object.keys(when).length > 0 ? when : undefined });
}

export function writeExtras({ power, when = {} }: Extras): Partial<FileLine> {
  const { from, until, every, hpBelow, hpAtLeast, hpOf } = when;
  const turns = from === until && every === undefined ? { turn: from } : { from, until, every };
  return withoutBlanks({ power, ...turns, hp_below: hpBelow, hp_at_least: hpAtLeast, hp_of: hpOf });
}

type Remark = readonly [key: keyof FileLine, message: string, warning?: true];

function remarkOn(line: FileLine, scenario: Scenario): Remark | undefined {
  const { turn, from = 1, until = Infinity, hp_below: below, hp_at_least: least } = line;
  const cast = castOf(scenario);
  const watched = cast.find(line.hp_of ?? line.name);
  if (line.verb === 'defend' && line.power !== undefined) {
    return ['power', 'A taunt has no power. Take it out, or attack or heal instead.'];
  }
  if (turn !== undefined && (line.from ?? line.until ?? line.every) !== undefined) {
    return [
      'turn',
      '"turn" names one turn. For several, use "from", "until" and "every" without it.',
    ];
  }
  if (until < from) return ['until', `This line never runs: turn ${until} is before turn ${from}.`];
  if (!watched) return ['hp_of', nobody(line.hp_of ?? line.name, cast)];
  if (line.hp_of !== undefined && (below ?? least) === undefined) {
    return ['hp_of', 'Say what to watch for, with "hp_below" or "hp_at_least".'];
  }
  if (below !== undefined && least !== undefined && least >= below) {
    return ['hp_below', `This line never runs: no health is at least ${least} and below ${below}.`];
  }
  const { name } = watched;
  const most = rosterOf(scenario).fighters.find((fighter) => fighter.name === name)?.maxHp ?? 0;
  if (least !== undefined && least > most) {
    return [
      'hp_at_least',
      `This line never runs: ${name} has at most ${figure(most)} health.`,
      true,
    ];
  }
  return below === 1 && watched.name === cast.find(line.name)?.name
    ? ['hp_below', `This line never runs: below 1 health, ${name} is dead.`, true]
    : undefined;
}

export function checkExtras(lines: readonly FileLine[], scenario: Scenario): Finding[] {
  return lines.flatMap((line, index) => {
    const [key, message = '', warning] = remarkOn(line, scenario) ?? [];
    return key ? [{ path: ['boss_script', index, key], message, ...(warning && { warning }) }] : [];
  });
}
