import { intersection } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import AncientColumns from '~icons/game-icons/ancient-columns';
import type { Offer } from '../../../../core/game/ruleset';
import { wordedOffer } from '../../../../core/game/situation';
import { offerOf } from '../../../../core/modes/raid/classic/commands';
import { bossesNextTurn, turnAfter } from '../../../../core/modes/raid/classic/foresight';
import { toAction } from '../../../../core/modes/raid/classic/moves';
import { rosterOf, type Fighter } from '../../../../core/modes/raid/classic/roster';
import type { Action } from '../../../../core/modes/raid/classic/rules';
import { useGame } from '../../../game/game-context';
import { useKeys } from '../../../input/keys';
import { Felt } from '../../../table/Felt';
import { ownPicture } from '../../../table/own-picture';
import { receiversIn, type Aim, type RaidGame } from './aim';
import { Arrows } from './Arrows';
import styles from './Field.module.css';
import { Pager, usePage } from './Pager';
import { SeatCard } from './SeatCard';

const PAGE = { bosses: 4, party: 8 };
const LAST_DIGIT = 9;

interface FieldProps {
  readonly game: RaidGame;
  readonly aim: Aim;
  /** The action of the card that is pointed at, if it needs no receiver chosen. */
  readonly pointedAction: Action | undefined;
}

/** The bosses over the party, with the coming turn drawn between them. */
export function Field({ game, aim, pointedAction }: FieldProps): ReactNode {
  const { play, controls } = useGame();
  const { position, setup } = game;
  const scenario = setup.content;
  const roster = rosterOf(scenario);
  const [pointedSeat, setPointedSeat] = useState<number>();
  const pages = {
    bosses: usePage(roster.bosses.length, PAGE.bosses),
    party: usePage(roster.party.length, PAGE.party, position.actor - roster.bosses.length),
  };
  const bosses = roster.bosses.slice(pages.bosses.from, pages.bosses.to);
  const party = roster.party.slice(pages.party.from, pages.party.to);

  // The fallen keep their numbers, so that nobody else's changes.
  const numbered = aim.verb === 'heal' ? [...party, ...bosses] : [...bosses, ...party];
  const receivers = controls === undefined ? receiversIn(game, aim) : [];
  const offers = new Map(
    intersection(numbered, receivers).map((fighter): [number, Offer] => {
      const number = numbered.indexOf(fighter) + 1;
      const offer = wordedOffer(
        offerOf({ verb: aim.verb, whom: fighter.seat }, position, roster),
        setup,
      );
      return [fighter.seat, { ...offer, keys: number <= LAST_DIGIT ? [String(number)] : [] }];
    }),
  );
  useKeys([...offers.values()].map(({ keys = [], move }) => ({ keys, press: () => play(move) })));

  const pointedMove = pointedSeat === undefined ? undefined : offers.get(pointedSeat)?.move;
  const action = pointedAction ?? (pointedMove && toAction(pointedMove));
  const unanswered = bossesNextTurn(position, roster);
  const forecast = action
    ? turnAfter(position, roster, action)
    : { deeds: unanswered, answer: unanswered };

  const row = (label: string, fighters: readonly Fighter[]): ReactNode => (
    <div role="toolbar" aria-label={label} className={styles.side}>
      <ul aria-label={label} className={styles.row} style={{ '--count': fighters.length }}>
        {fighters.map((fighter) => (
          <SeatCard
            key={fighter.seat}
            fighter={fighter}
            game={game}
            forecast={forecast}
            offer={offers.get(fighter.seat)}
            onPoint={setPointedSeat}
          />
        ))}
      </ul>
    </div>
  );
  const seatsOf = (fighters: readonly Fighter[]): number[] => fighters.map(({ seat }) => seat);
  return (
    <Felt
      watermark={AncientColumns}
      backdrop={scenario.backdrop}
      picture={ownPicture(scenario, scenario)}
    >
      <Pager page={pages.bosses} of="bosses" />
      <div
        className={styles.field}
        style={{ '--most': Math.max(1.3 * bosses.length, party.length) }}
      >
        {row('Bosses', bosses)}
        <Arrows deeds={forecast.deeds} bosses={seatsOf(bosses)} party={seatsOf(party)} />
        {row('Party', party)}
      </div>
      <Pager page={pages.party} of="members" />
    </Felt>
  );
}
