import type { ReactNode } from 'react';
import Skull from '~icons/game-icons/death-skull';
import Shield from '~icons/game-icons/shield-reflect';
import Stiletto from '~icons/game-icons/stiletto';
import Swing from '~icons/game-icons/sword-spin';
import {
  BLOWS,
  facesOf,
  harmOf,
  resultOf,
  type Blow,
  type Bout,
  type Face,
} from '../../../../core/modes/troll/gauntlet/blows';
import { ACTIONS } from '../../../../core/modes/troll/gauntlet/commands';
import { useMarks } from '../../../game/game-context';
import type { Icon } from '../../../ui/icon';
import styles from './Dice.module.css';

export const BLOW_ICONS: Record<Blow, Icon> = { jab: Stiletto, swing: Swing, parry: Shield };

interface DiceProps {
  readonly bout: Bout;
  readonly heroHealth: number;
}

function DieFace({ face, bout, heroHealth }: DiceProps & { readonly face: Face }): ReactNode {
  const result = resultOf(face, bout, heroHealth);
  const harm = harmOf(face);
  const spoken = `deals ${face.dealt}${result === 'fells' ? ' and fells' : ''}, costs ${harm}`;
  return (
    <td aria-label={result === 'dies' ? 'you die' : spoken}>
      <span className={styles.face} data-result={result}>
        {result === 'dies' ? (
          <Skull aria-hidden />
        ) : (
          <>
            {(face.dealt > 0 || harm === 0) && <b>{face.dealt}</b>}
            {harm > 0 && <i>−{harm}</i>}
          </>
        )}
      </span>
    </td>
  );
}

/** Every face of every blow, against this troll in this round. */
export function Dice({ bout, heroHealth }: DiceProps): ReactNode {
  const marks = useMarks();
  return (
    <table className={styles.dice} aria-label="The dice">
      <caption aria-hidden>
        Each face: <b>damage dealt</b>, <i>−health lost</i>. A filled face fells; a skull is death.
      </caption>
      <tbody>
        {BLOWS.map((blow) => {
          const { label, move } = ACTIONS[blow];
          const Art = BLOW_ICONS[blow];
          return (
            <tr key={blow} data-mark={marks.find((mark) => mark.move === move)?.kind}>
              <th scope="row">
                <Art aria-hidden /> {label}
              </th>
              {facesOf(blow, bout).map((face, side) => (
                <DieFace key={side} face={face} bout={bout} heroHealth={heroHealth} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
