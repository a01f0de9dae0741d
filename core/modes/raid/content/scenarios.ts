import { mustLoad } from '../../../content/source';
import { memoize } from '../../../memoize';
import { loadScenario } from '../files/load';
import type { Scenario } from './scenario';
import type { BuiltIn } from './built-in';
import { BAD_BLOOD } from './chapters/bad-blood';
import { CLOCK_TOWER } from './chapters/clock-tower';
import { DIRTY_TRICKS } from './chapters/dirty-tricks';
import { LOW_ROAD } from './chapters/low-road';
import bobScript from './bob/boss-script.txt?raw';
import bob from './bob/boss.txt?raw';
import bobTrio from './bob/last-stand.txt?raw';
import bobParty from './bob/party.txt?raw';
import chapelScript from './drowned-chapel/boss-script.txt?raw';
import chapel from './drowned-chapel/boss.txt?raw';
import chapelParty from './drowned-chapel/party.txt?raw';
import throneScript from './ember-throne/boss-script.txt?raw';
import throne from './ember-throne/boss.txt?raw';
import throneParty from './ember-throne/party.txt?raw';
import courtScript from './fools-court/boss-script.txt?raw';
import court from './fools-court/boss.txt?raw';
import courtParty from './fools-court/party.txt?raw';
import lichScript from './lich-king/boss-script.txt?raw';
import lich from './lich-king/boss.txt?raw';
import lichTrio from './lich-king/last-stand.txt?raw';
import lichParty from './lich-king/party.txt?raw';
import bridgeScript from './toll-bridge/boss-script.txt?raw';
import bridge from './toll-bridge/boss.txt?raw';
import bridgeParty from './toll-bridge/party.txt?raw';

interface FromFiles extends Omit<BuiltIn, 'scenario'> {
  readonly files: readonly [party: string, boss: string, bossScript: string];
}

const LAST_STAND = 'The original three cannot win. Your score is how low you bring the boss.';

const FROM_FILES: readonly FromFiles[] = [
  {
    id: 'bob',
    title: 'Bob The Boss',
    blurb: 'Four friends against a fifth, who has been bitten by a zombie.',
    par: { turns: 13, hp: 78 },
    files: [bobParty, bob, bobScript],
  },
  {
    id: 'lich-king',
    title: 'The Lich King',
    blurb: 'Arthas hits everyone harder, and your warrior is the only wall.',
    par: { turns: 13, hp: 80 },
    files: [lichParty, lich, lichScript],
  },
  {
    id: 'bob-last-stand',
    title: 'Bob The Boss: last stand',
    blurb: LAST_STAND,
    par: { bossHp: 220 },
    files: [bobTrio, bob, bobScript],
  },
  {
    id: 'lich-king-last-stand',
    title: 'The Lich King: last stand',
    blurb: LAST_STAND,
    par: { bossHp: 140 },
    files: [lichTrio, lich, lichScript],
  },
  {
    id: 'toll-bridge',
    title: 'The Toll Bridge',
    blurb: 'An ogre who will not stay hurt, and his mother.',
    par: { turns: 17, hp: 335 },
    files: [bridgeParty, bridge, bridgeScript],
  },
  {
    id: 'fools-court',
    title: "The Fool's Court",
    blurb: 'One boss is proof against every weapon that you carry.',
    par: { turns: 15, hp: 196 },
    files: [courtParty, court, courtScript],
  },
  {
    id: 'drowned-chapel',
    title: 'The Drowned Chapel',
    blurb: 'Two bosses wear everyone down, and you have no priest.',
    par: { turns: 19, hp: 192 },
    files: [chapelParty, chapel, chapelScript],
  },
  {
    id: 'ember-throne',
    title: 'The Ember Throne',
    blurb: 'Seven against three, with hardly a blow to spare.',
    par: { turns: 21, hp: 98 },
    files: [throneParty, throne, throneScript],
  },
];

function load({ id, title, files: [party, boss, bossScript] }: FromFiles): Scenario {
  const scenario = loadScenario({
    party: { name: `${id} party`, text: party },
    boss: { name: `${id} boss`, text: boss },
    bossScript: { name: `${id} boss script`, text: bossScript },
  });
  return { ...mustLoad(scenario), title };
}

const loadOnce = memoize(load);

/** Those that are written in the original's files. */
const SCENARIOS: readonly BuiltIn[] = FROM_FILES.map((entry) => ({
  ...entry,
  scenario: () => loadOnce(entry),
}));

export const BUILT_INS: readonly BuiltIn[] = [
  SCENARIOS,
  LOW_ROAD,
  CLOCK_TOWER,
  BAD_BLOOD,
  DIRTY_TRICKS,
].flat();

export function builtIn(id: string): BuiltIn {
  const found = BUILT_INS.find((candidate) => candidate.id === id);
  if (!found) throw new RangeError(`There is no scenario "${id}".`);
  return found;
}

export function builtInScenario(id: string): Scenario {
  return builtIn(id).scenario();
}
