import { useSelector } from '@xstate/react';
import { createActor } from 'xstate';
import { appMachine, type AppSnapshot } from '../../core/app.machine';
import type { Game } from '../../core/game/game';
import { launch } from './launch';

const { settings, scores, games } = launch;
export const app = createActor(appMachine, { input: { settings, scores, games } }).start();

export function useApp<Selected>(select: (snapshot: AppSnapshot) => Selected): Selected {
  return useSelector(app, select);
}

/** Nothing in the hall, the library or a replay. */
export function gameInPlay(): Game | undefined {
  const snapshot = app.getSnapshot();
  return snapshot.hasTag('playing') ? snapshot.context.game : undefined;
}
