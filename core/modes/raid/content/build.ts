// A short way to write a raid in code, for the ladder and the generator.
import type { Boss, BossScriptLine, Condition, Member, Scenario, Verb } from './scenario';

const NO_POWERS = { attack: 0, defense: 0, heal: 0 };

type Figures = Partial<Omit<Member, 'className' | 'name'>>;

const memberOf =
  (className: string) =>
  (name: string, figures: Figures): Member => ({ className, name, ...NO_POWERS, ...figures });

export const warrior = memberOf('Warrior');
export const priest = memberOf('Priest');
export const rogue = memberOf('Rogue');

export type Habit = Omit<BossScriptLine, 'actor'>;

const habitOf =
  (verb: Verb) =>
  (whom: string, power: number, when?: Condition): Habit => ({
    verb,
    whom,
    power,
    ...(when && { when }),
  });

export const hits = habitOf('attack');
export const heals = habitOf('heal');

export function taunts(whom: string, when?: Condition): Habit {
  return { verb: 'defend', whom, ...(when && { when }) };
}

export function inTurn(turn: number): Condition {
  return { from: turn, until: turn };
}

export interface Foe extends Pick<Boss, 'name'>, Partial<Pick<Boss, 'defense' | 'mana'>> {
  readonly hp: number;
  readonly habits: readonly Habit[];
}

function statOf({ verb, whom }: Habit): 'attack' | 'multiAttack' | 'heal' | 'defense' {
  if (verb === 'attack') return whom === 'all' ? 'multiAttack' : 'attack';
  return verb === 'heal' ? 'heal' : 'defense';
}

/** A boss's powers are those of its first line of each kind; only the others need their own. */
function enlist({ name, hp, defense = 0, mana = 0, habits }: Foe): [Boss, BossScriptLine[]] {
  const first = (stat: string): number => habits.find((one) => statOf(one) === stat)?.power ?? 0;
  const attack = first('attack');
  const heal = first('heal');
  const multiAttack = first('multiAttack');
  const boss = { name, hp, attack, heal, defense, mana, multiAttack };
  const lines = habits.map(({ power, ...habit }) => ({
    actor: name,
    ...habit,
    ...(power !== undefined && power !== boss[statOf(habit)] && { power }),
  }));
  return [boss, lines];
}

export interface Sketch extends Pick<Scenario, 'title' | 'party' | 'par'> {
  readonly story: readonly string[];
  readonly classes?: Scenario['classes'];
  /** They act in this order. */
  readonly foes: readonly Foe[];
}

export function raidOf({ title, story, classes = [], party, foes, par }: Sketch): Scenario {
  const enlisted = foes.map(enlist);
  return {
    title,
    story: story.join('\n'),
    classes,
    party,
    bosses: enlisted.map(([boss]) => boss),
    bossScript: enlisted.flatMap(([, lines]) => lines),
    ...(par && { par }),
  };
}
