import { useEffect, useRef, useState } from 'react';
import { clamp } from '../../../core/clamp';
import type { Game } from '../../../core/game/game';
import { redoMove, seek } from '../../../core/game/history';

const LANDMARK_SPACING = 100;

/** A point of a game, and a way to any other. Landmarks laid in idle time keep long jumps short. */
export function useScrubbing(game: Game): [shown: Game, goTo: (cursor: number) => void] {
  const [shown, setShown] = useState(() => seek(game, 0));
  const landmarks = useRef([shown]);

  useEffect(() => {
    let idle = requestIdleCallback(function layNext() {
      const last = landmarks.current.at(-1);
      if (!last || last.cursor + LANDMARK_SPACING > game.cursor) return;
      landmarks.current.push(seek(last, last.cursor + LANDMARK_SPACING));
      idle = requestIdleCallback(layNext);
    });
    return () => cancelIdleCallback(idle);
  }, [game]);

  const goTo = (wanted: number): void => {
    const cursor = clamp(wanted, 0, game.cursor);
    const landmark = landmarks.current[Math.floor(cursor / LANDMARK_SPACING)];
    // A single step forward keeps what happened, and so its motion.
    setShown((current) =>
      cursor === current.cursor + 1 ? redoMove(current) : seek(landmark ?? game, cursor),
    );
  };
  return [shown, goTo];
}
