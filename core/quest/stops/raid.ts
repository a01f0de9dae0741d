import { setUp } from '../../game/game';
import { inOrder, playOut } from '../../game/play-out';
import type { Move } from '../../game/setup';
import { folded } from '../../game/words';
import { classic } from '../../modes/raid/classic/ruleset';
import { generateSkirmish, type Danger } from '../../modes/raid/generator/skirmish';
import { raid } from '../../modes/raid/mode';
import { GENERATED } from '../../modes/raid/classic/position';
import { nameFault, type Member, type Scenario } from '../../modes/raid/content/scenario';
import { COMPANIONS } from '../stock/companions';
import type { Brief, StopGame } from './stop-game';

const OPTIONS = { scenario: GENERATED };

const POWERS = {
  Rogue: { attack: 20, defense: 0, heal: 0, hp: 40, mana: 0 },
  Warrior: { attack: 10, defense: 10, heal: 0, hp: 60, mana: 0 },
  Priest: { attack: 10, defense: 0, heal: 10, hp: 40, mana: 30 },
};

/** The standard classes, with room under their cap for every boon. */
const CLASSES = Object.entries(POWERS).map(([name, { hp, mana }]) => ({ name, hp, mana, cap: 99 }));

function partyOf({ heroName, companions }: Brief): Member[] {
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
function withGifts(scenario: Scenario, { gifts }: Brief): Scenario {
  const { raidAttack, raidHealth, raidHeal } = gifts;
  const party = scenario.party.map(({ attack, heal, hp = 0, mana = 0, ...member }) => ({
    ...member,
    attack: attack + raidAttack,
    heal: heal + raidHeal,
    hp: hp + raidHealth,
    mana: mana + 3 * raidHeal,
  }));
  return { ...scenario, party, par: undefined };
}

function isWonBy(content: Scenario, moves: readonly Move[]): boolean {
  const { position } = playOut(raid, setUp(raid, '', OPTIONS, content), inOrder(moves));
  return position.phase === 'victory';
}

export const skirmish: StopGame = {
  mode: raid,
  rules: classic,
  prepare(brief) {
    const danger = Math.max(1, brief.danger) as Danger;
    // A harder blow can anger a boss sooner, so the proof is tried again with the boons.
    for (let seed = brief.seed; ; seed += '+') {
      const { scenario, solution } = generateSkirmish(seed, danger, partyOf(brief), CLASSES);
      const content = withGifts(scenario, brief);
      if (isWonBy(content, solution)) return { options: OPTIONS, content };
    }
  },
};
