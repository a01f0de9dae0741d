import { maxBy, sumBy, zip } from 'es-toolkit';
import { folded } from '../../game/words';
import { GENERATED, type Position } from '../../modes/raid/classic/position';
import { rosterOf } from '../../modes/raid/classic/roster';
import { HEAL_COST, totalHp } from '../../modes/raid/classic/rules';
import { classic } from '../../modes/raid/classic/ruleset';
import { nameFault, type Member, type Scenario } from '../../modes/raid/content/scenario';
import { generateSkirmish } from '../../modes/raid/generator/skirmish';
import { raid } from '../../modes/raid/mode';
import { timesIn, type RaidTrick } from '../gifts';
import { COMPANIONS, type CompanionId, type Role } from '../stock/companions';
import type { Brief, StopGame } from './stop-game';

const POWERS: Record<Role, Omit<Member, 'name' | 'className'>> = {
  Rogue: { attack: 8, defense: 0, heal: 0, hp: 22, mana: 0 },
  Warrior: { attack: 4, defense: 4, heal: 0, hp: 32, mana: 0 },
  Priest: { attack: 4, defense: 0, heal: 10, hp: 22, mana: 2 * HEAL_COST },
};

/** With room under their cap for every boon. */
const CLASSES = [...Object.keys(POWERS), 'Dog'].map((name) => ({ name, hp: 1, mana: 0, cap: 99 }));

const DOG: Member = {
  name: 'The terrier',
  className: 'Dog',
  attack: 2,
  defense: 0,
  heal: 0,
  hp: 16,
  mana: 0,
};

/** The hero comes last. */
export function namesOf(heroName: string, companions: readonly CompanionId[]): string[] {
  const names = companions.map((id) => COMPANIONS[id].name);
  const isTaken = names.some((name) => folded(name) === folded(heroName));
  return [...names, isTaken || nameFault(heroName) ? 'The hero' : heroName];
}

function partyOf({ heroName, heroKind, companions }: Brief): Member[] {
  const roles = [...companions.map((id) => COMPANIONS[id].role), heroKind.role];
  return zip(namesOf(heroName, companions), roles).map(([name, className]) => ({
    name,
    className,
    ...POWERS[className],
  }));
}

function partyWith({ wounds, gifts: { raid: tricks } }: Brief, party: readonly Member[]): Member[] {
  const aids = timesIn(tricks, 'firstAid');
  const members = party.map(
    ({ attack, defense, heal, hp = 0, mana = 0, ...member }, place): Member => {
      const isHero = place === party.length - 1;
      return {
        ...member,
        attack:
          (attack + timesIn(tricks, 'sharp')) * (place === 0 && tricks.includes('twice') ? 2 : 1),
        defense: defense + 2 * timesIn(tricks, 'padded'),
        heal: isHero && aids > 0 ? Math.max(heal, 8) : heal,
        mana: mana + (isHero ? aids * HEAL_COST : 0),
        hp: Math.round((hp + 6 * timesIn(tricks, 'hearty')) * (1 - wounds)),
      };
    },
  );
  return tricks.includes('dog') && party.every(({ name }) => folded(name) !== folded(DOG.name))
    ? [DOG, ...members]
    : members;
}

function bossesWith(
  tricks: readonly RaidTrick[],
  { bosses, bossScript, party }: Scenario,
): Pick<Scenario, 'bosses' | 'bossScript'> {
  const largest = maxBy(bosses, ({ hp = 0 }) => hp);
  const bruise = timesIn(tricks, 'bruised') * (party.at(-1)?.attack ?? 0);
  const muffled = (power: number): number =>
    tricks.includes('muffled') ? Math.ceil(power / 2) : power;
  // The blow that ends a battle which drags on is no ordinary one.
  const last = bossScript.findLast(({ actor }) => actor === largest?.name);
  return {
    bosses: bosses.map((boss) => ({
      ...boss,
      hp: Math.max(1, (boss.hp ?? 0) - (boss === largest ? bruise : 0)),
      ...(tricks.includes('pierce') && { defense: 0 }),
    })),
    bossScript: bossScript
      .filter(({ verb }) => verb !== 'heal' || !tricks.includes('festering'))
      .map((line) => {
        const power =
          line.power ?? bosses.find(({ name }) => name === line.actor)?.multiAttack ?? 0;
        return {
          ...line,
          ...(line.whom === 'all' && { power: line === last ? 99 : muffled(power) }),
          ...(tricks.includes('ambush') && {
            when: { ...line.when, from: (line.when?.from ?? 1) + 1 },
          }),
        };
      }),
  };
}

/** The largest boss gives its place to the villain. */
function ledBy(name: string, scenario: Scenario): Scenario {
  const largest = maxBy(scenario.bosses, ({ hp = 0 }) => hp)?.name;
  const renamed = (old: string): string => (old === largest ? name : old);
  return {
    ...scenario,
    story: '',
    bosses: scenario.bosses.map((boss) => ({ ...boss, name: renamed(boss.name) })),
    bossScript: scenario.bossScript.map(({ actor, whom, when, ...line }) => ({
      ...line,
      actor: renamed(actor),
      whom: renamed(whom),
      ...(when && { when: { ...when, ...(when.hpOf && { hpOf: renamed(when.hpOf) }) } }),
    })),
  };
}

export const skirmish: StopGame<Scenario, Position> = {
  mode: raid,
  rules: classic,
  untold: ['briefed'],
  fineWin: 'let nobody fall',

  prepare(brief) {
    const { seed, danger, villain, name: title, gifts } = brief;
    const party = partyOf(
      folded(brief.heroName) === folded(villain?.name ?? '') ? { ...brief, heroName: '' } : brief,
    );
    const bend = (bare: Scenario): Scenario => ({
      ...bare,
      ...bossesWith(gifts.raid, bare),
      party: partyWith(brief, bare.party),
    });
    const made = generateSkirmish({ seed, danger, party, classes: CLASSES, bend });
    // The story's first line is a setting of the raid's own.
    const content = { ...made, title, story: made.story.split('\n')[1] ?? '' };
    return {
      options: { scenario: GENERATED },
      content: villain ? ledBy(villain.name, content) : content,
    };
  },

  aimOf: ({ story }) =>
    `${story} Bring them all down. The bosses act first, and then each of you in turn.`.trim(),

  appraise({ battle }, { content }) {
    const { party } = rosterOf(content);
    return {
      harm: 1 - totalHp(battle, party) / sumBy(party, ({ maxHp }) => maxHp),
      isFine: party.every(({ seat }) => battle.hp[seat]),
    };
  },
};
