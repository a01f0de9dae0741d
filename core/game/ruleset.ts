import type { AnyStateMachine, EventObject } from 'xstate';
import type * as z from 'zod';
import type { Finding } from '../content/schema-findings';
import type { Catalogue } from '../messages/catalogue';
import type { Text } from '../messages/text';
import type { PuzzleMark } from '../puzzles/attempt';
import type { Coach } from '../study/coach';
import type { Find } from './finds';
import type { Score, ScoreTable } from './scoring';
import type { Move, Phased, Setup } from './setup';
import type { Line } from './story';

/** The rules give its words as `Text`, and a player is shown strings. */
export interface Offer<Words extends Text = string> {
  readonly move: Move;
  readonly label: Words;
  /** What the player should know before choosing it: a price, a risk. */
  readonly detail?: Words;
  /** Letters and digits (`a`, `1`) go by meaning; codes (`KeyW`, `ArrowUp`) go by position. */
  readonly keys?: readonly string[];
  /** The player types an answer, and the move is `move` followed by that text. */
  readonly freeText?: true;
}

export type Parsed<Words extends Text = Text> =
  { readonly move: Move } | { readonly refusal: Words };

/** The host runs the clock, and plays `move` when it runs out. */
export interface Countdown {
  readonly seconds: number;
  readonly move: Move;
}

/** A ruleset's fixed forms in the terminal. */
export interface Terminal<Position, GameSetup, Happening = unknown> {
  /** What is printed before each question. */
  status(position: Position, setup: GameSetup): Text[];
  question(position: Position, setup: GameSetup): Text;
  /** How a happening is printed, if not as the story tells it. */
  narrate?(happening: Happening, setup: GameSetup): Line<Text>[];
}

type Json = string | number | boolean | null | readonly Json[] | View;

/** What the player can see of a position, as plain data: never the dice or the unseen map. */
export interface View {
  readonly [name: string]: Json;
}

/** Another game of the same mode, to offer at an ending. */
export interface Sequel {
  /** The button's words: "Next raid". */
  readonly label: string;
  readonly options: object;
}

/** One term of a score, such as "3 challenges won" and its 300 points. */
export type ScorePart = readonly [words: string, points: number];

/** A value of the `rules` option, with its card in the new-game form. */
export interface RulesChoice {
  /** As it is typed after `--rules`, and stored in saves. */
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
}

/** One way to play a mode. Undo, saves, replays, scores and the terminal are each written once against this. */
export interface Ruleset<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> {
  readonly chart: AnyStateMachine;
  readonly schemas: {
    /** The options that it adds to its mode's. Each becomes a flag of the command line. */
    readonly options?: z.ZodObject;
    /** Accepts its own output, which is what a save embeds. */
    readonly content: z.ZodType<Content>;
    readonly position: z.ZodType<Position>;
    readonly parts?: z.ZodType<readonly unknown[]>;
  };
  readonly terminal: Terminal<Position, Setup<Options, Content>, Happening>;
  /** All that it can say, where a piece may have words of its own. */
  readonly messages?: Catalogue;

  /** It is played when `rules` names one of these. */
  readonly choices?: readonly RulesChoice[];
  /** Or else when this holds. The content is unchecked, and `undefined` if it has yet to be made. */
  applies?(options: Options, content: unknown): boolean;
  /** Apart from the rules, so that only the worker that searches ever loads it. */
  loadCoach?(): Promise<Coach<Options, Content, Position, Happening>>;

  /** What is wrong with a player's file, where its mode's rulesets ask different things of one. */
  check?(content: Content): Finding[];
  /** Whether its content takes long to make from the seed, which the window then does in a worker. */
  isGenerated?(options: Options): boolean;
  builtInContent(options: Options, seed: string): Content;
  /** Nothing is rolled or hidden, so taking a move back shows the player nothing, and is no help. */
  isLuckless?(setup: Setup<Options, Content>): boolean;
  /** For a game whose first try is rated. */
  puzzleOf?(setup: Setup<Options, Content>): PuzzleMark | undefined;
  /** A few signs that show how a finished game went and spoil nothing, for sharing. */
  shapeOf?(position: Position, setup: Setup<Options, Content>): string;
  /** The position that the chart's initial state starts from. */
  begin(setup: Setup<Options, Content>): Position;
  /** Whether a stored position that passed its schema also belongs to this setup. */
  isConsistent(position: Position, setup: Setup<Options, Content>): boolean;
  /** The chart's event for a move, or nothing if the text is no move of these rules. */
  toEvent(move: Move): EventObject | undefined;
  /** The setup, with any part that was generated to reach this position. Asked after every move. */
  withParts?(position: Position, setup: Setup<Options, Content>): Setup<Options, Content>;
  /** Those of the setup's parts that this position needs, for a card that holds it alone. */
  partsInUse?(position: Position, setup: Setup<Options, Content>): readonly unknown[];

  /** Empty exactly when the game is finished. */
  offers(position: Position, setup: Setup<Options, Content>): Offer<Text>[];
  countdown?(position: Position, setup: Setup<Options, Content>): Countdown | undefined;
  /** The next move of the script that came with the content, while it has one. */
  scriptedMove?(position: Position, setup: Setup<Options, Content>): Move | undefined;
  parse(line: string, position: Position, setup: Setup<Options, Content>): Parsed;
  narrate(happening: Happening, setup: Setup<Options, Content>): Line<Text>[];
  /** Tells a whole move at once for the window, where scripts rely on `narrate`'s fixed lines. */
  narrateMove?(happened: readonly Happening[], setup: Setup<Options, Content>): Line<Text>[];
  view(position: Position, setup: Setup<Options, Content>): View;

  /** Where the game stands, in a few words, for the hall and the library. */
  describe(position: Position, setup: Setup<Options, Content>): string;
  /** What a won, lost or drawn position is called. Which of those it is, the chart's tags say. */
  endingTitle(position: Position, setup: Setup<Options, Content>): Text | undefined;
  /** What has been achieved so far, if that counts as a score yet. */
  score(position: Position, setup: Setup<Options, Content>): Score | undefined;
  /** How a score in points adds up, for the ending. */
  scoreParts?(position: Position, setup: Setup<Options, Content>): ScorePart[];
  /** Which table of best scores the game competes in. */
  scoreTable(setup: Setup<Options, Content>): ScoreTable;
  /** What the ending of this position offers first. */
  sequel?(position: Position, setup: Setup<Options, Content>): Sequel | undefined;
  /** What this position shows to have been met or done. It is asked at every move. */
  finds?(position: Position, setup: Setup<Options, Content>): Find[];
}
