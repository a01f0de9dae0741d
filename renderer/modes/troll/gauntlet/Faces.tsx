import type { ReactNode } from 'react';
import DeathSkull from '~icons/game-icons/death-skull';
import { groupsOf } from '../../../../core/groups';
import {
  facesOf,
  harmOf,
  resultOf,
  SIDES,
  type Blow,
  type Bout,
} from '../../../../core/modes/troll/gauntlet/blows';
import styles from './Faces.module.css';

interface FacesProps {
  readonly blow: Blow;
  readonly bout: Bout;
  readonly heroHealth: number;
}

/** What each face of a blow's die does, against this troll in this round. */
export function Faces({ blow, bout, heroHealth }: FacesProps): ReactNode {
  const faces = facesOf(blow, bout).map((face) => ({
    dealt: face.dealt,
    harm: harmOf(face),
    result: resultOf(face, bout, heroHealth),
  }));
  const words = groupsOf(faces, (face) => JSON.stringify(face)).map(
    ([{ dealt, harm, result }, ...alike]) => {
      const upshot =
        result === 'dies'
          ? 'you die'
          : `deal ${dealt}${result === 'fells' ? ' and fell it' : ''}, lose ${harm}`;
      return `${alike.length + 1} in ${SIDES}: ${upshot}`;
    },
  );
  return (
    <span
      role="img"
      aria-label={words.join('; ')}
      data-tip={words.join('\n')}
      className={styles.faces}
    >
      {faces.map(({ dealt, harm, result }, side) => (
        <span key={side} data-result={result}>
          {result === 'dies' ? (
            <DeathSkull />
          ) : (
            <>
              {(dealt > 0 || harm === 0) && <b data-figure={dealt} />}
              {harm > 0 && <i data-figure={`−${harm}`} />}
            </>
          )}
        </span>
      ))}
    </span>
  );
}
