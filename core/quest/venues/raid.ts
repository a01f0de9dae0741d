import { openChart, stepChart } from '../../game/chart';
import { setUp } from '../../game/game';
import type { Move } from '../../game/mode';
import { folded } from '../../game/words';
import { generateSkirmish, type Danger } from '../../modes/raid/generator/skirmish';
import { raid } from '../../modes/raid/mode';
import { GENERATED } from '../../modes/raid/position';
import { nameFault, type Member, type Scenario } from '../../modes/raid/scenario';
import { COMPANIONS } from '../stock/companions';
import type { Order, Venue } from '../venue';

const OPTIONS = { scenario: GENERATED };

const POWERS = {
  Rogue: { attack: 20, defense: 0, heal: 0, hp: 40, mana: 0 },
  Warrior: { attack: 10, defense: 10, heal: 0, hp: 60, mana: 0 },
  Priest: { attack: 10, defense: 0, heal: 10, hp: 40, mana: 30 },
};

/** The standard classes, with room under their cap for every boon. */
const CLASSES = Object.entries(POWERS).map(([name, { hp, mana }]) => ({ name, hp, mana, cap: 99 }));

function partyOf({ heroName, companions }: Order): Member[] {
  const friends = companions.map((id) => COMPANIONS[id]);
  const isTaken = friends.some(({ name }) => folded(name) === folded(heroName));
  const hero = {
    name: isTaken || nameFault(heroName) ? 'The hero' : heroName,
    calling: 'Rogue' as const,
  };
  return [...friends, hero].map(({ name, calling }) => ({
    name,
    className: calling,
    ...POWERS[calling],
  }));
}

/** The bosses were fitted to the party without its boons. The quest gives no medals, so the par goes. */
function withGifts(scenario: Scenario, { gifts }: Order): Scenario {
  const { raidAttack, raidHealth, raidHeal } = gifts;
  const party = scenario.party.map(({ attack, heal, hp = 0, mana = 0, ...member }) => ({
    ...member,
    ...{ attack: attack + raidAttack, heal: heal + raidHeal },
    ...{ hp: hp + raidHealth, mana: mana + 3 * raidHeal },
  }));
  return { ...scenario, party, par: undefined };
}

function isWonBy(content: Scenario, moves: readonly Move[]): boolean {
  const setup = setUp(raid, '', OPTIONS, content);
  let { position } = openChart(raid, setup);
  for (const move of moves) position = stepChart(raid, setup, position, move)?.position ?? position;
  return position.phase === 'victory';
}

export const skirmish: Venue = {
  mode: raid,
  prepare(order) {
    const danger = Math.max(1, order.danger) as Danger;
    // A harder blow can anger a boss sooner, so the proof is tried again with the boons.
    for (let seed = order.seed; ; seed += '+') {
      const { scenario, solution } = generateSkirmish(seed, danger, partyOf(order), CLASSES);
      const content = withGifts(scenario, order);
      if (isWonBy(content, solution)) return { options: OPTIONS, content };
    }
  },
};
