// What an item does is worded from its rules, so that the words cannot be wrong.
import {
  joined,
  listOf,
  withAside,
  withFullStop,
  type Template,
  type Text,
} from '../../../../messages/text';
import type { Gains, Item, Monster } from '../../content/campaign';
import type { Deed, Trigger } from '../../content/powers';
import { QUIRKS, type Quirk } from '../../content/quirks';
import { TERMS } from './messages';
import { POWER_WORDS } from './power-messages';

export function inUnits(amount: number, unit: keyof typeof TERMS.units): Text {
  return joined([String(amount), TERMS.units[unit]]);
}

/** "+3 GP", or nothing for 0. */
export function signed(amount: number | undefined, unit: keyof typeof TERMS.units): Text {
  if (!amount) return '';
  return joined([
    (amount > 0 ? TERMS.gain : TERMS.loss)({ amount: Math.abs(amount) }),
    TERMS.units[unit],
  ]);
}

/** `times` is what its `per` came to, once it has been done. A timely deed is done as the hero attacks. */
export function describeDeed(deed: Deed, times?: number, isTimely = false): Text {
  const some = (amount: number | undefined, words: Template<{ total: number }>): Text =>
    amount ? words({ total: Math.abs(amount * (times ?? 1)) }) : '';
  const { hp = 0, edge = 0, strike } = deed;
  const isAimed = strike === 1 && edge > 0 && !deed.per;
  const amounts = [
    some(deed.focus, POWER_WORDS.focus),
    some(deed.ward, POWER_WORDS.ward),
    some(deed.might, POWER_WORDS.might),
    some(isAimed ? 0 : edge, isTimely ? POWER_WORDS.timelyEdge : POWER_WORDS.edge),
    some(hp, hp * (times ?? 1) < 0 ? POWER_WORDS.lose : POWER_WORDS.heal),
    some(deed.gp, POWER_WORDS.gold),
    some(deed.sunder, POWER_WORDS.sunder),
    some(deed.weaken, POWER_WORDS.weaken),
    some(deed.poison, POWER_WORDS.poison),
    some(deed.damage, POWER_WORDS.damage),
  ];
  const measure = deed.per && times === undefined && POWER_WORDS.measures[deed.per];
  return joined(
    [
      ...(measure ? [POWER_WORDS.per({ amounts: listOf(amounts), measure })] : amounts),
      deed.stun && POWER_WORDS.stun,
      deed.guard && POWER_WORDS.guard,
      strike &&
        (isAimed ? POWER_WORDS.aimedStrike({ total: edge }) : POWER_WORDS.strikes[strike - 1]),
    ],
    ', ',
  );
}

function describeTrigger(trigger: Trigger): Text {
  const cue = POWER_WORDS.cues[trigger.when];
  const deed = describeDeed(trigger, undefined, trigger.when === 'attack');
  return trigger.while
    ? POWER_WORDS.triggerIf({ cue, circumstance: POWER_WORDS.circumstances[trigger.while], deed })
    : POWER_WORDS.trigger({ cue, deed });
}

export function describeGains({ hp, ap, dp }: Gains): Text {
  return listOf([signed(hp, 'HP'), signed(ap, 'AP'), signed(dp, 'DP')]);
}

/** Empty for a key. */
export function describePower(item: Item): Text {
  switch (item.kind) {
    case 'weapon':
      return joined([TERMS.gain({ amount: item.ap }), TERMS.units.AP]);
    case 'armour':
      return joined([TERMS.gain({ amount: item.dp }), TERMS.units.DP]);
    case 'potion':
      return POWER_WORDS.potion({ total: item.hp });
    case 'bomb':
      return POWER_WORDS.bomb({ total: item.damage });
    case 'training':
      return TERMS.forGood({ gains: describeGains(item) });
    case 'skill':
      return POWER_WORDS.skill({ total: item.focus, deed: describeDeed(item.does) });
    case 'relic': {
      const { bends = [], triggers = [] } = item;
      return joined(
        [...bends.map((bend) => POWER_WORDS.bends[bend]), ...triggers.map(describeTrigger)],
        '. ',
      );
    }
    case 'key':
      return '';
  }
}

export function describeItem(item: Item): Text {
  return joined([withFullStop(withAside(item.name, describePower(item))), item.about]);
}

export function describeQuirks(
  { quirks = {} }: Pick<Monster, 'quirks'>,
  only: readonly Quirk[] = QUIRKS,
): Text[] {
  return only.flatMap((quirk) => {
    const total = quirks[quirk];
    return total ? [POWER_WORDS.quirks[quirk]({ total })] : [];
  });
}
