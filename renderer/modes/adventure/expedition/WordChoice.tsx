import type { ReactNode } from 'react';
import type { Offer } from '../../../../core/game/ruleset';
import type { Move } from '../../../../core/game/setup';
import { capital } from '../../../../core/messages/text';
import { prizeAt, wordsAt } from '../../../../core/modes/adventure/content/world';
import type { Position } from '../../../../core/modes/adventure/expedition/position';
import { mealOf } from '../../../../core/modes/adventure/expedition/rules';
import {
  describeUse,
  describeWord,
} from '../../../../core/modes/adventure/expedition/words/descriptions';
import { STATUS } from '../../../../core/modes/adventure/expedition/words/messages';
import { useMarks } from '../../../game/game-context';
import { Worded } from '../../../game/Worded';
import { KeyCap } from '../../../ui/Button';
import { Outdoors, type Moment } from '../RoomScene';
import { lookOf } from '../words';
import styles from './WordChoice.module.css';

interface WordChoiceProps extends Moment {
  readonly position: Position;
  readonly moveNumber: number;
  readonly offers: readonly Offer[];
  readonly play: (move: Move) => void;
}

/** The words to take or to eat, as cards. The actions offer the same to keys and screen readers. */
export function WordChoice({ offers, play, ...moment }: WordChoiceProps): ReactNode {
  const { world, position } = moment;
  const isEating = position.phase === 'crowded';
  const words = isEating ? position.carried : wordsAt(world, position.room);
  const marks = useMarks();
  return (
    <div className={styles.choice}>
      <Outdoors {...moment} isLarge />
      <div aria-hidden className={styles.table}>
        <h2>
          <Worded>{isEating ? STATUS.eatYourWords : STATUS.haveAWord}</Worded>
        </h2>
        <div className={styles.cards} data-eating={isEating || undefined}>
          {words.map((index, place) => {
            const word = prizeAt(world, index);
            const { icon: Emblem, power } = lookOf(world, word);
            const { move = '', keys: [key = ''] = [] } = offers[place] ?? {};
            const use = describeUse(world, position, word);
            return (
              <button
                key={index}
                type="button"
                tabIndex={-1}
                data-power={power}
                data-mark={marks.find((mark) => mark.move === move)?.kind}
                // The next choice appears under the pointer, and a double click must not make it.
                onClick={({ detail }) => detail < 2 && play(move)}
                onMouseDown={(event) => event.preventDefault()}
              >
                <Emblem />
                <b>{word.word}</b>
                <span>
                  <Worded>{capital(describeWord(word))}</Worded>
                </span>
                {use && (
                  <em>
                    <Worded>{use}</Worded>
                  </em>
                )}
                <footer>
                  <Worded>{isEating && STATUS.heals({ amount: mealOf(word) })}</Worded>{' '}
                  <KeyCap name={key} />
                </footer>
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
