import { useState, type ReactNode } from 'react';
import { packOf, sheetOf } from '../../../core/modes/dungeon/classic/hero';
import { SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { describeItem, describePower } from '../../../core/modes/dungeon/classic/words/power-words';
import { useWording, Worded } from '../../game/Worded';
import { useKeys } from '../../input/keys';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Panel } from '../../ui/Panel';
import type { GameProps } from './dungeon-game';
import styles from './Pack.module.css';
import { pictureOfItem } from './pictures';

const MOST_NAMED_RELICS = 4;
const KEYS = ['i'];

function Toggle({
  isOn,
  onPress,
}: {
  readonly isOn: boolean;
  readonly onPress: () => void;
}): ReactNode {
  useKeys([{ keys: KEYS, press: onPress }]);
  return (
    <Button
      look="quiet"
      keys={KEYS}
      aria-pressed={isOn}
      className={styles.toggle}
      onPress={onPress}
    >
      <Worded>{SCREEN.details}</Worded>
    </Button>
  );
}

export function Pack({ game: { position, setup, happened } }: GameProps): ReactNode {
  const [isDetailed, setDetailed] = useState(false);
  const word = useWording();
  const stacks = packOf(position.hero, setup.content);
  const { weapon, armour } = sheetOf(position.hero, setup.content);
  const powers = stacks.filter(({ item }) => item.kind === 'relic' || item.kind === 'skill');
  const isBrief = powers.length > MOST_NAMED_RELICS && !isDetailed;
  const working = happened.flatMap((each) => (each.type === 'worked' ? each.power.item : []));
  return (
    // It scrolls when it is very full, so the keyboard must be able to reach it.
    <Panel aria-label="Pack" tabIndex={0} className={styles.pack}>
      <h2>
        <Worded>{SCREEN.pack}</Worded>
      </h2>
      {stacks.length === 0 && (
        <p>
          <Worded>{SCREEN.emptyPack}</Worded>
        </p>
      )}
      <ul className={classes(styles.items, isBrief && styles.brief, isDetailed && styles.detailed)}>
        {stacks.map((stack) => {
          const { item, count } = stack;
          const Picture = pictureOfItem(setup.content, item);
          const isWorn = item === weapon || item === armour;
          return (
            <li
              key={item.id}
              title={word(describeItem(item))}
              data-working={working.includes(item.id) || undefined}
            >
              <Picture aria-hidden />
              <span className={classes(isBrief && powers.includes(stack) && 'visually-hidden')}>
                {isDetailed ? word(describeItem(item)) : item.name}
              </span>{' '}
              {count > 1 && <b>×{count}</b>}{' '}
              {isWorn && (
                <b>
                  <Worded>{describePower(item)}</Worded>
                </b>
              )}
            </li>
          );
        })}
      </ul>
      {(powers.length > 0 || isDetailed) && (
        <Toggle isOn={isDetailed} onPress={() => setDetailed(!isDetailed)} />
      )}
    </Panel>
  );
}
