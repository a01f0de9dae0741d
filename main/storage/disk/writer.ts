import { causeOf } from '../../system-error';

const RETRY_MS = 1000;

export interface Writable {
  /** Puts the newest contents on the disk. */
  writeOut(): Promise<void>;
  /** Makes the last good copy as new as the file. */
  refreshCopy(): Promise<void>;
}

interface Job {
  /** Those waiting to hear whether their contents, or newer ones, reached the disk. */
  readonly waiting: ((saved: boolean) => void)[];
  timer?: NodeJS.Timeout;
  isQueued?: true;
}

/** Writes one file at a time, however many are waiting, and keeps trying those that fail. */
export class Writer {
  readonly #jobs = new Map<Writable, Job>();
  readonly #failures = new Map<Writable, string>();
  readonly #written = new Set<Writable>();
  readonly #onFailureChange: (failure: string | null) => void;
  #queue: Promise<void> = Promise.resolve();

  constructor(onFailureChange: (failure: string | null) => void) {
    this.#onFailureChange = onFailureChange;
  }

  get failure(): string | null {
    return [...this.#failures.values()][0] ?? null;
  }

  /**
   * Writes the file within `delayMs`, once for all who ask meanwhile.
   * Resolves to whether it is safely on the disk, and never rejects.
   */
  write(file: Writable, delayMs = 0): Promise<boolean> {
    const job = this.#jobs.get(file) ?? { waiting: [] };
    this.#jobs.set(file, job);
    if (delayMs === 0) this.#enqueue(file, job);
    else job.timer ??= setTimeout(() => this.#enqueue(file, job), delayMs).unref();
    return new Promise((resolve) => job.waiting.push(resolve));
  }

  /** Waits for every write, giving those that failed one more try, and for the last good copies. */
  async flush(): Promise<void> {
    for (const [file, job] of this.#jobs) this.#enqueue(file, job);
    await (this.#queue = this.#queue.then(async () => {
      for (const file of this.#written) await file.refreshCopy();
      this.#written.clear();
    }));
  }

  #enqueue(file: Writable, job: Job): void {
    if (job.isQueued) return;
    job.isQueued = true;
    clearTimeout(job.timer);
    this.#queue = this.#queue.then(() => this.#run(file, job));
  }

  async #run(file: Writable, { waiting, timer }: Job): Promise<void> {
    clearTimeout(timer);
    this.#jobs.delete(file);
    const before = this.failure;
    try {
      await file.writeOut();
      this.#failures.delete(file);
      this.#written.add(file);
    } catch (error) {
      this.#failures.set(file, causeOf(error));
      void this.write(file, RETRY_MS);
    }
    if (this.failure !== before) this.#onFailureChange(this.failure);
    for (const resolve of waiting) resolve(!this.#failures.has(file));
  }
}
