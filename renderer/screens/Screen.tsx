import { createElement, useState, type ReactNode } from 'react';
import type { Workshop } from '../../core/workshop/workshop.machine';
import { useApp } from '../app-context';
import { workshopScreen } from '../workshop-loader';
import { Chronicle } from './chronicle/Chronicle';
import { Hall } from './hall/Hall';
import { Deleted } from './library/Deleted';
import { Library } from './library/Library';
import { Play } from './play/Play';
import { Scores } from './scores/Scores';
import { Practice } from './study/Practice';
import { Study } from './study/Study';
import { Today } from './today/Today';

export function Screen(): ReactNode {
  const shown = useApp(({ context }) => context.shown);
  const workshop = useApp(({ context }) => context.workshop as Workshop | undefined);
  const running = useApp(({ children }) => children.session);
  // While the next game opens, the last one stays in view, though its session has stopped.
  const [session, setSession] = useState(running);
  const isOpening = useApp((snapshot) => snapshot.matches({ screen: 'opening' }));
  if (running !== session && !isOpening) {
    setSession(running);
    return null;
  }
  switch (shown) {
    case undefined:
      return null;
    case 'hall':
      return <Hall />;
    case 'library':
      return <Library />;
    case 'deleted':
      return <Deleted />;
    case 'scores':
      return <Scores />;
    case 'today':
      return <Today />;
    case 'chronicle':
      return <Chronicle />;
    case 'practice':
      return <Practice />;
    case 'workshop':
      return workshop && createElement(workshopScreen(), { workshop });
    case 'playing':
      return session && <Play key={session.sessionId} session={session} />;
    case 'study':
      return session && <Study key={session.sessionId} session={session} />;
  }
}
