// What can be chosen between stops, and at the very end.
import { difference } from 'es-toolkit';
import { present } from '../present';
import type { Choice, Scene } from './change';
import { giftsInWords } from './gifts';
import { hasTrick } from './kit';
import { MOST_COMPANIONS, type Gain, type Hero, type Position, type QuestSetup } from './position';
import { stopAt, telling, type Halt, type Road } from './road';
import { BOONS, type BoonId } from './stock/boons';
import { chaptersOf, COMPANIONS, type CompanionId } from './stock/companions';
import { POSTMAN } from './stock/postman';
import { SCENES } from './stock/scenes';
import { SEQUEL_IDS, SEQUELS, type SequelId } from './stock/sequels';

export type Offered = Choice<BoonId, CompanionId>;
type Setting = Scene<BoonId, CompanionId>;

/** Paid in place of a boon that the hero has, or a companion who cannot join. */
const IN_LIEU = 5;

const STOVE_PRICE = 15;
const KINDNESS_FOR_SUPPER = 2;

/** What a gain comes to for this hero. */
export function asReceived({ boon, companion, ...gain }: Gain, hero: Hero): Gain {
  const { boons, companions } = hero;
  const isNew = boon !== undefined && !boons.includes(boon);
  const joins =
    companion !== undefined &&
    !companions.includes(companion) &&
    companions.length < MOST_COMPANIONS;
  const inLieu = IN_LIEU * [boon && !isNew, companion && !joins].filter(Boolean).length;
  return {
    ...gain,
    ...(inLieu > 0 && { gold: (gain.gold ?? 0) + inLieu }),
    ...(isNew && { boon }),
    ...(joins && { companion }),
  };
}

const CAMPS = [
  'Pip builds a fire out of habit, and you all sit round the place where it would be if anything would light.',
  'You camp in the lee of a cow.',
  'There is a barn with three walls. The wind knows which.',
  'Pip puts up the tent, and after a while puts it up the other way.',
  'You find a bus shelter. There has been no bus since the Flood, so you will not be disturbed.',
  'Supper is a turnip, passed round.',
  'The stars are very large tonight, and look as if they would stick to your tongue.',
  'Somebody has left a haystack on.',
];

/** A companion's story takes the place of a night's sleep, twice. */
function talks({ companions, marks }: Hero): Offered[] {
  return companions.flatMap((id) => {
    const { name, story, later } = COMPANIONS[id];
    const part = chaptersOf(id).findIndex((mark) => !marks.includes(mark));
    const told = story[part];
    const promise =
      part === 0
        ? 'The first half of a story, which ends in a new trick.'
        : `The end of the story. ${giftsInWords(later).join(' ')}`;
    return told
      ? [
          {
            label: `Sit up with ${name}`,
            told,
            promise,
            change: { life: 1, mark: present(chaptersOf(id)[part]) },
          },
        ]
      : [];
  });
}

function camp(road: Road, hero: Hero, earlier: number): Setting {
  const life = road.terms.sleep + (hasTrick(hero, 'sleeper') ? 3 : 0);
  return {
    name: 'Camp',
    text: telling(CAMPS, road, earlier),
    choices: [
      {
        label: 'Sleep',
        told: telling(
          [
            'You sleep in a heap, and take turns to be the middle.',
            'You dream of toast.',
            'Somebody snores. In the morning everyone is looking at you.',
            'You wake with a frost pattern on one cheek, much refreshed.',
          ],
          road,
          earlier,
        ),
        ...(hero.wounds > 0 && { promise: 'Your wounds heal.' }),
        change: { life, sleeps: true },
      },
      {
        label: 'Scout ahead',
        told: 'You spend the night in a hedge, taking notes.',
        change: { scouting: true },
      },
      ...talks(hero),
    ],
  };
}

const MERCHANTS = [
  'A man opens his coat. There is a smaller coat inside it, and a shop inside that.',
  'A woman is selling things off the back of a cart, while the driver, at the front, wonders why it is getting lighter.',
  'A shop is coming along the road towards you, on legs. It has been told to get out more.',
  'A boy has a tray. Everything on it, he says, fell off a hero.',
  'There is a jumble sale in a snowdrift, in aid of the man running it.',
  'A tinker wishes you good morning, and has it wrapped before you can say anything.',
  'A hermit has come down to sell up. It turns out that he had a great deal.',
  'It is a closing-down sale. It has followed you from the last village, closing down.',
];

const GOODS = {
  soup: { label: 'Soup', told: 'You are cut a slice.', change: { gold: -3, life: 2 } },
  socks: {
    label: 'Thick socks',
    told: 'They go on over your boots.',
    change: { gold: -8, maxLife: 1, life: 1 },
  },
  gossip: {
    label: 'Gossip',
    told: 'It is all about the people in the next place, and where they are ticklish.',
    change: { gold: -4, scouting: true },
  },
} as const;

