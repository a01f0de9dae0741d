import type { ReactNode } from 'react';
import type { Move, Offer } from '../../../core/game/mode';
import { capitalised } from '../../../core/game/words';
import { mealOf } from '../../../core/modes/adventure/expedition/rules';
import { describeUse, describeWord } from '../../../core/modes/adventure/expedition/wording';
import { prizeAt, wordsAt } from '../../../core/modes/adventure/world';
import { useMarks } from '../../game/game-context';
import { Worded } from '../../game/Worded';
import { KeyCap } from '../../ui/Button';
import { Outdoors, type Moment } from './RoomScene';
import styles from './WordChoice.module.css';
import { lookOf } from './words';

interface WordChoiceProps extends Moment {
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
          <Worded>{isEating ? 'Eat your words' : 'Have a word'}</Worded>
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
                  <Worded>{capitalised(describeWord(word))}</Worded>
                </span>
                {use && (
                  <em>
                    <Worded>{use}</Worded>
                  </em>
                )}
                <footer>
                  <Worded>{isEating && `Heals ${mealOf(word)}`}</Worded> <KeyCap name={key} />
                </footer>
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
