// What can be chosen between stops, and at the very end.
import type { Choice, Scene } from './change';
import { MOST_COMPANIONS } from './position';
import type { Gain, Hero, Position, Priced, QuestSetup } from './position';
import { stopAt, type Halt } from './road';
import { BOONS, type BoonId } from './stock/boons';
import type { CompanionId } from './stock/companions';
import { SCENES } from './stock/scenes';
import { termsOf, type Tier } from './tiers';

export type Offered = Choice<BoonId, CompanionId>;
type Setting = Scene<BoonId, CompanionId>;

/** Paid in place of a boon that the hero has, or a companion who cannot join. */
const IN_LIEU = 5;
const SOUP = { gold: -3, life: 2 };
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

function camp(tier: Tier): Setting {
  return {
    name: 'Camp',
    text: 'Pip builds a fire out of habit, and you all sit round the place where it would be if anything would light.',
    choices: [
      {
        label: 'Sleep',
        told: 'You sleep in a heap, and take turns to be the middle.',
        change: { life: termsOf(tier).rest },
      },
      {
        label: 'Scout ahead',
        told: 'You spend the night in a hedge, taking notes.',
        change: { scouting: true },
      },
    ],
  };
}

function merchant(wares: readonly BoonId[], tier: Tier, hero: Hero): Setting {
  const purchases = wares.map((boon): Offered => ({
    label: `Buy: ${BOONS[boon].name}`,
    told: '“You will not regret it,” he says, “soon.”',
    change: { gold: -termsOf(tier).boonPrice, boon },
    stays: true,
  }));
  const soup: Offered = {
    label: 'Buy: soup',
    told: 'He cuts you a slice.',
    change: SOUP,
    stays: true,
  };
  return {
    name: 'A merchant',
    text: 'A man opens his coat. There is a smaller coat inside it, and a shop inside that.',
    choices: [
      ...purchases,
      soup,
      { label: 'Walk on', told: 'He buttons up, and is a man again.', change: {} },
    ].filter(({ change }: Offered) => !change.boon || !hero.boons.includes(change.boon)),
  };
}

function settingOf(halt: Halt, tier: Tier, hero: Hero): Setting {
  if (halt.kind === 'camp') return camp(tier);
  if (halt.kind === 'merchant') return merchant(halt.wares, tier, hero);
  const scene: Scene = SCENES[halt.scene];
  const choices = scene.choices.map(({ change: { boon, companion, ...change }, ...choice }) => ({
    ...choice,
    change: asReceived(
      { ...change, boon: boon && halt.boon, companion: companion && halt.companion },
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
export function settingAt({ hero, trail }: Position, { content, options }: QuestSetup): Setting {
  const last = trail.at(-1);
  const halt = last && stopAt(content, last).halt;
  return halt ? settingOf(halt, options.tier, hero) : parlour(hero);
}

export function beyondMeans(choices: readonly Offered[], { gold }: Hero): Priced[] {
  return choices
    .map(({ label, change }) => ({ label, price: -(change.gold ?? 0) }))
    .filter(({ price }) => price > gold);
}

/** No choice can be the death of the hero. Soup is not sold to the well. */
export function canAfford({ change, stays }: Offered, { gold, life, maxLife }: Hero): boolean {
  const { gold: price = 0, life: hurt = 0, maxLife: loss = 0 } = change;
  const isWasted = stays && hurt > 0 && life === maxLife;
  return gold + price >= 0 && life + hurt > 0 && maxLife + loss > 0 && !isWasted;
}
