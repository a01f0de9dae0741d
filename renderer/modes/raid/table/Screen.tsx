import { useState, type ReactNode } from 'react';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import type { Move } from '../../../../core/game/setup';
import { offersOf } from '../../../../core/game/situation';
import { worded } from '../../../../core/messages/wording';
import { exampleCommand } from '../../../../core/modes/raid/classic/commands';
import { bossesNextTurn, fateOf } from '../../../../core/modes/raid/classic/foresight';
import type { Happening, Options, Position } from '../../../../core/modes/raid/classic/position';
import { rosterOf } from '../../../../core/modes/raid/classic/roster';
import { SCREEN } from '../../../../core/modes/raid/classic/words/messages';
import { VERBS, type Scenario } from '../../../../core/modes/raid/content/scenario';
import { useGame } from '../../../game/game-context';
import { GameLayout } from '../../../game/GameLayout';
import type { ScreenProps } from '../../../game/mode-screens';
import type { TipList } from '../../../game/Tips';
import { useAim, type Aim, type RaidGame } from './aim';
import { Field } from './Field';
import { Heading } from './Heading';
import { orderCards, soleAction } from './orders';
import { Repeats } from './Repeats';
import { ScriptControls } from './ScriptControls';

function tipsFor(game: RaidGame, aim: Aim): TipList {
  const { position, setup } = game;
  if (position.phase !== 'choosing')
    return [
      {
        id: 'raid:script',
        text: 'Each boss’s card says all that it will ever do. The arrows and the hatching show its next move.',
      },
    ];
  const roster = rosterOf(setup.content);
  const answer = bossesNextTurn(position, roster);
  const isDoomed = roster.party.some(({ seat }) => fateOf(answer, seat) === 'dies');
  return [
    {
      id: 'raid:aim',
      text: 'Your party act one at a time. Point at a card to see the whole turn. Press the card and then who it is for: by key, its letter and then their number.',
    },
    aim.verb === 'defend' && {
      id: 'raid:taunt',
      text: 'To defend is to taunt: that boss will hit this member in place of its target.',
    },
    isDoomed && {
      id: 'raid:doom',
      text: 'A bar that shows → 0 is someone who falls next turn, unless you change something.',
    },
  ];
}

export function Screen({
  game,
  play,
}: ScreenProps<Options, Scenario, Position, Happening>): ReactNode {
  const { session, controls } = useGame();
  const { position, setup } = game;
  const aim = useAim(game);
  const [pointed, onPoint] = useState<Move>();
  const isChoosing = position.phase === 'choosing';
  const isLive = controls === undefined;
  const verb = VERBS.find((each) => each === pointed);
  return (
    <GameLayout
      kind="fight"
      isPlayedOnStage={isChoosing}
      typingExample={isChoosing ? exampleCommand(position, setup.content) : 'yes'}
      stage={<Field game={game} aim={aim} pointedAction={verb && soleAction(verb, game, aim)} />}
      aside={
        <>
          <Heading game={game} />
          {session && isLive && <ScriptControls game={game} />}
        </>
      }
      tips={tipsFor(game, aim)}
      hand={
        isChoosing
          ? {
              kind: 'fight',
              cards: orderCards(game, aim, play),
              onPoint,
              beside: isLive && <Repeats game={game} aim={aim} />,
            }
          : {
              kind: 'choices',
              cards: offersOf(game).map((offer) => ({
                ...offer,
                keys: offer.keys?.toSorted((one, other) => one.length - other.length),
                icon: CrossedSwords,
                detail: worded(SCREEN.primer, setup),
              })),
            }
      }
    />
  );
}
