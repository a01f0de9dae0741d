import { useSelector } from '@xstate/react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Session } from '../../core/app/session/session.machine';
import { heroPlaceholderIn } from '../../core/content/placeholders';
import { ART_LICENCE } from '../../core/credits';
import { canUndo } from '../../core/game/history';
import type { Move } from '../../core/game/setup';
import { outcomeOf } from '../../core/game/situation';
import { DEFAULT_HERO_NAME, MAX_HERO_NAME } from '../../core/modes/dungeon/classic/position';
import { useApp, useSend } from '../app-context';
import app from '../App.module.css';
import { Dialog } from '../dialogs/Dialog';
import { GameContext } from '../game/game-context';
import { ModeScope } from '../game/ModeScope';
import { UndoAnnouncer } from '../screens/play/UndoAnnouncer';
import { Surface } from '../screens/Surface';
import { ownPicture } from '../table/own-picture';
import { Portrait } from '../table/Portrait';
import { Button, ButtonRow } from '../ui/Button';
import { TextField } from '../ui/fields';
import { Tooltips } from '../ui/Tooltips';
import { keptGame } from './bridge';
import styles from './Page.module.css';
import { content, door, mode, presentation, text } from './piece';

const NAMES_ITS_READER = mode.id === 'dungeon' && heroPlaceholderIn(text) !== undefined;

function useBeginning(options: object): () => void {
  const send = useSend();
  return () =>
    send({
      type: 'play',
      source: { from: 'form', modeId: mode.id, choices: { content, options } },
    });
}

function Cover(): ReactNode {
  const send = useSend();
  const [name, setName] = useState('');
  const begin = useBeginning(name.trim() ? { name } : {});
  const { title, author, blurb } = content;
  const own = ownPicture(content, content);
  const game = useMemo(() => keptGame(), []);
  return (
    <main className={styles.cover}>
      <Portrait
        look={{ icon: own ?? door.emblem, hue: door.hue, isThing: !own }}
        className={styles.picture}
      />
      <h1 dir="auto">{title}</h1>
      {author && <p dir="auto">by {author}</p>}
      {blurb && (
        <p dir="auto">
          <i>{blurb}</i>
        </p>
      )}
      {NAMES_ITS_READER && (
        <TextField
          label="Your name"
          placeholder={DEFAULT_HERO_NAME}
          longest={MAX_HERO_NAME}
          value={name}
          onChange={setName}
        />
      )}
      <ButtonRow>
        {game && (
          <Button
            look="primary"
            autoFocus
            onPress={() => send({ type: 'play', source: { from: 'memory', game } })}
          >
            Continue
          </Button>
        )}
        <Button
          look={game ? 'plain' : 'primary'}
          autoFocus={!game}
          unavailable={name.trim().length > MAX_HERO_NAME}
          onPress={begin}
        >
          {game ? 'Start again' : 'Begin'}
        </Button>
      </ButtonRow>
      <small>
        It is played by Emberhall, whose code is under the MIT licence, as are React and XState.
        Emberhall’s art is by Lorc, Delapouite and the other artists of game-icons.net, under{' '}
        <a href={ART_LICENCE}>CC BY 3.0</a>, recoloured. The fonts are Cinzel, by Natanael Gama, and
        Literata, by TypeTogether, under the SIL Open Font License.
      </small>
    </main>
  );
}

function Table({ session }: { readonly session: Session }): ReactNode {
  const send = useSend();
  const game = useSelector(session, ({ context }) => context.game);
  const begin = useBeginning(game.setup.options as object);
  const isReporting = useApp((snapshot) => snapshot.matches({ dialog: 'open' }));
  const outcome = outcomeOf(game);
  const play = (move: Move): void => session.send({ type: 'move', move });
  const ending = outcome && (
    <section role="status" aria-label={`Ending: ${outcome.title}`} className={styles.ending}>
      <h2>{outcome.title}</h2>
      <Button look="primary" onPress={begin}>
        Play again
      </Button>
    </section>
  );
  return (
    <div className={styles.table}>
      <header>
        <Button look="quiet" onPress={() => send({ type: 'hall' })}>
          Cover
        </Button>
        <h1 dir="auto">{content.title}</h1>
        <Button
          look="quiet"
          unavailable={!canUndo(game)}
          onPress={() => session.send({ type: 'undo' })}
        >
          Undo
        </Button>
      </header>
      <main tabIndex={-1} aria-label={content.title}>
        <Surface label={content.title}>
          <GameContext value={{ game, session, play, ending, isPublished: true }}>
            <presentation.Screen game={game} play={play} />
          </GameContext>
        </Surface>
      </main>
      <UndoAnnouncer session={session} />
      {isReporting && presentation.report && (
        <Dialog title={presentation.report.title} hue={door.hue} wide>
          <presentation.report.Body game={game} />
        </Dialog>
      )}
    </div>
  );
}

export function Page(): ReactNode {
  const session = useApp(({ children }) => children.session);
  return (
    <ModeScope door={door}>
      <div className={app.app} style={{ '--hue': door.hue }}>
        {session ? <Table key={session.sessionId} session={session} /> : <Cover />}
        <Tooltips />
      </div>
    </ModeScope>
  );
}
