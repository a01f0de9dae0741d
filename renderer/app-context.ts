import { useSelector } from '@xstate/react';
import { createContext, use, useMemo } from 'react';
import type { App, AppSnapshot } from '../core/app/app.machine';
import type { AppEvent } from '../core/app/app.types';
import type { Scoreboard } from '../core/records/scores';

export const AppContext = createContext<App | undefined>(undefined);

function useAppActor(): App {
  const app = use(AppContext);
  if (!app) throw new Error('This part belongs inside the app.');
  return app;
}

export function useApp<Selected>(select: (snapshot: AppSnapshot) => Selected): Selected {
  return useSelector(useAppActor(), select);
}

export function useSend(): (event: AppEvent) => void {
  return useAppActor().send;
}

export function useScores(): Scoreboard {
  const scores = useApp(({ context }) => context.scores);
  const shelf = useApp(({ context }) => context.shelf);
  return useMemo(() => ({ ...scores, shelf }), [scores, shelf]);
}
