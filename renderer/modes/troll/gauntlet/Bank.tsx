import type { ReactNode } from 'react';
import Skull from '~icons/game-icons/death-skull';
import Moon from '~icons/game-icons/moon';
import Coins from '~icons/game-icons/two-coins';
import { bankOf, heldOf, type Takings } from '../../../../core/modes/troll/gauntlet/position';
import { useSend } from '../../../app-context';
import { useKeys } from '../../../input/keys';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Panel';
import styles from './Bank.module.css';
import type { GauntletProps } from './game';

function NightMark({ takings, isTonight }: { takings?: Takings; isTonight: boolean }): ReactNode {
  const Art = takings ? (takings.died ? Skull : Coins) : Moon;
  const state = takings ? (takings.died ? 'died' : 'banked') : isTonight ? 'tonight' : 'to come';
  return (
    <li data-state={state}>
      <Art aria-hidden />
      <span className="visually-hidden">{state}</span> {state === 'banked' && takings?.banked}
    </li>
  );
}

/** The target, what is banked and held towards it, and how each night went. */
export function Bank({ game }: GauntletProps): ReactNode {
  const { position, setup } = game;
  const { target, nights } = setup.content;
  const bank = bankOf(position);
  const held = heldOf(position, setup.content);
  const send = useSend();
  const showRoster = (): void => send({ type: 'showDialog', dialog: { kind: 'report', game } });
  useKeys([{ keys: ['t'], press: showRoster }]);
  return (
    <Panel className={styles.bank}>
      <div
        role="meter"
        aria-label="Gold banked"
        aria-valuemin={0}
        aria-valuemax={target}
        aria-valuenow={Math.min(bank, target)}
        aria-valuetext={`${bank} of ${target}, and ${held} in hand`}
        className={styles.meter}
        style={{ '--banked': bank / target, '--held': held / target }}
      >
        <span>
          Banked <b>{bank}</b> of {target}
        </span>
        {position.phase === 'facing' && (
          <span className={styles.held}>
            In hand <b>{held}</b>
          </span>
        )}
        <span className={styles.bar} />
      </div>
      <ol aria-label="Nights" className={styles.nights}>
        {nights.map((_, night) => (
          <NightMark
            key={night}
            takings={position.ledger[night]}
            isTonight={night === position.night}
          />
        ))}
      </ol>
      <Button look="quiet" keys={['t']} onPress={showRoster}>
        Trolls
      </Button>
    </Panel>
  );
}
