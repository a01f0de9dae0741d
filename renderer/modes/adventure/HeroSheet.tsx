import type { ReactNode } from 'react';
import Broadsword from '~icons/game-icons/broadsword';
import Shield from '~icons/game-icons/checked-shield';
import Clover from '~icons/game-icons/clover';
import Jelly from '~icons/game-icons/jelly';
import Key from '~icons/game-icons/key';
import type { Text } from '../../../core/messages/text';
import { strengthOf } from '../../../core/modes/adventure/hero';
import { keysFrom } from '../../../core/modes/adventure/keys';
import type { Position } from '../../../core/modes/adventure/position';
import { prizeAt, type Enhancement, type World } from '../../../core/modes/adventure/content/world';
import { SCREEN, THINGS } from '../../../core/modes/adventure/words/messages';
import { useWording } from '../../game/Worded';
import type { Icon } from '../../ui/icon';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './HeroSheet.module.css';
import { toneOf } from './health';
import { swordOr, trifleOr, useWorld } from './looks';
import { lookOf } from './words';

function Word({
  enhancement,
  meaning,
}: {
  readonly enhancement: Enhancement;
  readonly meaning: string;
}): ReactNode {
  const { icon: Emblem, power } = lookOf(useWorld(), enhancement);
  return (
    <>
      <span className={styles.word} data-power={power} title={meaning}>
        <Emblem aria-hidden />
        {enhancement.word}
      </span>{' '}
    </>
  );
}

type Figure = readonly [Icon, Text];

interface HeroSheetProps {
  readonly world: World;
  readonly position: Position;
  /** The hero's full health, and what its meter is called. */
  readonly full: number;
  readonly caption: Text;
  readonly describe: (word: Enhancement) => Text;
  readonly tally: Figure;
  readonly knacks?: readonly Figure[];
  /** Other meters. */
  readonly children?: ReactNode;
}

export function HeroSheet(props: HeroSheetProps): ReactNode {
  const { world, position, full, caption, describe, tally, knacks = [], children } = props;
  const { carried, health, trifles } = position;
  const words = carried.map((word) => prizeAt(world, word));
  const { damage, armour, luck } = strengthOf(world, carried);
  const worded = useWording();
  const sword = worded(carried.length === 0 ? SCREEN.plainSword : THINGS.sword);
  // With the entry "{1} sword: fonendo {1}", a language puts the noun first.
  const leads = worded(THINGS.namedSword({ words: '…' })).endsWith('…');
  const figures: (readonly [Icon, Text | false])[] = [
    [swordOr(world, Broadsword), SCREEN.damage({ amount: damage })],
    [Shield, armour > 0 && SCREEN.armour({ amount: armour })],
    [Clover, luck > 0 && SCREEN.luck({ amount: luck })],
    [trifleOr(world, Jelly), trifles > 0 && THINGS.trifles({ count: trifles })],
    tally,
    ...keysFrom(world, position.done).map((key): Figure => [Key, key]),
  ];
  return (
    <Panel aria-label="Your hero" className={styles.sheet}>
      <div className={styles.meters}>
        <Meter
          label="Your health"
          caption={worded(caption)}
          value={health}
          max={full}
          tone={toneOf(health, full)}
        />
        {children}
      </div>
      <div
        role="group"
        aria-label="Your sword"
        tabIndex={0}
        className={styles.sword}
        style={{ '--words': carried.length }}
      >
        <p>
          {leads && `${sword} `}
          {words.map((word, place) => (
            <Word key={carried[place]} enhancement={word} meaning={worded(describe(word))} />
          ))}
          {!leads && sword}
        </p>
      </div>
      <ul className={styles.figures}>
        {figures.map(
          ([Emblem, text], index) =>
            text && (
              <li key={index}>
                <Emblem aria-hidden /> {worded(text)}
              </li>
            ),
        )}
        {knacks.map(([Emblem, text], index) => (
          <li key={`knack ${index}`} className={styles.knack}>
            <Emblem aria-hidden /> {worded(text)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
