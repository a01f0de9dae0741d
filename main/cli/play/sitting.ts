import { canRedo, canUndo, playMove, redoMove, seek } from '../../../core/game/history';
import type { History } from '../../../core/game/history';
import type { Parsed } from '../../../core/game/mode';
import { isFinished } from '../../../core/game/outcome';
import { say, type Line } from '../../../core/game/story';
import { folded } from '../../../core/game/words';
import { worded, type Desk, type Request } from './desk';
import { LATE } from './prompt';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Terms<Game> {
  /** Whether a countdown runs, given a prompt that has a clock. */
  readonly isTimed?: boolean;
  readonly restart?: () => Game;
  /** Runs however play ends, and a second Ctrl+C does not break it off. */
  readonly keep?: (game: Game) => Promise<void>;
}

/** One player at one desk, from the opening until the game ends or they leave. */
export class Sitting<Game extends History> {
  #deadline: number | undefined;

  constructor(
    private game: Game,
    private readonly desk: Desk,
    private readonly terms: Terms<Game> = {},
  ) {}

  async play(): Promise<void> {
    const { desk } = this;
    const leave = (): void => desk.prompt.close();
    for (const signal of SIGNALS) process.on(signal, leave);
    try {
      await this.#arrive(this.game);
      while (!isFinished(this.game) || desk.afterEnding) {
        const answer = await desk.prompt.ask(this.#deadline);
        if (answer === undefined || (await this.#hear(answer)) === 'left') return;
      }
    } finally {
      leave();
      await this.terms.keep?.(this.game);
      for (const signal of SIGNALS) process.off(signal, leave);
    }
  }

  async #arrive(game: Game, ...remarks: Line[]): Promise<void> {
    this.game = game;
    const { mode, position, setup, story } = game;
    await this.desk.show(game, [...remarks, ...worded(mode, story.at(-1)?.lines ?? [])]);
    const countdown = this.terms.isTimed ? mode.countdown?.(position, setup) : undefined;
    this.#deadline = countdown && Date.now() + 1000 * countdown.seconds;
  }

  /** The desk's words come before the game's, but for a letter that the menu offers. */
  #requestIn(word: string): Request | undefined {
    const { mode, position, setup } = this.game;
    const request = this.desk.requests.get(word);
    const isOffered =
      request && mode.offers(position, setup).some(({ keys }) => keys?.includes(word));
    return isOffered ? undefined : request;
  }

  #parse(answer: string | typeof LATE): Parsed | undefined {
    const { mode, position, setup } = this.game;
    return answer === LATE
      ? mode.countdown?.(position, setup)
      : mode.parse(answer, position, setup);
  }

  async #hear(answer: string | typeof LATE): Promise<'left' | undefined> {
    const { game, desk } = this;
    const request = answer === LATE ? undefined : this.#requestIn(folded(answer));
    const parsed = request ? undefined : this.#parse(answer);
    const next = parsed && 'move' in parsed ? playMove(game, parsed.move) : undefined;

    if (next) await this.#arrive(next);
    else if (request === 'quit') return 'left';
    else if (request === 'undo') await this.#undo();
    else if (request === 'redo') await this.#redo();
    else if (request === 'restart' && this.terms.restart) await this.#arrive(this.terms.restart());
    else if (isFinished(game)) return desk.afterEnding === 'leave' ? 'left' : undefined;
    else {
      const reason = parsed && 'refusal' in parsed ? parsed.refusal : 'That cannot be done now.';
      await desk.refuse(game, reason);
    }
    return undefined;
  }

  #undo(): Promise<void> {
    const { game } = this;
    if (!canUndo(game)) return this.desk.refuse(game, 'There is nothing to undo.');
    return this.#arrive(seek(game, game.cursor - 1), say('Undone.', 'heading'));
  }

  #redo(): Promise<void> {
    const { game } = this;
    if (!canRedo(game)) return this.desk.refuse(game, 'There is nothing to redo.');
    return this.#arrive(redoMove(game));
  }
}
