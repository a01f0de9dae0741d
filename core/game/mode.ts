import type { AnyStateMachine, EventObject } from 'xstate';
import type * as z from 'zod';
import type { Editions } from '../content/edition';
import type { Loaded, SourceFile } from '../content/source';
import type { Collection, Find } from './finds';
import type { Line } from './story';
import type { Score, Variant } from './scoring';

/** All that is fixed when a game begins. */
export interface Setup<Options = unknown, Content = unknown> {
  readonly rulesVersion: number;
  readonly seed: string;
  readonly options: Options;
  /** The dungeon, world or scenario itself, so that editing its file never breaks the game. */
  readonly content: Content;
}

/** All that changes in play. `phase` is the `id` of the chart's resting state. */
export interface Phased {
  readonly phase: string;
}

/** A move is text before it is applied, so ordinary play exercises the save format. */
export type Move = string;

export interface Offer {
  readonly move: Move;
  readonly label: string;
  /** What the player should know before choosing it: a price, a risk. */
  readonly detail?: string;
  /** Letters and digits (`a`, `1`) go by meaning; codes (`KeyW`, `ArrowUp`) go by position. */
  readonly keys?: readonly string[];
  /** The player types an answer, and the move is `move` followed by that text. */
  readonly freeText?: true;
}

export type Parsed = { readonly move: Move } | { readonly refusal: string };

/** The host runs the clock, and plays `move` when it runs out. */
export interface Countdown {
  readonly seconds: number;
  readonly move: Move;
}

/** A mode's fixed forms in the terminal. */
export interface Terminal<Position, GameSetup> {
  /** What is printed before each question. */
  status(position: Position, setup: GameSetup): string[];
  question(position: Position, setup: GameSetup): string;
  /** How a line of the story is printed, if not as it is; `undefined` leaves it out. */
  line?(line: Line): string | undefined;
}

/** How a mode reads the files that players write for it. */
export interface ContentFormat<Content> {
  /** Judges by content, and says yes to a faulty file too, so that `load` can explain the fault. */
  recognises(file: SourceFile): boolean;
  load(files: readonly SourceFile[]): Loaded<Content>;
}

type Json = string | number | boolean | null | readonly Json[] | View;

/** What the player can see of a position, as plain data: never the dice or the unseen map. */
export interface View {
  readonly [name: string]: Json;
}

/** Another game of the same mode, to offer at an ending. */
export interface Sequel<Options> {
  /** The button's words: "Next raid". */
  readonly label: string;
  readonly options: Partial<Options>;
}

/** One term of a score, such as "3 challenges won" and its 300 points. */
export type ScorePart = readonly [words: string, points: number];

/** All that is known of a mode before it has loaded. */
export interface ModeName {
  readonly id: string;
  readonly title: string;
  /** Nothing is rolled, so the seed means nothing and is not shown. */
  readonly seedless?: true;
}

/** A game's rules. Undo, saves, replays, scores and the terminal are each written once against this. */
export interface Mode<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> extends ModeName {
  /** Rises when a change would alter old games, which keep theirs in `Setup.rulesVersion`. */
  readonly rulesVersion: number;
  readonly chart: AnyStateMachine;
  readonly schemas: {
    /** Fills in the defaults when given `{}`. */
    readonly options: z.ZodType<Options>;
    /** Accepts its own output, which is what a save embeds. */
    readonly content: z.ZodType<Content>;
    readonly position: z.ZodType<Position>;
  };
  /** Every move is a single character, and a save packs them into one string. */
  readonly oneCharacterMoves?: true;
  /** The options of the daily game, for modes that have one. */
  readonly daily?: Partial<Options>;
  readonly format?: ContentFormat<Content>;
  readonly editions?: Editions<Content>;
  readonly terminal: Terminal<Position, Setup<Options, Content>>;

  /** Whether its content is made from the seed, which the window then does in a worker. */
  isGenerated?(options: Options): boolean;
  builtInContent(options: Options, seed: string): Content;
  /** The position that the chart's initial state starts from. */
  begin(setup: Setup<Options, Content>): Position;
  /** Whether a position that passed its schema also belongs to this setup. */
  fits(position: Position, setup: Setup<Options, Content>): boolean;
  /** The chart's event for a move, or nothing if the text is no move of this mode. */
  toEvent(move: Move): EventObject | undefined;

  /** Empty exactly when the game is finished. */
  offers(position: Position, setup: Setup<Options, Content>): Offer[];
  countdown?(position: Position, setup: Setup<Options, Content>): Countdown | undefined;
  /** The next move of the script that came with the content, while it has one. */
  scriptedMove?(position: Position, setup: Setup<Options, Content>): Move | undefined;
  parse(line: string, position: Position, setup: Setup<Options, Content>): Parsed;
  narrate(happening: Happening, setup: Setup<Options, Content>): Line[];
  /** Tells a whole move for the window's story, where the terminal must keep `narrate`'s fixed lines. */
  recount?(happened: readonly Happening[], setup: Setup<Options, Content>): Line[];
  view(position: Position, setup: Setup<Options, Content>): View;

  /** Where the game stands, in a few words, for the hall and the library. */
  describe(position: Position, setup: Setup<Options, Content>): string;
  /** What a won, lost or drawn position is called. Which of those it is, the chart's tags say. */
  endingTitle(position: Position, setup: Setup<Options, Content>): string | undefined;
  /** What has been achieved so far, if that counts as a score yet. */
  score(position: Position, setup: Setup<Options, Content>): Score | undefined;
  /** How a score in points adds up, for the ending. */
  scoreParts?(position: Position, setup: Setup<Options, Content>): ScorePart[];
  /** What the ending of this position offers first. */
  sequel?(position: Position, setup: Setup<Options, Content>): Sequel<Options> | undefined;
  /** What this position shows to have been met or done. It is asked at every move. */
  finds?(position: Position, setup: Setup<Options, Content>): Find[];
  /** All that there is to find, for the chronicle. */
  collections?(): Collection[];
  /** Which table of best scores the game competes in. */
  variant(setup: Setup<Options, Content>): Variant;
}

/** Whether another seed would give another game. */
export function usesSeed(mode: Mode, options: unknown): boolean {
  return !mode.seedless || Boolean(options && mode.isGenerated?.(options));
}
