import type { ReactNode } from 'react';
import type { Findable } from '../../core/game/finds';
import type { Game } from '../../core/game/game';
import type { Mode, ModeName } from '../../core/game/mode';
import type { Ruleset } from '../../core/game/ruleset';
import type { Move, Phased } from '../../core/game/setup';
import type { Term } from '../../core/messages/glossary';
import type { Scoreboard } from '../../core/records/scores';
import type { Look } from '../table/look';
import type { Icon } from '../ui/icon';
import type { Cue } from '../ui/sound';

export interface ScreenProps<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> {
  /** `game.happened` holds what the last move did, and `game.cursor` makes a key for its motion. */
  readonly game: Game<Options, Content, Position, Happening>;
  /** An illegal move is ignored, and so is any move in a replay. */
  readonly play: (move: Move) => void;
}

export interface RoomProps<Options> {
  /** The options of the game that the player comes from, if it is of this mode. */
  readonly last: Options | undefined;
}

/** One card of Help. */
type Lesson = readonly [picture: Icon, title: string, text: string];

export interface ModeHelp {
  readonly lessons: readonly Lesson[];
  readonly glossary: readonly Term[];
  readonly keys: readonly (readonly [keys: readonly string[], does: string])[];
}

/** All that the window shows of a mode before it has loaded. */
export interface ModeDoor extends ModeName {
  /** The OKLCH hue of its accent colour. */
  readonly hue: number;
  readonly emblem: Icon;
  /** Short enough for one line under a door. */
  readonly tagline: string;
  /** What the game is, in a sentence. */
  readonly about: string;

  readonly help: ModeHelp;
}

/** How a ruleset looks and sounds. The frame, the keys, saving and the ending are the same for all. */
export interface Presentation<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> {
  readonly rules: Ruleset<Options, Content, Position, Happening>;
  /** The coach offers to play it. */
  readonly autoplays?: true;
  /** Renders a `GameLayout`. */
  Screen(props: ScreenProps<Options, Content, Position, Happening>): ReactNode;
  /** Its own account of a game so far, for the dialog of that title. */
  readonly report?: {
    readonly title: string;
    Body(props: { readonly game: Game<Options, Content, Position, Happening> }): ReactNode;
  };
  /** The id of the mode that is being played inside it just now. */
  partInHand?(game: Game<Options, Content, Position, Happening>): string | undefined;
  /** What its ending says besides the score. */
  afterword?(
    game: Game<Options, Content, Position, Happening>,
    scores: Scoreboard,
  ): string | undefined;
  /** Whether a best score in this game is worth hailing. It usually is. */
  isCreditable?(game: Game<Options, Content, Position, Happening>): boolean;
  /** The sound of something that happened. Endings have their own. */
  cue?(happening: Happening): Cue | undefined;
}

/** All that the window needs of a mode once its door is opened. */
export interface ModeScreens<Options = unknown> {
  readonly mode: Mode;
  /** The `presentation.ts` of each ruleset's folder, by its path. */
  readonly presentations: Readonly<Record<string, Presentation>>;
  /** The games that it is made of, which load with it. */
  readonly parts?: readonly ModeScreens[];
  /** The ending's way back to the room, where that is the first thing to do next. */
  readonly wayBack?: string;
  /** Renders a `RoomLayout`. */
  Ways(props: RoomProps<Options>): ReactNode;
  /** Renders a `StartForm` for files that the player opened, and that the mode's format recognised. */
  Opened?(): ReactNode;
  /** The card of something in one of the mode's collections. */
  lookOfFind(find: Findable): Look;
}
