import { compact, difference, isEqual } from 'es-toolkit';
import { Fragment, use, useState, type ReactNode } from 'react';
import Knapsack from '~icons/game-icons/knapsack';
import type { Move } from '../../../core/game/setup';
import { useGame } from '../../game/game-context';
import { CARD_KEYS } from '../../input/gamepad/buttons';
import { useKeys } from '../../input/keys';
import { announce } from '../../ui/announce';
import { Glossed } from '../Glossed';
import { AnswerForm } from './AnswerForm';
import type { ActionCard, HandKind, HandProps } from './card';
import { CardButton } from './CardButton';
import styles from './Hand.module.css';
import { SettlingContext } from './settling';

const MOST_SLOTS = 7;
const PACK = 'pack';

/** The keys of the fight that has just ended, or is going on. */
function useFightKeys(kind: HandKind, cards: readonly ActionCard[]): string[] {
  const keys = cards.flatMap((card) => card.keys ?? []);
  const [fightKeys, setFightKeys] = useState<string[]>([]);
  if (kind === 'fight' && !isEqual(keys, fightKeys)) setFightKeys(keys);
  return fightKeys;
}

/** The actions on offer. In a fight each keeps its slot and its key, whether or not it can be played. */
export function Hand({
  kind,
  cards,
  onPoint,
  title,
  packName = 'Pack',
  beside,
}: HandProps): ReactNode {
  const { play, controls } = useGame();
  const isSettling = use(SettlingContext);
  const fightKeys = useFightKeys(kind, cards);
  const [isPackOpen, setPackOpen] = useState(false);
  /** The card whose answer is being typed, and how often it has been pressed. */
  const [answering, setAnswering] = useState<{ move: Move; presses: number }>();
  if (answering && !cards.some(({ move }) => move === answering.move)) setAnswering(undefined);
  const isLookedAt = controls !== undefined;

  const press = (card: ActionCard, by: 'key' | 'pointer'): void => {
    if (card.shut !== undefined) return announce(`${card.label}: ${card.shut}.`);
    setPackOpen(false);
    if (card.freeText) setAnswering({ move: card.move, presses: (answering?.presses ?? 0) + 1 });
    else if (card.press) card.press(by);
    else play(card.move);
  };
  const keysOf = ({ keys = [] }: ActionCard, place: number): string[] =>
    isSettling ? difference(keys, fightKeys) : compact([...keys, CARD_KEYS[place]]);
  useKeys(
    isLookedAt
      ? []
      : cards.map((card, place) => ({
          keys: keysOf(card, place),
          press: () => press(card, 'key'),
        })),
  );

  // Keyed by place, so that the focus stays where it is from one move to the next.
  const draw = (card: ActionCard): ReactNode => {
    const place = cards.indexOf(card);
    if (card.move === answering?.move)
      return <AnswerForm key={`answer ${answering.presses}`} offer={card} slot={card.slot} />;
    return (
      <CardButton
        key={card.slot ?? (kind === 'rewards' ? card.move : place)}
        card={card}
        padKey={CARD_KEYS[place]}
        isHeld={isLookedAt || isSettling}
        onPoint={onPoint}
        onPress={() => press(card, 'pointer')}
      />
    );
  };
  const packed =
    kind === 'fight' && cards.length > MOST_SLOTS ? cards.filter(({ isPacked }) => isPacked) : [];
  const pack = (
    <Fragment key={PACK}>
      <CardButton
        card={{
          move: PACK,
          label: packName,
          detail: packed.map(({ label }) => label).join(', '),
          icon: Knapsack,
          isChosen: isPackOpen,
        }}
        isHeld={false}
        onPress={() => setPackOpen(!isPackOpen)}
      />
      {isPackOpen && <div className={styles.pack}>{packed.map(draw)}</div>}
    </Fragment>
  );
  return (
    <div className={styles.hand} data-hand={kind}>
      {title && (
        <h2>
          <Glossed>{title}</Glossed>
        </h2>
      )}
      <div className={styles.cards}>
        {cards.map((card) => (card === packed[0] ? pack : !packed.includes(card) && draw(card)))}
      </div>
      {beside && <div className={styles.beside}>{beside}</div>}
    </div>
  );
}
