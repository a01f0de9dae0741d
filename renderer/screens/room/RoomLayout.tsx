import { compact } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import Anvil from '~icons/game-icons/anvil';
import Bookmarklet from '~icons/game-icons/bookmarklet';
import OpenFolder from '~icons/game-icons/open-folder';
import RollingDices from '~icons/game-icons/rolling-dices';
import Sunrise from '~icons/game-icons/sunrise';
import TrophyCup from '~icons/game-icons/trophy-cup';
import { rulesChoicesOf, type Mode } from '../../../core/game/mode';
import { MAX_SEED_LENGTH } from '../../../core/game/saves/save';
import { waitingGame } from '../../../core/game/waiting';
import { useApp, useSend } from '../../app-context';
import { useStarter } from '../../game/starter';
import { SeedField } from '../../game/StartForm';
import { hueOf } from '../../table/look';
import { Button, ButtonRow } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { OwnPieces } from './OwnPieces';
import styles from './RoomLayout.module.css';
import { WayButton, WayCard, type WayToPlay } from './WayCard';

interface RoomLayoutProps {
  readonly best: WayToPlay;
  readonly original?: WayToPlay | undefined;
  readonly others?: readonly WayToPlay[];
  /** For a game whose hero can be named: the name that they last had, and its limits. */
  readonly hero?: {
    readonly name: string | undefined;
    readonly usual: string;
    readonly longest: number;
  };
  /** Under the first two ways, such as a map. */
  readonly children?: ReactNode;
  /** More of what lies one step further in. */
  readonly further?: ReactNode;
}

/** A ruleset that the room does not speak of is offered all the same. */
function unlisted(mode: Mode, ways: readonly WayToPlay[]): WayToPlay[] {
  const listed = ways.map(({ options }) => ('rules' in options ? options.rules : undefined));
  const look = { icon: RollingDices, hue: hueOf(mode.id), isThing: true };
  return rulesChoicesOf(mode)
    .filter(({ name }) => !listed.includes(name))
    .map(({ name, title, blurb }) => ({
      title,
      blurb,
      look,
      options: { rules: name },
      table: name,
    }));
}

function Waiting({ modeId }: { readonly modeId: string }): ReactNode {
  const send = useSend();
  const games = useApp(({ context }) => context.games);
  const game = waitingGame(games, modeId);
  return (
    game && (
      <Button
        icon={Bookmarklet}
        className={styles.waiting}
        onPress={() => send({ type: 'play', source: { from: 'library', id: game.id } })}
      >
        <span>
          <b>Continue:</b> {game.overview.description}
        </span>
      </Button>
    )
  );
}

export function RoomLayout({
  best,
  original,
  others = [],
  hero,
  children,
  further,
}: RoomLayoutProps): ReactNode {
  const send = useSend();
  const { mode, start } = useStarter();
  const [seed, setSeed] = useState('');
  const [name, setName] = useState(hero?.name === hero?.usual ? '' : (hero?.name ?? ''));
  const lesser = [...others, ...unlisted(mode, compact([best, original, ...others]))];
  const playing = {
    canPlay: seed.trim().length <= MAX_SEED_LENGTH && name.trim().length <= (hero?.longest ?? 0),
    onPlay: ({ options }: WayToPlay) =>
      start({ options: { ...options, ...(name.trim() && { name }) }, seed }),
  };
  return (
    <div role="toolbar" aria-label="Ways to play" className={styles.room}>
      <div className={styles.first}>
        <WayCard way={best} {...playing} />
        {original && <WayCard isOriginal way={original} {...playing} />}
      </div>
      <Waiting modeId={mode.id} />
      {children}
      {lesser.length > 0 && (
        <div className={styles.lesser}>
          {lesser.map((way) => (
            <WayButton key={way.title} way={way} {...playing} />
          ))}
        </div>
      )}
      <OwnPieces modeId={mode.id} />
      <ButtonRow className={styles.foot}>
        {hero && (
          <TextField
            label="Your hero’s name"
            placeholder={hero.usual}
            longest={hero.longest}
            value={name}
            onChange={setName}
          />
        )}
        {mode.daily && (
          <Button
            icon={Sunrise}
            onPress={() => send({ type: 'play', source: { from: 'daily', modeId: mode.id } })}
          >
            Daily game
          </Button>
        )}
        <Button icon={TrophyCup} onPress={() => send({ type: 'turnPage', chapter: mode.id })}>
          Scores and finds
        </Button>
      </ButtonRow>
      <details className={styles.further}>
        <summary>{mode.format ? 'Seeds, files and the workshop' : 'Play from a seed'}</summary>
        <div>
          <SeedField value={seed} onChange={setSeed} />
          {mode.format && (
            <ButtonRow>
              <Button icon={OpenFolder} onPress={() => send({ type: 'openFiles' })}>
                Open files
              </Button>
              {mode.format.importChart && (
                <Button icon={OpenFolder} onPress={() => send({ type: 'openFolder' })}>
                  Open a folder
                </Button>
              )}
              <Button icon={Anvil} onPress={() => send({ type: 'workshop' })}>
                Write your own
              </Button>
            </ButtonRow>
          )}
          {further}
        </div>
      </details>
    </div>
  );
}
