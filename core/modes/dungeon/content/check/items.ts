import type { Finding } from '../../../../content/schema-findings';
import type { Path } from '../../../../content/source';
import type { Item } from '../campaign';
import { describeDeed } from '../../classic/words/power-words';
import { DEEP_FOCUS, type Cue, type Deed } from '../powers';
import { fault, warning, type Inspection } from './inspection';

/** A guard that is raised at any other moment drops before a blow can meet it. */
const OWN_TURN: readonly Cue[] = ['attack', 'six', 'low', 'skill', 'drink'];

function emptyDeed(deed: Deed, path: Path): Finding[] {
  return describeDeed(deed, 1) === ''
    ? [fault(path, 'This does nothing. Add what it does, such as "damage: 2".')]
    : [];
}

function faultsOf(item: Item, path: Path): Finding[] {
  if (item.kind === 'skill') return emptyDeed(item.does, [...path, 'does']);
  if (item.kind === 'training' && !item.hp && !item.ap && !item.dp) {
    return [fault(path, `The training "${item.id}" raises nothing. Give it "hp", "ap" or "dp".`)];
  }
  if (item.kind !== 'relic') return [];
  const { bends = [], triggers = [] } = item;
  if (bends.length + triggers.length === 0) {
    return [fault(path, `The relic "${item.id}" does nothing. Give it "bends" or "triggers".`)];
  }
  return triggers.flatMap((trigger, index) => {
    const at = [...path, 'triggers', index];
    return trigger.guard && !OWN_TURN.includes(trigger.when)
      ? [fault([...at, 'guard'], `A guard cannot be raised on "${trigger.when}". Use "ward".`)]
      : emptyDeed(trigger, at);
  });
}

export function unsoundItems({ campaign: { items, hero } }: Inspection): Finding[] {
  const message = `"wounds" must be less than the hero's ${hero.hp} health.`;
  return [
    ...((hero.wounds ?? 0) >= hero.hp ? [fault(['hero', 'wounds'], message)] : []),
    ...items.flatMap((item, index) => faultsOf(item, ['items', index])),
  ];
}

/** Skills that no hero can pay for. */
export function idlePowers({ campaign: { items, hero } }: Inspection): Finding[] {
  const bends = items.flatMap((item) => (item.kind === 'relic' ? (item.bends ?? []) : []));
  if (bends.includes('bloodPrice')) return [];
  const most = (hero.focus ?? 0) + (bends.includes('deepFocus') ? DEEP_FOCUS : 0);
  return items.flatMap((item, index) =>
    item.kind === 'skill' && item.focus > most
      ? [
          warning(
            ['items', index, 'focus'],
            `The skill "${item.id}" takes ${item.focus} focus, and the hero can hold ${most}. Add "focus: ${item.focus}" under "hero".`,
          ),
        ]
      : [],
  );
}
