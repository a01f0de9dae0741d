import { useMemo, type ReactNode } from 'react';
import { offersOf } from '../../../core/game/situation';
import { plain } from '../../../core/messages/grammar';
import { WALK_ON } from '../../../core/quest/commands';
import { giftsInWords } from '../../../core/quest/gifts';
import { giftsOf } from '../../../core/quest/kit';
import { narrate } from '../../../core/quest/narrate';
import type { Visit } from '../../../core/quest/position';
import { stopAt } from '../../../core/quest/road';
import { entering } from '../../../core/quest/rules';
import { innerGame } from '../../../core/quest/stops/visit';
import { titleOf } from '../../../core/quest/wording';
import { ActionGroup, OfferButton } from '../../game/ActionGroup';
import { GameContext, useGame } from '../../game/game-context';
import { ModeScope } from '../../game/ModeScope';
import { presentationIn } from '../../game/presentation';
import { Bar } from '../../table/Bar';
import { Glossed } from '../../table/Glossed';
import { Portrait } from '../../table/Portrait';
import { GAMES } from './games';
import { lookOfGain } from './looks';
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
function opening({ position, setup }: QuestProps['game'], visit: Visit): string {
  if (visit.game !== '2048' || visit.moves > 0) return '';
  const entered = entering(position, visit.entry, setup.content);
  return narrate(entered, setup)
    .slice(1)
    .map(({ text }) => plain(text))
    .join(' ');
}

function Aftermath({ game }: QuestProps): ReactNode {
  const { position } = game;
  const isWon = position.trail.at(-1)?.isWon;
  const offer =
    useGame().controls === undefined && offersOf(game).find(({ move }) => move === WALK_ON);
  const prize = game.happened
    .map((each) => each.type === 'changed' && lookOfGain(each.gain))
    .find(Boolean);
  return (
    <ActionGroup className={styles.aftermath}>
      {prize && <Portrait look={prize} className={styles.prize} />}
      <div>
        <h2 data-won={isWon}>{isWon ? 'Stop won' : 'Stop lost'}</h2>
        {reckoning(game).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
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
  const help = giftsInWords(giftsOf(entry), visit.game);
  const isOver = game.position.phase === 'aftermath';
  const ending = isOver ? <Aftermath game={game} /> : undefined;
  const { life, maxLife } = game.position.hero;
  const words = opening(game, visit);
  return (
    <div className={styles.stop} style={{ '--hue': door.hue }}>
      <section aria-label="This stop" className={styles.strip}>
        <h2>{titleOf(game.setup.content, entry)}</h2>
        <span>
          <Glossed>{`Danger ${stopAt(game.setup.content, entry).danger}`}</Glossed>
        </span>
        <small>{[...help, ...(entry.isScouting ? ['scouted'] : [])].join(', ')}</small>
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
          <presentation.Screen
            key={`${entry.row} ${entry.attempt}`}
            game={inner}
            play={outer.play}
          />
        </ModeScope>
      </GameContext>
    </div>
  );
}
