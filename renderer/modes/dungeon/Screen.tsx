import { useState, type ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { worded } from '../../../core/messages/wording';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { isAtFork, isCharted } from '../../../core/modes/dungeon/classic/routes';
import { roomAt, whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { diceInWords } from '../../../core/modes/dungeon/classic/words/battle-words';
import { SCREEN, STORY } from '../../../core/modes/dungeon/classic/words/messages';
import { poolOf } from '../../../core/modes/dungeon/content/atlas';
import { personalised } from '../../../core/modes/dungeon/content/placeholders';
import { isStory } from '../../../core/modes/dungeon/content/story';
import { GameLayout } from '../../game/GameLayout';
import { ReportButton } from '../../game/ReportButton';
import { Worded } from '../../game/Worded';
import { Felt } from '../../table/Felt';
import { HeroStrip } from '../../table/HeroStrip';
import { ownPicture } from '../../table/own-picture';
import { Battle } from './Battle';
import { handOf } from './cards';
import type { GameProps } from './dungeon-game';
import { FloorMap } from './FloorMap';
import { heroOf } from './hero';
import { hueOfLight } from './looks';
import { Milestone } from './Milestone';
import { PackTokens } from './Pack';
import { pictureOfPlace, PICTURES } from './pictures';
import { Place } from './Place';
import styles from './Screen.module.css';
import { tipsFor } from './tips';

export function Screen({ game: given }: GameProps): ReactNode {
  const game = { ...given, setup: personalised(given.setup) };
  const { position, setup, happened } = game;
  const campaign = setup.content;
  const pointing = useState<Move>();
  const [pointed, onPoint] = pointing;
  const { dungeon, depth } = whereabouts(position, campaign);
  // The fallen monster stays on the table while its reward is turned over.
  const slainIn = position.pick && happened.find((each) => each.type === 'slew')?.room;
  const battleRoom = position.fight ? position.room : slainIn;
  const isAtMap = !battleRoom && isAtFork(position, setup) && isCharted(position, campaign);
  const title = position.pick
    ? SCREEN.takeOne({ pool: poolOf(campaign, position.pick.pool).name })
    : position.phase === 'fighting' && position.fight?.hand
      ? diceInWords(supposing(position, campaign))
      : undefined;
  const floor = (
    <h2 className={styles.floor}>
      <Worded>{STORY.floor({ depth, name: dungeon.name })}</Worded>
    </h2>
  );
  return (
    <GameLayout
      kind={
        battleRoom
          ? 'fight'
          : isAtMap
            ? 'map'
            : pictureOfPlace(position, campaign)
              ? 'room'
              : 'page'
      }
      typingExample={position.fight ? SCREEN.inBattle : SCREEN.inRoom}
      hand={{
        ...handOf(game),
        onPoint,
        packName: worded(SCREEN.pack, setup),
        title: title && worded(title, setup),
      }}
      tips={isStory(campaign) ? [] : tipsFor(game)}
      aside={
        <>
          <div className={styles.heading}>
            {isCharted(position, campaign) && (battleRoom ?? isAtMap) && floor}
            {!isStory(campaign) && (
              <ReportButton keyName="i">
                <Worded>{SCREEN.pack}</Worded>
              </ReportButton>
            )}
          </div>
          {battleRoom && isCharted(position, campaign) && <FloorMap game={game} />}
        </>
      }
      stage={
        <Felt
          hue={hueOfLight(dungeon.light)}
          watermark={PICTURES.corridor}
          backdrop={dungeon.backdrop}
          picture={
            (battleRoom ? ownPicture(campaign, roomAt(position, campaign)) : undefined) ??
            ownPicture(campaign, dungeon)
          }
        >
          {battleRoom ? (
            <Battle game={game} room={battleRoom} pointed={pointed} />
          ) : (
            <>
              <Milestone game={game} />
              {isAtMap ? <FloorMap game={game} pointing={pointing} /> : <Place game={game} />}
              {isStory(campaign) ? (
                <PackTokens game={game} />
              ) : (
                <HeroStrip hero={heroOf(game)}>
                  <PackTokens game={game} />
                </HeroStrip>
              )}
            </>
          )}
        </Felt>
      }
    />
  );
}
