import type { ReactNode } from 'react';
import Skull from '~icons/game-icons/death-skull';
import Moon from '~icons/game-icons/moon';
import Coins from '~icons/game-icons/two-coins';
import { chiefOf, guestIn } from '../../../../core/modes/troll/gauntlet/content';
import { bankOf, type Takings } from '../../../../core/modes/troll/gauntlet/position';
import { characterOf } from '../../../../core/modes/troll/gauntlet/trolls';
import { ReportButton } from '../../../game/ReportButton';
import { Bar } from '../../../table/Bar';
import { Glossed } from '../../../table/Glossed';
import { Panel } from '../../../ui/Panel';
import styles from './Bank.module.css';
import type { GauntletProps } from './game';

function NightMark({ takings, isTonight }: { takings?: Takings; isTonight: boolean }): ReactNode {
  const Art = takings ? (takings.died ? Skull : Coins) : Moon;
  const state = takings ? (takings.died ? 'died' : 'banked') : isTonight ? 'tonight' : 'to come';
  return (
    <li data-state={state} data-tip={`Night: ${state}`}>
      <Art aria-hidden />
      <span className="visually-hidden">{state}</span> {state === 'banked' && takings?.banked}
    </li>
  );
}

/** The target, what is banked towards it, and how each night went. */
export function Bank({ game }: GauntletProps): ReactNode {
  const { position, setup } = game;
  const { target, nights } = setup.content;
  const bank = bankOf(position, setup.content);
  const chief = chiefOf(setup.content);
  const guest = guestIn(setup.content);
  const aim = guest ? `Fell ${guest.name}` : `Bank ${target} gold`;

  return (
    <Panel className={styles.bank}>
      <h2>
        <Glossed>{bank < target ? aim : `Paid, with ${bank} in the bank`}</Glossed>
      </h2>
      <Bar label="Gold banked" tone="accent" value={Math.min(bank, target)} max={target} />
      <ol aria-label="Nights" className={styles.nights}>
        {nights.map((_, night) => (
          <NightMark
            key={night}
            takings={position.ledger[night]}
            isTonight={night === position.night}
          />
        ))}
      </ol>
      {chief && (
        <p className={styles.chief}>
          <Glossed>{`On the final night: ${characterOf(chief).name}, with ${chief.hoard} gold and the crown. ${characterOf(chief).habit.rule}`}</Glossed>
        </p>
      )}
      <ReportButton keyName="t">See what is to come</ReportButton>
    </Panel>
  );
}
