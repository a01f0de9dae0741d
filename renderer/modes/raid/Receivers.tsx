import type { ReactNode } from 'react';
import { wordedOffer } from '../../../core/game/situation';
import { offerOf } from '../../../core/modes/raid/classic/commands';
import { fighterAt, rosterOf, shortName } from '../../../core/modes/raid/classic/roster';
import { useGame } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { Button } from '../../ui/Button';
import type { Aim, RaidGame } from './aim';
import styles from './Orders.module.css';
import type { Page } from './Pager';
import { VERB_ICONS } from './portraits';

export const DIGITS = 9;

interface ReceiversProps {
  readonly game: RaidGame;
  readonly aim: Aim;
  readonly page: Page;
}

/** A button for each one who can receive the chosen verb, which among several goes without saying. */
export function Receivers({ game, aim, page }: ReceiversProps): ReactNode {
  const { play } = useGame();
  const roster = rosterOf(game.setup.content);
  const isAlone = aim.moves.size === 1;
  const buttons = [...aim.moves].slice(page.from, page.to).map(([whom, move], place) => ({
    ...wordedOffer(offerOf({ verb: aim.verb, whom }, game.position, roster), game.setup),
    name: shortName(fighterAt(roster, whom)),
    keys: place < DIGITS ? [String(place + 1)] : [],
    press: () => play(move),
  }));
  useKeys(buttons.slice(0, DIGITS));
  return (
    <div className={styles.receivers}>
      {buttons.map(({ label, detail = '', name, keys, press }, place) => (
        <Button
          key={place}
          icon={isAlone ? VERB_ICONS[aim.verb] : undefined}
          aria-label={`${label} ${detail}`}
          keys={keys}
          onPress={press}
        >
          <span>
            <bdi>{isAlone ? label : name}</bdi> <small>{detail}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}
