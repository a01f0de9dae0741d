import type { ReactNode } from 'react';
import type { SourceFile } from '../../core/content/source';
import type { Game } from '../../core/game/game';
import type { Mode, ModeName } from '../../core/game/mode';
import type { Ruleset } from '../../core/game/ruleset';
import type { Move, Phased, Setup } from '../../core/game/setup';
import type { Icon } from '../ui/icon';
import type { Placing } from '../ui/Scene';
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

export interface NewGameProps<Options, Content> {
  /** The game that the player comes from, if it is of this mode. */
  readonly current?: Setup<Options, Content>;
  /** Files that the player opened, and that the mode's format recognised. */
  readonly files?: readonly SourceFile[];
}

export interface ModeHelp {
  readonly rules: readonly string[];
  readonly keys: readonly (readonly [keys: readonly string[], does: string])[];
}

/** All that the window shows of a mode before it has loaded. */
export interface ModeDoor extends ModeName {
  /** The OKLCH hue of its accent colour. */
  readonly hue: number;
  readonly emblem: Icon;
  readonly tagline: string;
  /** What is seen through the door, in a scene about two wide by three high. */
  readonly scenery: readonly Placing[];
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
  /** The sound of something that happened. Endings have their own. */
  cue?(happening: Happening): Cue | undefined;
}

/** All that the window needs of a mode once its door is opened. */
export interface ModeScreens<Options = unknown, Content = unknown> {
  readonly mode: Mode;
  /** The `presentation.ts` of each ruleset's folder, by its path. */
  readonly presentations: Readonly<Record<string, Presentation>>;
  /** The games that it is made of, which load with it. */
  readonly parts?: readonly ModeScreens[];
  /** Its new-game form needs the wide dialog. */
  readonly wideForm?: true;
  /** Renders a `StartForm`. */
  NewGame(props: NewGameProps<Options, Content>): ReactNode;
}
