import type { ReactNode } from 'react';
import Bank from '~icons/game-icons/bank';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import Church from '~icons/game-icons/church';
import type { Move } from '../../../../core/game/setup';
import {
  attackOf,
  harmOf,
  previewOf,
  type Bout,
} from '../../../../core/modes/troll/gauntlet/blows';
import { isChief } from '../../../../core/modes/troll/gauntlet/chiefs';
import { actionOf } from '../../../../core/modes/troll/gauntlet/commands';
import { goldOf } from '../../../../core/modes/troll/gauntlet/content';
import { figuresOf } from '../../../../core/modes/troll/gauntlet/line-up';
import { boutOf, heldOf, heroOf, tonight } from '../../../../core/modes/troll/gauntlet/position';
import { characterOf } from '../../../../core/modes/troll/gauntlet/trolls';
import { wareOf } from '../../../../core/modes/troll/gauntlet/wares';
import { useGame } from '../../../game/game-context';
import { Duel } from '../../../table/Duel';
import { Felt } from '../../../table/Felt';
import { Facts } from '../../../table/Fighter';
import { Intent } from '../../../table/Intent';
import { Moment } from '../../../table/Moment';
import { Tokens, type TokenProps } from '../../../table/Token';
import { Vista } from '../../../table/Vista';
import { Panel } from '../../../ui/Panel';
import { HERO_LOOK, lookOfWare, TROLL_LOOKS } from '../looks';
import styles from './Cave.module.css';
import type { GauntletProps } from './game';
import { Night } from './Roster';

/** Tonight's trolls and their hoards, from the mouth of the cave inwards. */
function LineUp({ game: { position, setup } }: GauntletProps): ReactNode {
  const tokens = tonight(position, setup.content).map((troll, depth): TokenProps => ({
    look: TROLL_LOOKS[troll.id],
    name: characterOf(troll).name,
    about:
      depth < position.felled
        ? 'felled'
        : `${figuresOf({ ...troll, hoard: goldOf([troll], heroOf(position, setup.content)) })}. ${characterOf(troll).habit.rule}`,
    badge: goldOf([troll], heroOf(position, setup.content)),
    state: depth < position.felled ? 'spent' : depth === position.felled && 'current',
  }));
  return <Tokens label="Tonight’s trolls" tokens={tokens} className={styles.lineUp} />;
}

function Wares({ game: { position, setup } }: GauntletProps): ReactNode {
  const tokens = (heroOf(position, setup.content).wares ?? []).map((id): TokenProps => ({
    look: lookOfWare(id),
    name: wareOf(id).name,
    about: wareOf(id).rule,
  }));
  // In a quest they are boons, which have their own names and place.
  const { whole } = useGame();
  return whole ? null : <Tokens label="Your wares" tokens={tokens} />;
}

function NextAttack({ bout }: { readonly bout: Bout }): ReactNode {
  const attack = attackOf(bout);
  const next = attackOf({ ...bout, round: bout.round + 1 });
  return (
    <Intent
      isSpoken
      isHarmless={attack === 0}
      title={attack > 0 ? `Next: attacks for ${attack}` : 'Next: no attack'}
      later={next > 0 ? `then for ${next}` : 'then pauses'}
    />
  );
}

export function Cave({
  game,
  pointed,
}: GauntletProps & { readonly pointed: Move | undefined }): ReactNode {
  const { position, setup, happened } = game;
  const bout = boutOf(position, setup.content);
  const { troll } = bout;
  const { name, habit } = characterOf(troll);
  const struck = happened.find((happening) => happening.type === 'struck');
  const looted = happened.find((happening) => happening.type === 'looted');
  const healed = happened.find((happening) => happening.type === 'healed');
  const round = struck && { dealt: struck.face.dealt, taken: harmOf(struck.face) };
  const isNew = happened.some(({ type }) => type === 'met');
  const action = pointed && actionOf(pointed);
  return (
    <Felt hue={TROLL_LOOKS[troll.id].hue} watermark={CaveEntrance}>
      <LineUp game={game} />
      {looted && (
        <Moment
          isAloft
          fallen={TROLL_LOOKS[looted.troll.id]}
          title={`${characterOf(looted.troll).name} falls`}
          detail={`+${looted.gold} gold`}
        />
      )}
      <Duel
        hero={{
          look: HERO_LOOK,
          name: 'You',
          healthLabel: 'Your health',
          health: position.heroHealth,
          fullHealth: bout.hero.health,
          jolt: { lost: round?.taken, healed: healed?.health, strikes: Boolean(round?.dealt) },
          children: <Facts facts={[`${heldOf(position, setup.content)} gold in hand`]} />,
        }}
        foe={{
          look: TROLL_LOOKS[troll.id],
          name,
          healthLabel: "The troll's health",
          health: bout.trollHealth,
          fullHealth: troll.health,
          jolt: isNew
            ? { arrives: true }
            : {
                lost: round?.dealt,
                strikes: Boolean(round?.taken),
                word: round?.dealt === 0 && 'Miss',
              },
          children: (
            <Facts
              facts={[
                `${goldOf([troll], bout.hero)} gold`,
                isChief(troll) && 'the crown',
                habit.rule,
              ]}
            />
          ),
        }}
        preview={
          action && action !== 'run' ? previewOf(action, bout, position.heroHealth) : undefined
        }
        intent={<NextAttack bout={bout} />}
        tokens={<Wares game={game} />}
        rolls={struck ? [{ face: struck.roll }] : []}
        round={!isNew && round}
      />
    </Felt>
  );
}

/** Dawn finds the hero at the bank, or at the temple. */
export function Dawn({ game }: GauntletProps): ReactNode {
  const { position, setup } = game;
  const { banked = 0, died = false } = position.ledger.at(-1) ?? {};
  const tomorrow = position.phase === 'camp' ? setup.content.nights[position.night + 1] : undefined;
  return (
    <Felt className={styles.dawn}>
      <Vista
        look={died ? { icon: Church, hue: 290 } : { icon: Bank, hue: 75 }}
        name={died ? 'Slain, and raised with empty pockets' : `${banked} gold banked`}
      />
      <Wares game={game} />
      {tomorrow && (
        <Panel tabIndex={0} aria-label="Tomorrow">
          <Night title={`Waiting on night ${position.night + 2}`} trolls={tomorrow} />
        </Panel>
      )}
    </Felt>
  );
}
