import { clamp, sumBy, zip } from 'es-toolkit';
import { setUp } from '../../game/game';
import { inOrder, isWon, playOut } from '../../game/play-out';
import type { Danger } from '../../modes/2048/lock/content';
import { HERO } from '../../modes/adventure/expedition/generator/might';
import { GENERATED } from '../../modes/raid/classic/position';
import { raid } from '../../modes/raid/mode';
import { dealToll } from '../../modes/troll/gauntlet/deal';
import type { GameId } from '../../quest/gifts';
import type { Entry, Hero, QuestSetup, StoredStop } from '../../quest/position';
import { stopAt, type Stop } from '../../quest/road';
import { COMPANIONS, type CompanionId } from '../../quest/stock/companions';
import { STOP_GAMES } from '../../quest/stops/games';
import { namesOf } from '../../quest/stops/raid';
import type { StopGame } from '../../quest/stops/stop-game';
import { oldDungeon } from './dungeon';
import { oldLock } from './lock';
import { oldOuting } from './outing';
import { oldSkirmish } from './skirmish';
// A stop as rules version 1 of the quest made it. It was not stored then, but made again from the seed.

type Gift =
  | 'trollHealth'
  | 'trollMight'
  | 'trollAim'
  | 'trollHoard'
  | 'dungeonHealth'
  | 'dungeonAttack'
  | 'dungeonDefense'
  | 'potions'
  | 'raidAttack'
  | 'raidHealth'
  | 'raidHeal'
  | 'adventureHealth'
  | 'adventureDamage'
  | 'daylight'
  | 'slides';

// prettier-ignore
const GIVERS: Partial<Record<string, Partial<Record<Gift, number>>>> = {
  whetstone: { trollMight: 1, dungeonAttack: 1 }, vest: { trollHealth: 2, dungeonHealth: 4, adventureHealth: 4 },
  hairpin: { slides: 3, daylight: 2 }, flask: { potions: 1, raidHeal: 3 }, spectacles: { trollAim: 1, slides: 2 },
  drum: { raidAttack: 2, adventureDamage: 1 }, lid: { dungeonDefense: 1, raidHealth: 6 }, lantern: { daylight: 3, trollHoard: 1 },
  horseshoe: { trollMight: 1, adventureDamage: 2 }, oilcan: { slides: 3, dungeonDefense: 1 }, porridge: { raidHealth: 8, adventureHealth: 6 },
  sack: { trollHoard: 1, potions: 1 }, manual: { dungeonAttack: 1, raidAttack: 2 }, mittens: { slides: 2, trollHealth: 2 },
  boots: { daylight: 3, dungeonHealth: 4 }, whistle: { raidAttack: 2, trollAim: 1 }, poultice: { raidHeal: 4, adventureHealth: 5 },
  abacus: { slides: 3, trollHoard: 1 }, poker: { dungeonAttack: 1, adventureDamage: 2 }, scarf: { raidHealth: 6, trollHealth: 2 },
  sandwiches: { potions: 1, daylight: 2 }, stethoscope: { slides: 3, raidHeal: 3 }, grudge: { trollMight: 1, raidAttack: 2 },
  helmet: { dungeonDefense: 1, adventureHealth: 5 }, key: { slides: 4, adventureDamage: 1 }, bottle: { dungeonHealth: 5, trollHealth: 2 },
  agnes: { potions: 1 }, fitch: { slides: 3 }, maud: { trollHealth: 2 }, quince: { adventureHealth: 5 }, nettle: { trollMight: 1 },
  osbert: { dungeonAttack: 1 }, dilys: { dungeonHealth: 5 },
};

const LAST_ROW = 11;

const giversOf = ({ boons, companions }: Hero) =>
  [...boons, ...companions].map((id) => GIVERS[id] ?? {});

/** A raid or a lock cost life even when it was won. */
export function oldWear({ game, danger }: Stop, hero: Hero): number {
  if (game !== 'raid' && game !== '2048') return 0;
  const helpers = giversOf(hero).filter((gifts) =>
    Object.keys(gifts).some((gift) => gift.startsWith(game === 'raid' ? 'raid' : 'slides')),
  );
  return clamp(Math.ceil(danger / 2) - Math.floor(helpers.length / 3), 0, hero.life - 1);
}

interface Order {
  readonly seed: string;
  readonly danger: number;
  readonly isSetPiece: boolean;
  readonly heroName: string;
  readonly companions: readonly CompanionId[];
  readonly gift: (gift: Gift) => number;
}

