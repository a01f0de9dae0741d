import { useState, type KeyboardEvent, type ReactNode } from 'react';
import Warning from '~icons/game-icons/hazard-sign';
import { listed } from '../../core/game/words';
import { chosenKey, clashesOf, withKey, type KeyTopic } from '../../core/keymap';
import type { Settings } from '../../core/settings';
import { useApp, useSend } from '../app-context';
import { choiceOf, isFixed } from '../input/key-choice';
import { APP_KEYS, STUDY_KEYS } from '../input/key-topics';
import { topicOf, useKeyChoices } from '../input/KeyScope';
import { onLayout, useLayout } from '../input/layout';
import { doors, findDoor } from '../modes/registry';
import { Button } from '../ui/Button';
import { ChoiceField, SwitchField } from '../ui/fields';
import { isMac, printedKey } from '../ui/key-names';
import { Dialog } from './Dialog';
import styles from './Keys.module.css';
import { PadButtonFields } from './PadButtons';

const GAMEPAD = 'gamepad';
const APP_WIDE = new Set(APP_KEYS.keys.flatMap(([keys]) => keys));

/** The rows of a topic, less the keys that are fixed or are changed for the whole app. */
function changeable(topic: KeyTopic): KeyTopic['keys'] {
  const isOwn = (key: string): boolean => topic === APP_KEYS || !APP_WIDE.has(key);
  return topic.keys
    .map(([keys, does]) => [keys.filter((key) => isOwn(key) && !isFixed(key)), does] as const)
    .filter(([keys]) => keys.length > 0);
}

const TOPICS = [APP_KEYS, ...doors.map(topicOf), STUDY_KEYS].filter(
  (topic) => changeable(topic).length > 0,
);

export function Keys(): ReactNode {
  const send = useSend();
  const choices = useKeyChoices();
  const layout = useLayout(true);
  const modeId = useApp(({ context }) => context.game?.mode.id);
  const [topicId, setTopicId] = useState(modeId);
  const topic = TOPICS.find(({ id }) => id === topicId) ?? APP_KEYS;
  /** The usual key of the action that waits for its new one. */
  const [waiting, setWaiting] = useState<string>();
  const [news, setNews] = useState('');

  const change = (changed: Partial<Settings>): void =>
    send({ type: 'changeSettings', change: changed });
  const labelOf = (key: string): string => printedKey(onLayout(key, layout));
  const clashes = (usual: string, within = topic, chosen = choices): string[] =>
    clashesOf(chosen, TOPICS, { topic: within, usual }, labelOf);
  const warningOf = (usual: string, chosen = choices): string => {
    const others = clashes(usual, topic, chosen).map((does) => `“${does}”`);
    const label = labelOf(chosenKey(chosen, topic, usual));
    return others.length > 0 ? `${label} clashes with ${listed(others, 'and')}.` : '';
  };
  const hasClash = (within: KeyTopic): boolean =>
    changeable(within).some(([keys]) => keys.some((usual) => clashes(usual, within).length > 0));

  const wait = (usual?: string): void => {
    setWaiting(usual);
    setNews(usual ? 'Press the new key, or Escape to keep this one.' : '');
  };
  const take = (event: KeyboardEvent, usual: string): void => {
    if (event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (event.key === 'Escape') return wait(undefined);
    const choice = choiceOf(event.nativeEvent, usual, isMac);
    if (!choice) return;
    if ('refusal' in choice) return setNews(`${choice.refusal} Press another, or Escape.`);
    const isUsual = labelOf(choice.key) === labelOf(usual) && !choices.viKeys;
    const keys = withKey(choices, topic.id, usual, isUsual ? usual : choice.key);
    change({ keys });
    setWaiting(undefined);
    setNews(`Changed to ${labelOf(choice.key)}. ${warningOf(usual, { ...choices, keys })}`);
  };

  const cap = (usual: string, does: string): ReactNode => {
    const label = labelOf(chosenKey(choices, topic, usual));
    const was = label === labelOf(usual) ? '' : `usually ${labelOf(usual)}`;
    return (
      <Button
        key={usual}
        className={styles.cap}
        aria-label={[`${does}: ${label}`, was, warningOf(usual)].filter(Boolean).join(', ')}
        aria-pressed={waiting === usual}
        onPress={() => wait(usual)}
        onBlur={() => waiting && wait(undefined)}
        onKeyDown={(event) => waiting === usual && take(event, usual)}
      >
        {waiting === usual ? 'Press a key' : label} {was && <small>{was}</small>}
      </Button>
    );
  };

  return (
    <Dialog title="Keys" hue={findDoor(topic.id)?.hue} wide>
      <ChoiceField
        label="Keys of"
        options={[
          ...TOPICS.map((each) => ({
            value: each.id,
            label: hasClash(each) ? `${each.title} (clash)` : each.title,
          })),
          { value: GAMEPAD, label: 'Gamepad' },
        ]}
        value={topicId === GAMEPAD ? GAMEPAD : topic.id}
        onChange={setTopicId}
      />
      {topicId === GAMEPAD ? (
        <PadButtonFields />
      ) : (
        <>
          {/* In a toolbar a screen reader passes every key on, as choosing one needs. */}
          <div role="toolbar" aria-label={topic.title} className={styles.rows}>
            {changeable(topic).map(([keys, does], row) => (
              <div key={row} className={styles.row}>
                <span>{does}</span>
                <div className={styles.caps}>{keys.map((usual) => cap(usual, does))}</div>
                {[...new Set(keys.map((usual) => warningOf(usual)))]
                  .filter(Boolean)
                  .map((warning) => (
                    <p key={warning} className={styles.clash}>
                      <Warning aria-hidden /> {warning}
                    </p>
                  ))}
              </div>
            ))}
          </div>
          <div className={styles.foot}>
            <p role="status">{news || 'Choose a key to change it.'}</p>
            <SwitchField
              label="vi keys: H, J, K and L are arrows"
              value={choices.viKeys}
              onChange={(viKeys) => change({ viKeys })}
            />
            <Button
              unavailable={Object.keys(choices.keys).length === 0}
              onPress={() => {
                change({ keys: {} });
                setNews('Every key is back in its usual place.');
              }}
            >
              Reset all keys
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
