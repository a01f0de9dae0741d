import { range } from 'es-toolkit';
import { memo } from 'react';
import Hills from '~icons/game-icons/hills';
import PineTree from '~icons/game-icons/pine-tree';
import { seedRandom, takeDice } from '../../../core/game/random';
import styles from './Countryside.module.css';

/** Pines and peaks along the edges of the map, more of them peaks with each act. Only the first act's are green. */
export const Countryside = memo(function Countryside({ act }: { readonly act: number }) {
  const dice = takeDice(seedRandom(`act ${act}`));
  return (
    <div aria-hidden className={styles.countryside}>
      {range(26).map((place) => {
        const isNorth = place % 2 === 0;
        const isPeak = isNorth && dice.between(0, 2) <= act;
        const Art = isPeak ? Hills : PineTree;
        const style = {
          left: `${dice.between(0, 96)}%`,
          top: `${isNorth ? dice.between(-2, 6) : dice.between(86, 94)}%`,
          '--size': dice.between(7, 12),
        };
        return (
          <Art
            key={place}
            data-peak={isPeak || undefined}
            data-frosted={act > 0 || undefined}
            style={style}
          />
        );
      })}
    </div>
  );
});
