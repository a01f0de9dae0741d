import type { ReactNode } from 'react';
import { capitalised } from '../../../core/game/words';
import type { Text } from '../../../core/messages/text';
import { describeLoss } from '../../../core/modes/adventure/words/descriptions';
import { challengeAt } from '../../../core/modes/adventure/content/world';
import { SCREEN } from '../../../core/modes/adventure/words/messages';
import { useWording } from '../../game/Worded';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './Arena.module.css';
import { toneOf } from './health';
import { Outdoors, type Moment } from './RoomScene';

interface ArenaProps extends Moment {
  readonly moveNumber: number;
  /** The hero's full health. */
  readonly full: number;
  /** What there is to know of the creature. */
  readonly notes: readonly Record<'name' | 'meaning', Text>[];
  readonly children?: ReactNode;
}

/** A challenge, in the centre of the screen. */
export function Arena({ full, notes, children, ...props }: ArenaProps): ReactNode {
  const { world, position } = props;
  const word = useWording();
  const { room, carried, health, creatureHealth } = position;
  const challenge = challengeAt(world, room);
  const { creature } = challenge;
  return (
    <div className={styles.arena} data-low={toneOf(health, full) === 'bad' || undefined}>
      <Outdoors {...props} isLarge />
      <Panel className={styles.hero}>
        {/* The hero's sheet gives a screen reader the same. */}
        <div aria-hidden>
          <Meter label={word(SCREEN.you)} value={health} max={full} tone={toneOf(health, full)} />
        </div>
        <p>{word(describeLoss(world, challenge, carried))}</p>
      </Panel>
      <Panel className={styles.foe}>
        <Meter
          label={`Health of ${creature.name}`}
          caption={capitalised(creature.name)}
          value={creatureHealth}
          max={creature.health}
          tone="bad"
        />
        <ul>
          {notes.map(({ name, meaning }, place) => (
            <li key={place}>
              <b>{word(name)}</b>
              {meaning && `: ${word(meaning)}`}
            </li>
          ))}
        </ul>
      </Panel>
      {children}
    </div>
  );
}
