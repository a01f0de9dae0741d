// Rolls bosses for a party. How fierce they are is left open, so that it can be fitted afterwards.
import { sum } from 'es-toolkit';
import type { Dice } from '../../../game/random';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import { rosterOf, type Fighter } from '../classic/roster';
import { bossesAct, openingBattle } from '../classic/rules';
import { hits, raidOf, type Foe } from '../content/build';
import type { Scenario, VictoryPar } from '../content/scenario';
import type { Budget } from '../search/arena';
import { proveGold } from '../search/solution';
import { CREATURES, LAST_STRAW, PLACES, type Creature } from './cast';
import { traitCalled, TRAITS, type TraitName } from './traits';

export type Company = Pick<Scenario, 'party' | 'classes'>;

/** A battle, and the moves that make its par. */
export interface Proved {
  readonly scenario: Scenario & { readonly par: VictoryPar };
  readonly solution: readonly Move[];
}

export interface Shape {
  readonly foes: number;
  /** The bosses' HP is about what the party can take in so many turns. */
  readonly turns: number;
  /** How many members the best victory may cost. */
  readonly mostFallen: number;
  /** Something else ends a battle that drags on, so no boss has to. */
  readonly hasDeadline?: true;
}

/** One roll of bosses, at any ferocity. At 1, living through the battle, they could just kill everyone. */
export type Draft = (ferocity: number) => Scenario;

/** A slow victory may take this many turns more than the shape's. */
const GRACE_TURNS = 2;

export function fightersOf(company: Company): readonly Fighter[] {
  return rosterOf(raidOf({ title: '', story: [], foes: [], ...company })).party;
}

interface Role {
  readonly trait: TraitName;
  readonly name: string;
  readonly entrance: string;
  readonly bulk: number;
}

/** Bosses of different traits, none of them a member's namesake. */
function rollCast(dice: Dice, count: number, party: readonly Fighter[]): Role[] {
  const taken = new Set(party.map(({ name }) => folded(name)));
  const free = (trait: TraitName): Creature[] =>
    CREATURES[trait].filter(([name]) => !taken.has(folded(name)));
  const traits = (Object.keys(TRAITS) as TraitName[]).filter(
    (trait) => free(trait).length > 0 && (count > 1 || !traitCalled(trait).needsAlly),
  );
  return dice
    .shuffle(traits)
    .slice(0, count)
    .map((trait) => {
      const [name, entrance] = dice.pick(free(trait));
      return { trait, name, entrance, bulk: traitCalled(trait).bulk * dice.between(8, 12) };
    });
}

/** Without it, a shield that no boss can dent would stand for ten thousand turns. */
export function withLastStraw(foe: Foe, party: readonly Fighter[], turns: number): Foe {
  const power = Math.max(...party.map(({ maxHp, defense }) => maxHp + defense));
  return { ...foe, habits: [...foe.habits, hits('all', power, { from: turns + GRACE_TURNS + 1 })] };
}

export function rollDraft(
  dice: Dice,
  company: Company,
  { foes, turns, hasDeadline }: Shape,
): Draft {
  const party = fightersOf(company);
  const cast = rollCast(dice, foes, party);
  const attacks = party.map(({ attack }) => attack).filter((attack) => attack > 0);
  const grain = Math.max(1, Math.min(...attacks, Math.floor(Math.max(...attacks) / 2)));
  // Few blows to spare make a better puzzle, and leave a proof few lines to try.
  const spare =
    grain * (dice.between(1, 3) + sum(cast.map(({ trait }) => traitCalled(trait).toll ?? 0)));
  // Blows that do not go evenly into a boss's HP waste a part of the last one.
  const overkill = attacks.some((attack) => attack % grain > 0) ? (foes * grain) / 2 : 0;
  const grains = (sum(attacks) * turns - spare - overkill) / grain;
  const soft = party.filter(({ bestVerb }) => bestVerb !== 'defend');
  const rolled = cast.map(({ trait, name, entrance, bulk }) => {
    const others = cast.filter((other) => other.name !== name);
    const part = {
      dice,
      name,
      grain,
      hp: grain * Math.max(2, Math.round((grains * bulk) / sum(cast.map((one) => one.bulk)))),
      ally: others.length > 0 ? dice.pick(others).name : name,
      quarry: dice.pick(soft.length > 0 ? soft : party).name,
    };
    const told = entrance.replace(/\{(ally|quarry)\}/g, (_, key: 'ally' | 'quarry') => part[key]);
    return { name, hp: part.hp, told, fighting: traitCalled(trait).roll(part) };
  });
  const [title, opening] = dice.pick(PLACES);
  const leader = rolled.reduce((most, one) => (one.hp > most.hp ? one : most));
  const story = [
    opening,
    rolled.map(({ told }) => told).join(' '),
    ...(hasDeadline ? [] : [LAST_STRAW.replace('{name}', leader.name)]),
  ];
  const commonBlow = sum(party.map(({ startHp }) => startHp)) / (turns * foes);
  return (ferocity) => {
    const blow = (share: number): number => Math.max(1, Math.round(commonBlow * ferocity * share));
    const bosses = rolled.map(({ name, hp, fighting }) => {
      const foe = { name, hp, ...fighting(blow) };
      return name === leader.name && !hasDeadline ? withLastStraw(foe, party, turns) : foe;
    });
    return raidOf({ title, story, ...company, foes: bosses });
  };
}

/** The scenario with its par, if a search within the budget proves that to be the shape's turns. */
export function withPar(
  scenario: Scenario,
  { turns, mostFallen }: Shape,
  budget: Budget,
  prove = proveGold,
): Proved | undefined {
  // Nobody may fall before the player has had a say.
  const roster = rosterOf(scenario);
  if (bossesAct(openingBattle(roster), roster).position.hp.includes(0)) return undefined;
  const { moves, hp = [] } = prove(scenario, turns, budget) ?? {};
  if (!moves || hp.filter((left) => left === 0).length > mostFallen) return undefined;
  return { scenario: { ...scenario, par: { turns, hp: sum(hp) } }, solution: moves };
}
