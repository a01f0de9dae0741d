import { useEffect, useEffectEvent } from 'react';
import type { Game } from '../../../core/game/game';
import { outcomeOf } from '../../../core/game/outcome';
import type { ModeView } from '../../table/mode-view';
import { playSound } from '../../ui/sound';
import { app } from '../actor';

/** More at once is only noise. */
const MOST_CUES = 2;

export function useSounds(game: Game, view: ModeView): void {
  const sound = useEffectEvent((happened: Game['happened']) => {
    const { muted, volume } = app.getSnapshot().context.settings;
    if (muted || volume === 0 || happened.length === 0) return;
    const cues = [...new Set(happened.flatMap((happening) => view.cue(happening) ?? []))];
    const ending = outcomeOf(game)?.kind;
    for (const cue of cues.slice(0, MOST_CUES).concat(ending ?? [])) void playSound(cue, volume);
  });
  useEffect(() => {
    // After the frame that shows the move: making a sound takes a few milliseconds.
    const frame = requestAnimationFrame(() => setTimeout(() => sound(game.happened)));
    return () => cancelAnimationFrame(frame);
  }, [game.happened]);
}
