import { createActor, waitFor, type Actor } from 'xstate';
import { startCoach } from '../../../core/app/worker/coach-service';
import { sessionWith, type SessionSnapshot } from '../../../core/app/session/session.machine';
import { currentAnswer } from '../../../core/app/session/session.queries';
import type { Answer, SessionNews } from '../../../core/app/session/session.types';
import type { Game } from '../../../core/game/game';
import { isFinished } from '../../../core/game/situation';
import { say, type Line } from '../../../core/game/story';
import type { Display } from './display';
import { INTERRUPTED } from './prompt';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const REFUSALS = {
  move: 'That cannot be done now.',
  undo: 'There is nothing to undo.',
  redo: 'There is nothing to redo.',
  restart: 'A new game would take the place of this one in its file. Leave, and begin another.',
};

const chart = sessionWith({ now: () => Date.now(), startWorker: startCoach });
type Session = Actor<typeof chart>;

interface TerminalOptions {
  /** Whether a countdown runs, given a prompt that can show a clock. */
  readonly isTimed?: boolean;
  readonly isCoached?: boolean;
  readonly restart?: (() => Game) | undefined;
  /** Runs however play ends, and a second Ctrl+C does not break it off. */
  readonly keep?: (game: Game) => Promise<void>;
}

/** Joins a session to a display: lines become its events, and what it emits is printed. */
export class Terminal {
  #session: Session;
  /** Emitted and not yet printed, as printing takes time and the session does not wait. */
  readonly #news: SessionNews[] = [];

  constructor(
    game: Game,
    private readonly display: Display,
    private readonly terms: TerminalOptions = {},
  ) {
    this.#session = this.#start(game);
  }

  get #game(): Game {
    return this.#session.getSnapshot().context.game;
  }

  /** From the opening until the game ends or the player leaves. */
  async play(): Promise<void> {
    const { prompt, afterEnding } = this.display;
    const leave = (): void => prompt.close();
    for (const signal of SIGNALS) process.on(signal, leave);
    try {
      await this.#show(this.#game);
      while (!isFinished(this.#game) || afterEnding) {
        // The player has just been shown the danger, so the clock need not wait for them.
        this.#session.send({ type: 'ready' });
        const line = this.#news.length > 0 ? INTERRUPTED : await prompt.ask();
        if (line === undefined) return;
        if (line !== INTERRUPTED && (await this.#hear(line)) === 'left') return;
        for (const news of this.#news) await this.#tell(news);
        this.#news.length = 0;
      }
    } finally {
      leave();
      this.#session.stop();
      await this.terms.keep?.(this.#game);
      for (const signal of SIGNALS) process.off(signal, leave);
    }
  }

  #start(game: Game): Session {
    const { clock } = this.display.prompt;
    const { isTimed, isCoached = false } = this.terms;
    const timeFactor = isTimed && clock ? 1 : Infinity;
    const conditions = { isCovered: false, isAway: false, isCoached, timeFactor };
    const session = createActor(chart, { input: { game, conditions } });
    session.on('*', (news) => {
      this.#news.push(news);
      clock?.interrupt();
    });
    session.subscribe(({ context }) => clock?.show(Math.ceil(context.leftMs / 1000)));
    return session.start();
  }

  async #hear(line: string): Promise<'left' | undefined> {
    const reading = this.display.read(line, this.#game);
    if (reading.type === 'quit') return 'left';
    if (reading.type === 'restart') {
      await this.#restart();
    } else if (isFinished(this.#game) && (reading.type === 'refusal' || reading.type === 'move')) {
      if (this.display.afterEnding === 'leave') return 'left';
    } else if (reading.type === 'refusal') await this.display.refuse(this.#game, reading.reason);
    else this.#session.send(reading);
    return undefined;
  }

  async #restart(): Promise<void> {
    const { restart } = this.terms;
    if (!restart) return this.display.refuse(this.#game, REFUSALS.restart);
    this.#session.stop();
    this.#session = this.#start(restart());
    await this.#show(this.#game);
  }

  async #tell(news: SessionNews): Promise<void> {
    if (news.type === 'moved') await this.#show(news.game);
    if (news.type === 'undone') await this.#show(news.game, say('Undone.', 'heading'));
    if (news.type === 'refused') await this.display.refuse(news.game, REFUSALS[news.what]);
  }

  async #show(game: Game, ...remarks: Line[]): Promise<void> {
    const answerIn = ({ context }: SessionSnapshot): Answer | undefined => currentAnswer(context);
    const snapshot = await waitFor(
      this.#session,
      (now) => !this.terms.isCoached || !!answerIn(now),
    );
    return this.display.show(game, remarks, answerIn(snapshot));
  }
}
