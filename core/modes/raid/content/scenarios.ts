import { mustLoad } from '../../../content/source';
import { loadScenario } from '../files/load';
import type { Scenario } from '../scenario';
import bobScript from './bob/boss-script.txt?raw';
import bob from './bob/boss.txt?raw';
import bobTrio from './bob/last-stand.txt?raw';
import bobParty from './bob/party.txt?raw';
import lichScript from './lich-king/boss-script.txt?raw';
import lich from './lich-king/boss.txt?raw';
import lichTrio from './lich-king/last-stand.txt?raw';
import lichParty from './lich-king/party.txt?raw';

interface BuiltIn {
  /** Saves and tables of best scores hold this for ever. */
  readonly id: string;
  readonly title: string;
  /** One sentence, for choosing a scenario. */
  readonly blurb: string;
  readonly files: readonly [party: string, boss: string, bossScript: string];
}

const LAST_STAND = 'The original three cannot win. Your score is how low you bring the boss.';

export const SCENARIOS: readonly BuiltIn[] = [
  {
    id: 'bob',
    title: 'Bob The Boss',
    blurb: 'Four friends against a fifth, who has been bitten by a zombie.',
    files: [bobParty, bob, bobScript],
  },
  {
    id: 'lich-king',
    title: 'The Lich King',
    blurb: 'Arthas hits everyone harder, and your warrior is the only wall.',
    files: [lichParty, lich, lichScript],
  },
  {
    id: 'bob-last-stand',
    title: 'Bob The Boss: last stand',
    blurb: LAST_STAND,
    files: [bobTrio, bob, bobScript],
  },
  {
    id: 'lich-king-last-stand',
    title: 'The Lich King: last stand',
    blurb: LAST_STAND,
    files: [lichTrio, lich, lichScript],
  },
];

const loaded = new Map<string, Scenario>();

function load(id: string): Scenario {
  const builtIn = SCENARIOS.find((candidate) => candidate.id === id);
  if (!builtIn) throw new RangeError(`There is no scenario "${id}".`);
  const [party, boss, bossScript] = builtIn.files;
  const scenario = loadScenario({
    party: { name: `${id} party`, text: party },
    boss: { name: `${id} boss`, text: boss },
    bossScript: { name: `${id} boss script`, text: bossScript },
  });
  return { ...mustLoad(scenario), title: builtIn.title };
}

export function builtInScenario(id: string): Scenario {
  const scenario = loaded.get(id) ?? load(id);
  loaded.set(id, scenario);
  return scenario;
}
