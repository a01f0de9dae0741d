import { use, type ReactNode } from 'react';
import { memoize } from '../../../../core/memoize';
import type { Offer } from '../../../../core/game/ruleset';
import type { Move } from '../../../../core/game/setup';
import { joined, type Text } from '../../../../core/messages/text';
import { worded } from '../../../../core/messages/wording';
import { waitOf } from '../../../../core/modes/raid/classic/commands';
import {
  canBeTaunted,
  comingTurn,
  fateOf,
  intentsOf,
  shareIn,
  turnAfter,
} from '../../../../core/modes/raid/classic/foresight';
import { toAction } from '../../../../core/modes/raid/classic/moves';
import {
  isDeed,
  type Happening,
  type Position,
} from '../../../../core/modes/raid/classic/position';
import {
  fighterAt,
  isHealer,
  rosterOf,
  shortName,
  type Fighter,
} from '../../../../core/modes/raid/classic/roster';
import { routinesOf } from '../../../../core/modes/raid/classic/routines';
import { isAlive, memberActs, type Deed } from '../../../../core/modes/raid/classic/rules';
import { SCREEN, SCRIPT } from '../../../../core/modes/raid/classic/words/messages';
import { useGame } from '../../../game/game-context';
import { CastContext } from '../../../table/cast';
import { Facts, Fighter as FighterCard } from '../../../table/Fighter';
import { Intent } from '../../../table/Intent';
import { Marks } from '../../../table/Marks';
import { pointingAt } from '../../../table/pointing';
import { KeyCap } from '../../../ui/Button';
import { useKeyShortcuts } from '../../../ui/key-names';
import { lookAt } from '../portraits';
import type { RaidGame } from './aim';
import styles from './Field.module.css';
import { Routines } from './Routines';

const MOST_INTENTS = 4;

const deedsIn = memoize((happened: readonly Happening[]) => happened.filter(isDeed));

/** What the bosses would do next, and the action that leads to it if one is pointed at. */
type Forecast = ReturnType<typeof turnAfter>;

function NextMove({
  fighter,
  game,
  answer,
}: {
  readonly fighter: Fighter;
  readonly game: RaidGame;
  readonly answer: readonly Deed[];
}): ReactNode {
  const all = intentsOf(answer, fighter.seat, rosterOf(game.setup.content));
  const shown = all.length > MOST_INTENTS ? [...all.slice(0, MOST_INTENTS), SCRIPT.more] : all;
  const intents = joined(
    shown.map((intent, place) => (place > 0 ? SCRIPT.then({ intent }) : intent)),
    ', ',
  );
  return (
    <Intent
      title={SCREEN.next({ intents: intents || SCREEN.nothingNext })}
      isHarmless={all.length === 0}
    />
  );
}

function factsOf(
  fighter: Fighter,
  { position: { battle }, setup }: RaidGame,
): (Text | false | 0 | undefined)[] {
  const { seat, isBoss, attack, heal, defense, startMana } = fighter;
  const roster = rosterOf(setup.content);
  const target =
    isBoss && canBeTaunted(seat, roster, battle) && roster.fighters[battle.target[seat] ?? -1];
  return [
    !isBoss && attack && SCREEN.hitsFor({ amount: attack }),
    !isBoss && heal && SCREEN.healsFor({ amount: heal }),
    defense && SCREEN.armour({ amount: defense }),
    startMana && isHealer(fighter, roster) && SCREEN.mana({ amount: battle.mana[seat] ?? 0 }),
    target && isAlive(battle, target.seat) && SCREEN.target({ name: shortName(target) }),
  ];
}

function isAimedAt(move: Move, seat: number, position: Position): boolean {
  const { actor, battle } = position;
  const action = toAction(move);
  if (!action || action === 'pass' || move === waitOf(position)) return false;
  return (action.whom === 'target' ? battle.target[actor] : action.whom) === seat;
}

function changesNothing(move: Move, { position: { battle, actor }, setup }: RaidGame): boolean {
  const roster = rosterOf(setup.content);
  const [deed] = memberActs(battle, roster, actor, toAction(move) ?? 'pass').happened;
  if (!deed || !('amount' in deed)) return true;
  return deed.type === 'defend' ? !canBeTaunted(deed.receiver, roster, battle) : deed.amount === 0;
}

interface SeatProps {
  readonly fighter: Fighter;
  readonly game: RaidGame;
  readonly forecast: Forecast;
  /** The move that pressing them makes. */
  readonly offer: Offer | undefined;
  readonly onPoint: (seat: number | undefined) => void;
}

/** A boss or a member, who is also the button that gives them the chosen card. */
export function SeatCard({ fighter, game, forecast, offer, onPoint }: SeatProps): ReactNode {
  const { play } = useGame();
  const { position, setup, happened } = game;
  const { seat, name, isBoss, maxHp } = fighter;
  const shortcuts = useKeyShortcuts(offer?.keys ?? []);
  const health = position.battle.hp[seat] ?? 0;
  const isOn = health > 0 && (position.phase === 'briefing' || position.phase === 'choosing');
  const isActing = position.phase === 'choosing' && position.actor === seat;
  const fate = fateOf(forecast.deeds, seat) ?? 0;
  const change = fate === 'dies' ? -health : fate;
  const share = shareIn(deedsIn(happened), seat);
  return (
    <li
      aria-current={isActing || undefined}
      className={styles.seat}
      data-aimed={offer && (changesNothing(offer.move, game) ? 'idly' : '')}
      onClick={offer && (() => play(offer.move))}
      {...pointingAt(seat, onPoint)}
    >
      {offer && (
        <button
          type="button"
          aria-label={`${offer.label} ${offer.detail ?? ''}`}
          aria-keyshortcuts={shortcuts}
          className={styles.receiver}
        >
          <span aria-hidden>
            <span>{offer.detail}</span>
            <KeyCap name={offer.keys ?? []} />
          </span>
        </button>
      )}
      <FighterCard
        look={
          use(CastContext).get(fighterAt(rosterOf(setup.content), seat).name) ??
          lookAt(setup.content, seat)
        }
        name={shortName(fighter)}
        isFoe={isBoss}
        healthLabel={`${name}'s health`}
        health={health}
        fullHealth={maxHp}
        change={[change, change]}
        jolt={{
          lost: share.attack,
          healed: share.heal,
          strikes: share.acts.some(({ type }) => type === 'attack'),
          word: share.isTaunted && worded(SCREEN.taunted, setup),
        }}
      >
        {isOn && isBoss && <NextMove fighter={fighter} game={game} answer={forecast.answer} />}
        {health > 0 && <Facts facts={factsOf(fighter, game)} />}
        {isOn && isBoss && (
          <Routines
            routines={routinesOf(setup.content)[seat] ?? []}
            turn={comingTurn(position)}
            setup={setup}
          />
        )}
      </FighterCard>
      {isActing && (
        <b aria-hidden className={styles.acting}>
          {worded(SCREEN.toAct, setup)}
        </b>
      )}
      <Marks standsFor={(move) => isAimedAt(move, seat, position)} />
    </li>
  );
}
