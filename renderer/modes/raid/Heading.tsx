import type { ReactNode } from 'react';
import Chart from '~icons/game-icons/chart';
import Rewind from '~icons/game-icons/backward-time';
import { usesSeed } from '../../../core/game/mode';
import { plain } from '../../../core/messages/grammar';
import { SCREEN, STORY } from '../../../core/modes/raid/classic/words/messages';
import { medalOf, parOf, parText, termsOf } from '../../../core/modes/raid/classic/par';
import { useSend } from '../../app-context';
import { useGame } from '../../game/game-context';
import { Worded } from '../../game/Worded';
import { useKeys } from '../../input/keys';
import { Button } from '../../ui/Button';
import type { RaidGame } from './aim';
import { MedalTerms } from './Medals';
import styles from './Screen.module.css';

/** The turn and its par, and the medals before the battle and after it. */
export function Heading({ game }: { readonly game: RaidGame }): ReactNode {
  const send = useSend();
  const { session, whole, isCompact } = useGame();
  const { mode, position, setup } = game;
  const { phase, turn } = position;
  const par = parOf(setup);
  const hasFought = phase !== 'briefing' && phase !== 'withdrawn';

  const showReport = (): void => send({ type: 'showDialog', dialog: { kind: 'report', game } });
  const startOver = (): void => {
    // A generated raid that has been seen is like one from a typed seed.
    const { options, content, seed } = setup;
    const choices = { options, content, seed: usesSeed(mode, options) ? seed : undefined };
    send({ type: 'play', source: { from: 'form', modeId: mode.id, choices } });
  };
  useKeys([{ keys: ['l'], press: showReport }]);

  return (
    <>
      <div className={styles.turn}>
        <h2>
          <Worded>{hasFought ? STORY.turn({ turn: turn + 1 }) : SCREEN.beforeBattle}</Worded>{' '}
          {par && <small title={`Gold: ${plain(termsOf('gold', par))}`}>Par: {parText(par)}</small>}
        </h2>
        {session && !whole && !isCompact && hasFought && (
          <Button
            look="quiet"
            icon={Rewind}
            aria-label="Start over"
            title="Start over"
            onPress={startOver}
          >
            <span>Start over</span>
          </Button>
        )}
        <Button
          look="quiet"
          icon={Chart}
          keys={['l']}
          aria-label="Battle report"
          title="Battle report"
          onPress={showReport}
        >
          <span>Report</span>
        </Button>
      </div>
      {par && session && phase !== 'choosing' && (
        <MedalTerms
          par={par}
          result={hasFought ? (medalOf(position, setup) ?? 'none') : undefined}
        />
      )}
    </>
  );
}
