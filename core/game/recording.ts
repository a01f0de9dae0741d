import { clamp } from 'es-toolkit';
import type { Game } from './game';
import { redoMove, seek } from './history';

const LANDMARK_SPACING = 100;

/** A game to be watched. Its landmarks are evenly spaced points that keep long jumps short. */
export interface Recording {
  readonly game: Game;
  readonly landmarks: readonly Game[];
}

export function recordingOf(game: Game): Recording {
  return { game, landmarks: [seek(game, 0)] };
}

export function lacksLandmarks({ game, landmarks }: Recording): boolean {
  return landmarks.length * LANDMARK_SPACING <= game.cursor;
}

export function withNextLandmark({ game, landmarks }: Recording): Recording {
  const next = seek(landmarks.at(-1) ?? game, landmarks.length * LANDMARK_SPACING);
  return { game, landmarks: [...landmarks, next] };
}

/** A single step forward from `shown` keeps what happened, and so its motion and sound. */
export function pointOf({ game, landmarks }: Recording, wanted: number, shown?: Game): Game {
  const cursor = clamp(wanted, 0, game.cursor);
  if (shown && cursor === shown.cursor + 1) return redoMove(shown);
  return seek(landmarks[Math.floor(cursor / LANDMARK_SPACING)] ?? game, cursor);
}
