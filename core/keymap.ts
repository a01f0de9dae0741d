// Screens bind and show each action's usual key. This turns it into the key that the player has chosen.
import type { Settings } from './settings';
import { acceleratorOf, type Command } from './shortcuts';

export type KeyChoices = Pick<Settings, 'keys' | 'viKeys'>;

/** Keys that go together: those of one game, of the study, or of the whole app. */
export interface KeyTopic {
  readonly id: string;
  readonly title: string;
  readonly keys: readonly (readonly [keys: readonly string[], does: string])[];
}

/** The id of the topic whose keys hold in every other topic too. */
export const EVERYWHERE = 'everywhere';

const VI_KEYS: Partial<Record<string, string>> = {
  ArrowLeft: 'h',
  ArrowDown: 'j',
  ArrowUp: 'k',
  ArrowRight: 'l',
};

/** Where a change is kept in the settings. */
function slotOf(topicId: string, usual: string): string {
  return `${topicId} ${usual}`;
}

function hasViKeys({ viKeys }: KeyChoices, topic: KeyTopic): boolean {
  return viKeys && topic.keys.some(([keys]) => keys.some((key) => key in VI_KEYS));
}

/** Where vi's letters are arrows, a game's own H, J, K or L takes Shift. */
export function chosenKey(choices: KeyChoices, topic: KeyTopic, usual: string): string {
  const changed = choices.keys[slotOf(topic.id, usual)] ?? choices.keys[slotOf(EVERYWHERE, usual)];
  if (changed) return changed;
  const isTaken = hasViKeys(choices, topic) && Object.values(VI_KEYS).includes(usual);
  return isTaken ? `Shift+${usual.toUpperCase()}` : usual;
}

/** All the keys of an action, the one to show first. */
export function chosenKeys(
  choices: KeyChoices,
  topic: KeyTopic,
  usual: readonly string[],
): string[] {
  const vi = hasViKeys(choices, topic) ? usual.flatMap((key) => VI_KEYS[key] ?? []) : [];
  const chosen = usual.map((key) => chosenKey(choices, topic, key));
  const changed = chosen.filter((key, place) => key !== usual[place]);
  return [...new Set([...changed, ...vi, ...chosen])];
}

export function commandKey({ keys }: KeyChoices, command: Command): string | undefined {
  const usual = acceleratorOf(command);
  return usual && (keys[slotOf(EVERYWHERE, usual)] ?? usual);
}

/** A key that types nothing, and so can be a command even in a field. */
export function isShortcut(key: string): boolean {
  return /^(CmdOrCtrl\+|(Shift\+)?F\d)/.test(key);
}

/** Choosing the usual key again leaves no trace. */
export function withKey(
  { keys }: KeyChoices,
  topicId: string,
  usual: string,
  key: string,
): Settings['keys'] {
  const slot = slotOf(topicId, usual);
  const others = Object.entries(keys).filter(([name]) => name !== slot);
  return Object.fromEntries(key === usual ? others : [...others, [slot, key]]);
}

/**
 * What else one action's key does while that action is on offer.
 * `labelOf` tells when a letter and a position are the same key on the player's keyboard.
 */
export function clashesOf(
  choices: KeyChoices,
  topics: readonly KeyTopic[],
  action: { readonly topic: KeyTopic; readonly usual: string },
  labelOf: (key: string) => string,
): string[] {
  const { topic, usual } = action;
  const label = labelOf(chosenKey(choices, topic, usual));
  const meets = ({ id }: KeyTopic): boolean =>
    id === topic.id || [id, topic.id].includes(EVERYWHERE);
  const clashes = topics.filter(meets).flatMap((other) =>
    other.keys.flatMap(([keys, does]) => {
      const rivals = keys.filter((key) => key !== usual);
      if (!chosenKeys(choices, other, rivals).map(labelOf).includes(label)) return [];
      return other.id === topic.id ? does : `${does} (${other.title})`;
    }),
  );
  return [...new Set(clashes)];
}