const POWERS = {
  Rogue: { attack: 20, defense: 0, heal: 0, hp: 40, mana: 0 },
  Warrior: { attack: 10, defense: 10, heal: 0, hp: 60, mana: 0 },
  Priest: { attack: 10, defense: 0, heal: 10, hp: 40, mana: 30 },
};

function oldRaid({ seed: first, danger, heroName, companions, gift }: Order): Prepared {
  const options = { scenario: GENERATED };
  const classes = Object.entries(POWERS).map(([name, { hp, mana }]) => ({
    name,
    hp,
    mana,
    cap: 99,
  }));
  const roles = [...companions.map((id) => COMPANIONS[id].role), 'Rogue' as const];
  const members = zip(namesOf(heroName, companions), roles).map(([name, className]) => ({
    name,
    className,
    ...POWERS[className],
  }));
  for (let seed = first; ; seed += '+') {
    const { scenario, solution } = oldSkirmish(
      seed,
      Math.max(1, danger) as Danger,
      members,
      classes,
    );
    const party = scenario.party.map(({ attack, heal, hp = 0, mana = 0, ...member }) => ({
      ...member,
      attack: attack + gift('raidAttack'),
      heal: heal + gift('raidHeal'),
      hp: hp + gift('raidHealth'),
      mana: mana + 3 * gift('raidHeal'),
    }));
    const content = { ...scenario, party, par: undefined };
    if (isWon(playOut(raid, setUp(raid, '', options, content), inOrder(solution))))
      return { options, content };
  }
}

type Prepared = ReturnType<StopGame['prepare']>;

const MAKERS: Record<GameId, (order: Order) => Prepared> = {
  troll: ({ seed, danger, isSetPiece, gift }) => ({
    options: { rules: 'gauntlet' },
    content: dealToll(seed, {
      nights: isSetPiece ? 2 : 1,
      chance: (isSetPiece
        ? [0.95, 0.95, 0.9, 0.82, 0.6, 0.28]
        : [0.95, 0.92, 0.86, 0.78, 0.68, 0.55])[danger],
      hero: { health: 10 + gift('trollHealth'), might: gift('trollMight'), aim: gift('trollAim') },
      richer: gift('trollHoard'),
    }),
  }),
  dungeon: ({ seed, danger, isSetPiece, heroName, gift }) => ({
    options: { name: heroName },
    content: oldDungeon(seed, danger, isSetPiece, {
      hp: gift('dungeonHealth'),
      ap: gift('dungeonAttack'),
      dp: gift('dungeonDefense'),
      potions: gift('potions'),
    }),
  }),
  raid: oldRaid,
  adventure: ({ seed, danger, isSetPiece, gift }) => ({
    options: {},
    content: oldOuting(seed, danger, {
      health:
        ((isSetPiece ? [26, 26, 24, 28, 22, 21] : [30, 26, 24, 25, 26, 27])[danger] ?? 0) +
        gift('adventureHealth'),
      damage: HERO.damage + gift('adventureDamage') + Math.floor(danger / 2),
      daylight: 10 + gift('daylight'),
    }),
  }),
  '2048'({ seed, danger, gift }) {
    const grade = Math.max(1, danger) as Danger;
    return {
      options: { lock: grade },
      content: oldLock(seed, grade, Math.min(20, 2 + gift('slides') + 2 * (grade - danger))),
    };
  },
};

export function oldStop(
  entry: Entry,
  danger: number,
  hero: Hero,
  { seed: questSeed, options, content: road }: QuestSetup,
): StoredStop {
  const { game, isRound = false } = stopAt(road, entry);
  const seed = `${questSeed}/${entry.row}.${entry.place}.${entry.attempt}`;
  // At the last stop every gift was halved.
  const gift = (id: Gift): number =>
    Math.floor(sumBy(giversOf(hero), (gifts) => gifts[id] ?? 0) / (entry.row === LAST_ROW ? 2 : 1));
  const made = MAKERS[game]({
    seed,
    danger,
    isSetPiece: isRound,
    heroName: options.name,
    companions: entry.companions,
    gift,
  });
  return {
    game,
    entry,
    setup: {
      ...setUp(STOP_GAMES[game].mode, seed, made.options, made.content),
      ...(game === 'adventure' && { houseRules: ['until-dark'] }),
    },
  };
}
