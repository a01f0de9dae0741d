import { memoize } from '../../../memoize';
import { itemOf } from '../content/atlas';
import type { Campaign, Item } from '../content/campaign';
import {
  BENDS,
  CUES,
  DEEP_FOCUS,
  type Bend,
  type Cue,
  type Deed,
  type Power,
  type Trigger,
} from '../content/powers';
import type { Hero } from './position';

/** All that a hero's relics and skills bring to a fight. */
export interface Kit {
  readonly bends: Readonly<Record<Bend, boolean>>;
  readonly answers: Readonly<Record<Cue, readonly Power[]>>;
  readonly skills: readonly Power[];
  readonly mostFocus: number;
  /** How many are rolled before each round. With none, a die is rolled after its action is chosen. */
  readonly dice: number;
  /** The relic that `spareLife` would use up. */
  readonly spareLife: string | undefined;
  /** It changes nothing: the hero fights as in a file without relics, skills or focus. */
  readonly isPlain: boolean;
}

function filledIn(item: string, deed: Partial<Trigger>, cost = 0): Power {
  const { focus = 0, ward = 0, might = 0, edge = 0, hp = 0, gp = 0, sunder = 0, weaken = 0 } = deed;
  const { poison = 0, damage = 0, stun = false, guard = false, strike = 0, per } = deed;
  // prettier-ignore
  return {
    item, cost, per, while: deed.while,
    focus, ward, might, edge, hp, gp, sunder, weaken, poison, damage, stun, guard, strike,
  };
}

function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

function assemble(items: readonly Item[], { hero }: Campaign): Kit {
  const relics = items.filter((item) => item.kind === 'relic');
  const bending = (bend: Bend) => relics.find(({ bends }) => bends?.includes(bend));
  const answering = (cue: Cue): Power[] =>
    relics.flatMap(({ id, triggers = [] }) =>
      triggers.filter(({ when }) => when === cue).map((trigger) => filledIn(id, trigger)),
    );
  const skills = items.flatMap((item) =>
    item.kind === 'skill' ? [filledIn(item.id, item.does, item.focus)] : [],
  );
  return {
    bends: tableOf(BENDS, (bend) => bending(bend) !== undefined),
    answers: tableOf(CUES, answering),
    skills,
    mostFocus: (hero.focus ?? 0) + (bending('deepFocus') ? DEEP_FOCUS : 0),
    dice: hero.dice ?? 0,
    spareLife: bending('spareLife')?.id,
    isPlain: !hero.focus && !hero.dice && relics.length + skills.length === 0,
  };
}

const kitsIn = memoize((campaign: Campaign) =>
  memoize((pack: Hero['pack']) =>
    assemble(
      pack.map(({ id }) => itemOf(campaign, id)),
      campaign,
    ),
  ),
);

export function kitOf({ pack }: Hero, campaign: Campaign): Kit {
  return kitsIn(campaign)(pack);
}

/** Whether an item can get damage past a defense that the hero's plain attack cannot. */
export function hasTeeth(item: Item): boolean {
  const bites = ({ damage, poison, sunder, might, edge }: Deed): boolean =>
    (damage ?? poison ?? sunder ?? might ?? edge) !== undefined;
  if (item.kind === 'skill') return bites(item.does);
  return item.kind === 'relic' ? (item.triggers ?? []).some(bites) : item.kind === 'bomb';
}
