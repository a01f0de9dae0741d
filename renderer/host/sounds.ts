import type { App } from '../../core/app/app.machine';
import type { Game } from '../../core/game/game';
import { outcomeOf } from '../../core/game/situation';
import { presentationOf } from '../modes/registry';
import { playSound, type Cue } from '../ui/sound';

/** More for one move is only noise. */
const MOST_CUES = 3;
/** Enough to tell a blow from the fall that follows it. */
const CUE_GAP_MS = 130;

function cuesOf(game: Game): Cue[] {
  const presentation = presentationOf(game);
  const cues = new Set(game.happened.flatMap((happening) => presentation.cue?.(happening) ?? []));
  return [...cues].slice(0, MOST_CUES).concat(outcomeOf(game)?.kind ?? []);
}

/** Of several moves within one frame, only the last is heard. */
export function playSounds(app: App): void {
  let frame = 0;
  app.on('happened', ({ game }) => {
    const { muted, volume } = app.getSnapshot().context.settings;
    cancelAnimationFrame(frame);
    if (muted || volume === 0 || game.happened.length === 0) return;
    const sound = (): void =>
      cuesOf(game).forEach((cue, place) =>
        setTimeout(() => void playSound(cue, volume), place * CUE_GAP_MS),
      );
    // After the frame that shows the move: making a sound takes a few milliseconds.
    frame = requestAnimationFrame(sound);
  });
}
