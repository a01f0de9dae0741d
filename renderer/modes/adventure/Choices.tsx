import { useState, type ReactNode } from 'react';
import BootKick from '~icons/game-icons/boot-kick';
import Broadsword from '~icons/game-icons/broadsword';
import ChargingBull from '~icons/game-icons/charging-bull';
import Shield from '~icons/game-icons/checked-shield';
import JesterHat from '~icons/game-icons/jester-hat';
import Jelly from '~icons/game-icons/jelly';
import Key from '~icons/game-icons/key';
import Puzzle from '~icons/game-icons/jigsaw-piece';
import Run from '~icons/game-icons/run';
import Shouting from '~icons/game-icons/shouting';
import Talk from '~icons/game-icons/talk';
import Teapot from '~icons/game-icons/teapot';
import type { Offer } from '../../../core/game/ruleset';
import { stepTowards } from '../../../core/modes/adventure/moves';
import { DIRECTIONS } from '../../../core/modes/adventure/content/world';
import { ActionGroup, OfferButton } from '../../game/Actions';
import { AnswerForm } from '../../game/AnswerForm';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import type { Icon } from '../../ui/icon';
import { useKeys } from '../../input/keys';
import styles from './Choices.module.css';
import { swordOr, trifleOr, useWorld } from './looks';

const ICONS: Partial<Record<string, Icon>> = {
  o: Key,
  l: JesterHat,
  i: Shouting,
  a: Run,
  c: ChargingBull,
  p: Shield,
  h: Talk,
  b: BootKick,
  r: Teapot,
};

/** The field waits to be asked for: it would swallow the keys of a player who is only passing. */
function Answering({ offer }: { readonly offer: Offer }): ReactNode {
  const [asked, setAsked] = useState(0);
  const press = (): void => setAsked(asked + 1);
  useKeys([{ keys: offer.keys ?? [], press }]);
  return asked > 0 ? (
    <AnswerForm key={asked} offer={offer} />
  ) : (
    <Button look="primary" icon={Puzzle} keys={offer.keys} onPress={press}>
      {offer.label}
    </Button>
  );
}

/** What can be done here, and under it the exits, each always in its place on the compass. */
export function Choices({
  offers,
  room,
  isTerse,
}: {
  readonly offers: readonly Offer[];
  readonly room: number;
  /** There may be many, so they are set closer, and give their details in full. */
  readonly isTerse: boolean;
}): ReactNode {
  const world = useWorld();
  const icons: typeof ICONS = {
    ...ICONS,
    f: swordOr(world, Broadsword),
    t: trifleOr(world, Jelly),
  };
  const ways = DIRECTIONS.map((direction) => ({
    direction,
    offer: offers.find(({ move }) => move === stepTowards(direction)),
  }));
  const deeds = offers.filter((offer) => !ways.some((way) => way.offer === offer));
  return (
    <ActionGroup>
      {deeds.length > 0 && (
        <div className={classes(styles.deeds, isTerse && styles.terse)}>
          {deeds.map((offer) =>
            offer.freeText ? (
              <Answering key={room} offer={offer} />
            ) : (
              <OfferButton key={offer.move} offer={offer} icon={icons[offer.move]} />
            ),
          )}
        </div>
      )}
      {deeds.length < offers.length && (
        <div className={styles.compass}>
          {ways.map(({ direction, offer }) => (
            <div key={direction} className={styles[direction]}>
              {offer && <OfferButton offer={offer} />}
            </div>
          ))}
        </div>
      )}
    </ActionGroup>
  );
}
