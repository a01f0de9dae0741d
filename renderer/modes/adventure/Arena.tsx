import type { ReactNode } from 'react';
import Feather from '~icons/game-icons/feather';
import HammerDrop from '~icons/game-icons/hammer-drop';
import SwordSlice from '~icons/game-icons/sword-slice';
import { capitalised } from '../../../core/game/words';
import { matchupAt } from '../../../core/modes/adventure/expedition/combat';
import type { Beat } from '../../../core/modes/adventure/expedition/terms';
import { describeRange, notesOn } from '../../../core/modes/adventure/expedition/wording';
import { strengthOf } from '../../../core/modes/adventure/hero';
import { describeBlows, describeLoss } from '../../../core/modes/adventure/wording';
import { challengeAt, isExpedition } from '../../../core/modes/adventure/world';
import { useWording, Worded } from '../../game/Worded';
import type { Icon } from '../../ui/icon';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './Arena.module.css';
import { toneOf } from './health';
import { swordOr } from './looks';
import { Outdoors, type Moment } from './RoomScene';

const BEAT_ICONS: Record<Beat, Icon> = { feint: Feather, swipe: SwordSlice, wallop: HammerDrop };

/** The creature's coming blows, the next one first. */
function Rhythm({ world, position }: Moment): ReactNode {
  const matchup = matchupAt(world, position);
  const { rhythm, furyAt } = matchup;
  const next = position.round % rhythm.length;
  return (
    <ol aria-label="Its coming blows" className={styles.rhythm}>
      {[...rhythm.slice(next), ...rhythm.slice(0, next)].map((beat, place) => {
        const Art = beat === 'swipe' ? swordOr(world, BEAT_ICONS[beat]) : BEAT_ICONS[beat];
        return (
          <li
            key={position.round + place}
            data-beat={beat}
            aria-current={place === 0 ? 'step' : undefined}
          >
            <Art aria-hidden />
            <span>
              <small>
                <Worded>{place === 0 ? 'Now' : 'Then'}</Worded>
              </small>{' '}
              <b>
                <Worded>{capitalised(beat)}</Worded>
              </b>{' '}
              {describeRange(matchup.taken('fight', beat, position.creatureHealth <= furyAt))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A challenge, in the centre of the screen. */
export function Arena(props: Moment & { readonly moveNumber: number }): ReactNode {
  const { world, position } = props;
  const word = useWording();
  const { room, carried, health, creatureHealth, phase } = position;
  const challenge = challengeAt(world, room);
  const { creature } = challenge;
  const full = strengthOf(world, carried).health;
  const notes = isExpedition(world)
    ? notesOn(world, carried, creature)
    : [{ name: 'Its blows', meaning: describeBlows(world, challenge, carried) }];
  return (
    <div className={styles.arena} data-low={toneOf(health, full) === 'bad' || undefined}>
      <Outdoors {...props} isLarge />
      <Panel className={styles.hero}>
        {/* The hero's sheet gives a screen reader the same. */}
        <div aria-hidden>
          <Meter label={word('You')} value={health} max={full} tone={toneOf(health, full)} />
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
          {notes.map(({ name, meaning }) => (
            <li key={name}>
              <b>{word(name)}</b>
              {meaning && `: ${word(meaning)}`}
            </li>
          ))}
        </ul>
      </Panel>
      {isExpedition(world) && phase === 'fighting' && <Rhythm {...props} />}
    </div>
  );
}
