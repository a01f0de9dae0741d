import { causeOf } from '../system-error';
import { writeDurably } from './durable-write';

const RETRY_MS = 1000;

export function lastGoodCopyOf(path: string): string {
  return `${path}.bak`;
}

interface Job {
  text: string;
  /** Those waiting to hear whether this text, or a newer one, reached the disk. */
  waiting: ((saved: boolean) => void)[];
  running?: Promise<void>;
  failure?: string;
}

/** Writes files one write at a time each, the newest text winning, and keeps trying if it cannot. */
export class Writer {
  readonly #jobs = new Map<string, Job>();
  readonly #onFailureChange: (failure: string | null) => void;
  #failure: string | null = null;
  #retry?: NodeJS.Timeout;

  constructor(onFailureChange: (failure: string | null) => void) {
    this.#onFailureChange = onFailureChange;
  }

  get failure(): string | null {
    return this.#failure;
  }

  /** Resolves to whether the text is safely on the disk. It never rejects. */
  write(path: string, text: string): Promise<boolean> {
    const job = this.#jobs.get(path) ?? { text, waiting: [] };
    job.text = text;
    this.#jobs.set(path, job);
    const saved = new Promise<boolean>((resolve) => job.waiting.push(resolve));
    void this.#start(path, job);
    return saved;
  }

  /** Text that is newer than the file, if any. */
  unwritten(path: string): string | undefined {
    return this.#jobs.get(path)?.text;
  }

  /** Waits for every write, giving those that failed one more try. */
  async flush(): Promise<void> {
    await Promise.all([...this.#jobs].map(([path, job]) => this.#start(path, job)));
  }

  #start(path: string, job: Job): Promise<void> {
    return (job.running ??= this.#run(path, job));
  }

  async #run(path: string, job: Job): Promise<void> {
    do {
      const { text } = job;
      const waiting = job.waiting.splice(0);
      try {
        await writeDurably(path, text);
        await writeDurably(lastGoodCopyOf(path), text);
        job.failure = undefined;
      } catch (error) {
        job.failure = causeOf(error);
      }
      for (const resolve of waiting) resolve(job.failure === undefined);
    } while (job.waiting.length > 0);
    job.running = undefined;
    if (job.failure === undefined) this.#jobs.delete(path);
    this.#review();
  }

  #review(): void {
    const failure = [...this.#jobs.values()].find((job) => job.failure)?.failure ?? null;
    clearTimeout(this.#retry);
    if (failure) this.#retry = setTimeout(() => void this.flush(), RETRY_MS).unref();
    if (failure === this.#failure) return;
    this.#failure = failure;
    this.#onFailureChange(failure);
  }
}