function merchant(
  { wares, goods }: Extract<Halt, { kind: 'merchant' }>,
  road: Road,
  hero: Hero,
  earlier: number,
): Setting {
  const gold = (hasTrick(hero, 'haggler') ? 4 : 0) - road.terms.boonPrice;
  const purchases = difference(wares, hero.boons).map((boon) => ({
    label: BOONS[boon].name,
    told: '',
    change: { gold, boon },
  }));
  return {
    name: 'A merchant',
    text: telling(MERCHANTS, road, earlier),
    choices: [
      ...[...purchases, ...goods.map((id) => GOODS[id])].map(({ label, ...ware }): Offered => ({
        ...ware,
        label: `Buy: ${label}`,
        stays: true,
      })),
      { label: 'Walk on', told: '', change: {} },
    ],
  };
}

function draftOf(boons: readonly BoonId[]): Setting {
  return {
    name: 'Take one',
    text: '',
    choices: [
      ...boons.map((boon) => ({ label: BOONS[boon].name, told: '', change: { boon } })),
      { label: 'Take gold instead', told: '', change: { gold: 3 } },
    ],
  };
}

/** The oldest choice whose sequel has not been met. */
export function sequelOwed({ marks }: Hero): SequelId | undefined {
  return marks.flatMap((mark) =>
    SEQUEL_IDS.filter((id) => id === mark && !marks.includes(`${id} met`)),
  )[0];
}

function meeting(halt: Extract<Halt, { boon: BoonId }>, road: Road, hero: Hero): Setting {
  const sequel = halt.kind === 'scene' && halt.recalls && sequelOwed(hero);
  const usual: Scene =
    halt.kind === 'scene' ? SCENES[halt.scene] : present(POSTMAN[road.chapter % POSTMAN.length]);
  const scene: Scene = sequel ? SEQUELS[sequel] : usual;
  const isFull = hero.companions.length >= MOST_COMPANIONS;
  const choices = scene.choices.map(({ change: { boon, companion, ...change }, ...choice }) => ({
    ...choice,
    ...(companion &&
      isFull && {
        promise: `Your party is full: this counts ${IN_LIEU} gold in place of a companion.`,
      }),
    change: asReceived(
      {
        ...change,
        ...(sequel && { mark: `${sequel} met` }),
        boon: boon && halt.boon,
        companion: companion && halt.companion,
      },
      hero,
    ),
  }));
  return { ...scene, choices };
}

function parlour({ kindness }: Hero): Setting {
  const isTrusted = kindness >= KINDNESS_FOR_SUPPER;
  const invitation: Offered = {
    label: 'Ask her to supper',
    told: '“Me?” says Winter.',
    change: {},
    fate: 'supper',
  };
  return {
    name: 'The parlour',
    text: isTrusted
      ? '“I have heard about you,” she says. “From one or two of my things. You were kind to them.”'
      : 'She does not quite look at you. She has heard nothing to suggest that you are any different from the others.',
    choices: [
      {
        label: 'Take the Ember home',
        told: 'She holds the door for you.',
        change: {},
        fate: 'home',
      },
      ...(isTrusted ? [invitation] : []),
      {
        label: 'Buy her a stove',
        told: 'You count it out on the hearthrug.',
        change: { gold: -STOVE_PRICE },
        fate: 'stove',
      },
      {
        label: 'Sit down for a minute',
        told: 'It is a very good armchair.',
        change: {},
        fate: 'lodger',
      },
    ],
  };
}

/** The place where the hero is, with every choice that it has, affordable or not. */
export function settingAt({ hero, trail, draft }: Position, { content }: QuestSetup): Setting {
  if (draft) return draftOf(draft);
  const halts = trail
    .filter((step) => step.isWon || !stopAt(content, step).isRound)
    .map((step) => stopAt(content, step).halt);
  const halt = halts.at(-1);
  if (!halt) return parlour(hero);
  const earlier = halts.filter((each) => each?.kind === halt.kind).length - 1;
  if (halt.kind === 'camp') return camp(content, hero, earlier);
  return halt.kind === 'merchant'
    ? merchant(halt, content, hero, earlier)
    : meeting(halt, content, hero);
}

/** Why a choice is shut. None can be the death of the hero, and nothing is sold that would do nothing. */
export function whyShut(
  { change, stays }: Offered,
  { gold, life, maxLife, isScouting }: Hero,
): string | undefined {
  const { gold: price = 0, life: hurt = 0, maxLife: growth = 0, scouting } = change;
  if (gold + price < 0) return 'Too dear';
  if (life + hurt <= 0 || maxLife + growth <= 0) return 'Too little life';
  if (stays && scouting && isScouting) return 'You know the way';
  return stays && hurt > 0 && life === maxLife + growth ? 'Your life is full' : undefined;
}
