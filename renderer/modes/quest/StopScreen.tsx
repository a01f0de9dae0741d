import { difference } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import { offersOf } from '../../../core/game/situation';
import { WALK_ON } from '../../../core/quest/commands';
import { helpersIn } from '../../../core/quest/kit';
import type { Visit } from '../../../core/quest/position';
import { stopAt, villainAt } from '../../../core/quest/road';
import { BOONS } from '../../../core/quest/stock/boons';
import { VILLAINS } from '../../../core/quest/stock/villains';
import { STOP_GAMES } from '../../../core/quest/stops/games';
import { innerGame } from '../../../core/quest/stops/visit';
import { titleOf } from '../../../core/quest/wording';
import { ActionGroup, OfferButton } from '../../game/ActionGroup';
import { GameContext, useGame } from '../../game/game-context';
import { ModeScope } from '../../game/ModeScope';
import { presentationIn } from '../../game/presentation';
import { Bar } from '../../table/Bar';
import { CastContext } from '../../table/cast';
import { Glossed } from '../../table/Glossed';
import { Portrait } from '../../table/Portrait';
import { GAMES } from './games';
import { Kit } from './Kit';
import { lookOfGain, lookOfGiver, lookOfHero, lookOfVillain } from './looks';
import type { QuestProps } from './quest-game';
import styles from './StopScreen.module.css';

/** What the stop that has just ended gave or took, as the story told it. */
function reckoning({ story }: QuestProps['game']): string[] {
  const lines = story.at(-1)?.lines ?? [];
  return lines
    .slice(lines.findLastIndex(({ tone }) => tone === 'heading') + 1)
    .map(({ text }) => text);
}

/** A lock shows no story, so the strip has what the quest says on entering one. */
function opening({ setup }: QuestProps['game'], { game, moves, entry }: Visit): string {
  return game === '2048' && moves === 0 ? stopAt(setup.content, entry).text : '';
}

function Aftermath({ game }: QuestProps): ReactNode {
  const { position } = game;
  const { isWon, isFine } = position.trail.at(-1) ?? {};
  const offer =
    useGame().controls === undefined && offersOf(game).find(({ move }) => move === WALK_ON);
  const prize = game.happened
    .map((each) => each.type === 'changed' && lookOfGain(each.gain))
    .find(Boolean);
  return (
    <ActionGroup className={styles.aftermath}>
      {prize && <Portrait look={prize} className={styles.prize} />}
      <div>
        <h2 data-won={isWon}>{isFine ? 'A fine win' : isWon ? 'Stop won' : 'Stop lost'}</h2>
        {reckoning(game).map((text) => (
          <p key={text}>{text}</p>
        ))}
        {position.draft && <p>A boon is waiting for you.</p>}
      </div>{' '}
      {offer && <OfferButton offer={offer} />}
    </ActionGroup>
  );
}

/** A stop's own game, under a strip that says what hangs on it. */
export function StopScreen({ game, visit }: QuestProps & { readonly visit: Visit }): ReactNode {
  const outer = useGame();
  const inner = useMemo(() => innerGame(game, visit), [game, visit]);
  const { door, screens } = GAMES[visit.game];
  const presentation = presentationIn(screens, inner.rules);
  const { entry } = visit;
  const road = game.setup.content;
  const villain = villainAt(road, entry);
  const cast = new Map([
    ...helpersIn(entry, 'dungeon')
      .filter(({ kind }) => kind !== 'companion')
      .map((giver) => [giver.name, lookOfGiver(giver)] as const),
    ...[game.setup.options.name, 'You'].map((name) => [name, lookOfHero(road.hero)] as const),
    ...road.villains.map((id) => [VILLAINS[id].name, lookOfVillain(id)] as const),
  ]);
  const isOver = game.position.phase === 'aftermath';
  const ending = isOver ? <Aftermath game={game} /> : undefined;
  const { life, maxLife } = game.position.hero;
  const words = opening(game, visit);
  const [seized] = isOver ? [] : difference(game.position.hero.boons, entry.boons);
  return (
    <div className={styles.stop} style={{ '--hue': door.hue }}>
      <section aria-label="This stop" className={styles.strip}>
        <h2>{titleOf(game.setup.content, entry)}</h2>
        <span>
          <Glossed>{`Danger ${entry.danger}`}</Glossed>
        </span>
        <small>
          <Glossed>{`${villain ? `Against ${villain.name}${seized ? `, who has seized ${BOONS[seized].name}` : ''}. ` : ''}A fine win: ${STOP_GAMES[visit.game].fineWin}.`}</Glossed>
        </small>
        <Kit kit={entry} game={visit.game} />
        <Bar
          label="Life"
          caption={<Glossed>Life</Glossed>}
          value={life}
          max={maxLife}
          className={styles.life}
        />
        {words && <p>{words}</p>}
      </section>
      <GameContext value={{ ...outer, game: inner, whole: game, best: undefined, ending }}>
        <ModeScope door={door}>
          <CastContext value={cast}>
            <presentation.Screen
              key={`${entry.row} ${entry.attempt}`}
              game={inner}
              play={outer.play}
            />
          </CastContext>
        </ModeScope>
      </GameContext>
    </div>
  );
}
