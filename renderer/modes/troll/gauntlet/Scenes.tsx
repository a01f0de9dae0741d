import type { ReactNode } from 'react';
import Bank from '~icons/game-icons/bank';
import Troll from '~icons/game-icons/brute';
import Church from '~icons/game-icons/church';
import Coins from '~icons/game-icons/coins';
import Grave from '~icons/game-icons/hasty-grave';
import Hill from '~icons/game-icons/mountain-cave';
import Pine from '~icons/game-icons/pine-tree';
import Sun from '~icons/game-icons/sun';
import Swordman from '~icons/game-icons/swordman';
import { attackOf, harmOf } from '../../../../core/modes/troll/gauntlet/blows';
import { ACTIONS } from '../../../../core/modes/troll/gauntlet/commands';
import { boutOf, tonight } from '../../../../core/modes/troll/gauntlet/position';
import { characterOf } from '../../../../core/modes/troll/gauntlet/trolls';
import { useMarks } from '../../../game/game-context';
import { MoveArrow } from '../../../ui/MoveArrow';
import { Figure, Floater, Scene, Scenery, type Placing } from '../../../ui/Scene';
import { CAVE, FOREGROUND } from '../cave';
import type { GauntletProps } from './game';
import { LOOKS } from './looks';
import styles from './Scenes.module.css';

/** Tonight's trolls and their hoards, from the mouth of the cave inwards. */
function LineUp({ game: { position, setup } }: GauntletProps): ReactNode {
  return (
    <ol aria-label="Tonight’s trolls" className={styles.lineUp}>
      {tonight(position, setup.content).map((troll, depth) => {
        const { prop: Prop, hue } = LOOKS[troll.id];
        const { name, habit } = characterOf(troll);
        const isFelled = depth < position.felled;
        return (
          <li
            key={depth}
            title={`${name}: ${troll.health} health. ${habit.rule}`}
            aria-current={depth === position.felled ? 'step' : undefined}
            data-felled={isFelled || undefined}
            style={{ '--hue': hue }}
          >
            <Prop aria-hidden />
            <span className="visually-hidden">{`${name}, ${isFelled ? 'felled, ' : ''}gold: `}</span>
            {troll.hoard}
          </li>
        );
      })}
    </ol>
  );
}

function Intent({ game: { position, setup } }: GauntletProps): ReactNode {
  const bout = boutOf(position, setup.content);
  const attack = attackOf(bout);
  const next = attackOf({ ...bout, round: bout.round + 1 });
  return (
    <p className={styles.intent} data-fatal={attack >= position.heroHealth || undefined}>
      {attack > 0 ? (
        <span>
          Attacks for <b>{attack}</b>
        </span>
      ) : (
        <span>No attack</span>
      )}{' '}
      <small>{next > 0 ? `then ${next}` : 'then pauses'}</small>
    </p>
  );
}

function Fighters({ game: { position, setup, happened } }: GauntletProps): ReactNode {
  const { troll } = boutOf(position, setup.content);
  const face = happened.find((happening) => happening.type === 'struck')?.face;
  const looted = happened.find((happening) => happening.type === 'looted');
  const [dealt, harm] = face ? [face.dealt, harmOf(face)] : [0, 0];
  const isNew = happened.some(({ type }) => type === 'met');
  const trollMotion = isNew ? 'arrive' : dealt > 0 ? 'struck' : harm > 0 ? 'lungeLeft' : undefined;
  const heroMotion = dealt > 0 ? 'lungeRight' : harm > 0 ? 'struck' : undefined;
  const size = Math.min(74, 48 + 2 * troll.health);
  return (
    <div className={styles.fighters} style={{ '--troll-size': size }}>
      <Figure
        icon={Coins}
        className={styles.hoard}
        x={91}
        y={97}
        size={Math.min(26, 10 + troll.hoard)}
      />
      {looted && (
        <Figure icon={Troll} className={styles.fallen} x={50} y={92} size={44} motion="fall" />
      )}
      <Figure
        icon={LOOKS[troll.id].prop}
        className={styles.prop}
        x={63}
        y={90}
        size={22}
        motion={trollMotion}
        flipped
      />
      <Figure icon={Troll} x={63} y={90} size={size} motion={trollMotion} />
      <Figure
        icon={Swordman}
        className={styles.hero}
        flipped
        x={18}
        y={92}
        size={32}
        motion={heroMotion}
      />
      {looted ? (
        <Floater text={`+${looted.troll.hoard} gold`} tone="good" x={42} y={66} />
      ) : (
        face && <Floater text={dealt > 0 ? `−${dealt}` : 'Miss'} tone="accent" x={63} y={44} />
      )}
      {harm > 0 && <Floater text={`−${harm}`} tone="bad" x={18} y={58} />}
    </div>
  );
}

export function CaveScene({ game }: GauntletProps): ReactNode {
  const { troll } = boutOf(game.position, game.setup.content);
  return (
    <Scene hue={LOOKS[troll.id].hue}>
      <Scenery figures={CAVE} />
      <Scenery figures={FOREGROUND} />
      <Fighters key={game.cursor} game={game} />
      <LineUp game={game} />
      <Intent game={game} />
      {useMarks().map(({ kind, move }) => {
        const y = kind === 'played' ? 68 : 80;
        const isRun = move === ACTIONS.run.move;
        return (
          <MoveArrow key={kind} kind={kind} from={[isRun ? 18 : 28, y]} to={[isRun ? 5 : 46, y]} />
        );
      })}
    </Scene>
  );
}

const HILLSIDE: Placing[] = [
  { icon: Hill, x: 84, y: 78, size: 62, depth: 'far' },
  { icon: Pine, x: 62, y: 76, size: 20, depth: 'far' },
  { icon: Pine, x: 5, y: 104, size: 44, depth: 'near' },
  { icon: Pine, x: 97, y: 108, size: 36, depth: 'near' },
];

/** Dawn finds the hero at the bank, or at the temple. */
export function CampScene({ game: { position, happened } }: GauntletProps): ReactNode {
  const { banked = 0, died = false } = position.ledger.at(-1) ?? {};
  const motion = happened.length > 0 ? 'arrive' : undefined;
  return (
    <Scene hue={died ? 290 : 65}>
      <Figure icon={Sun} x={62} y={50} size={14} depth="fire" />
      <Scenery figures={HILLSIDE} />
      <Figure icon={died ? Church : Bank} x={28} y={86} size={54} motion={motion} />
      <Figure icon={Swordman} className={styles.hero} x={58} y={92} size={26} motion={motion} />
      {died && <Figure icon={Grave} x={72} y={93} size={18} motion={motion} />}
      {banked > 0 && (
        <Figure
          icon={Coins}
          className={styles.hoard}
          x={72}
          y={94}
          size={Math.min(30, 12 + banked / 2)}
          motion={motion}
        />
      )}
      <p className={styles.takings} data-died={died || undefined}>
        {died ? 'Slain, and raised with empty pockets' : `${banked} gold banked`}
      </p>
    </Scene>
  );
}
