import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, redo, undo } from '../game/game';
import { replay, retell, seek } from '../game/history';
import { restore, toSave, verifyByReplay } from '../game/saves/restore';
import { saveSchema } from '../game/saves/save';
import { isFinished, offersOf, parseLine } from '../game/situation';
import { modes } from '../modes/registry';
import { after, legalMoves, NOON, outcomeKindOf, start, wander } from './play';

const reloaded = (game) =>
  restore(saveSchema.parse(JSON.parse(JSON.stringify(toSave(game)))), modes);

function holdsForEveryGame(mode, options, runs) {
  // The properties share a seed, so they draw mostly the same games: each is played only once.
  const played = new Map();
  const games = fc
    .record({ seed: fc.string(), choices: fc.string(), length: fc.integer({ min: 0, max: 200 }) })
    .map(({ seed, choices, length }) => {
      const key = JSON.stringify([seed, choices, length]);
      if (!played.has(key))
        played.set(key, wander(start(mode, { seed, options }), length, choices));
      return played.get(key);
    });

  const forEveryGame = (check, ...more) =>
    fc.assert(fc.property(games, ...more, check), { seed: 2048, numRuns: runs });

  test('every move on offer is legal, and leads to a position that is consistent', () => {
    forEveryGame((game) => {
      for (const move of legalMoves(game)) {
        const { position } = after(game, [move]);
        expect(game.rules.schemas.position.parse(position)).toEqual(position);
        expect(game.rules.isConsistent(position, game.setup)).toBe(true);
      }
    });
  });

  test('a game without an outcome has a legal move, and a finished one has none', () => {
    forEveryGame((game) => {
      if (!outcomeKindOf(game)) expect(offersOf(game)).not.toEqual([]);
      if (!isFinished(game)) return;
      for (const move of new Set(game.moves)) expect(play(game, move, NOON)).toBeUndefined();
    });
  });

  test('no two moves on offer share a key', () => {
    forEveryGame((game) => {
      const keys = offersOf(game).flatMap((offer) => offer.keys ?? []);
      expect(keys).toEqual([...new Set(keys)]);
    });
  });

  test('the same seed and moves give the same game', () => {
    forEveryGame((game) => {
      expect(toSave(after(start(mode, { ...game.setup }), game.moves))).toEqual(toSave(game));
    });
  });

  test('saving and loading changes nothing, now or on the next move', () => {
    forEveryGame((game) => {
      const loaded = reloaded(game);
      expect(toSave(loaded)).toEqual(toSave(game));
      expect(toSave(wander(loaded, 3))).toEqual(toSave(wander(game, 3)));
      verifyByReplay(loaded);
    });
  });

  test('undo then redo changes nothing but, where there is luck, the assisted mark', () => {
    forEveryGame((game) => {
      fc.pre(game.cursor > 0);
      const again = redo(reloaded(undo(game, NOON)), game.playedAt);
      expect(again.position).toEqual(game.position);
      expect(again.moves).toEqual(game.moves);
      expect(again.story.at(-1)).toEqual(game.story.at(-1));
      expect(again.story).toEqual(retell(game, again.story[0].at, game.cursor));
      expect(omit(again.result, ['attempt', 'shape'])).toEqual(
        omit(game.result, ['attempt', 'shape']),
      );
      expect(again.assisted).toBe(!game.rules.isLuckless?.(game.setup));
    });
  });

  test('seeking finds the position that play went through', () => {
    forEveryGame((game, share) => {
      const cursor = Math.floor((game.cursor * share) / 100);
      expect(seek(game, cursor).position).toEqual([...replay(game)][cursor].position);
    }, fc.nat(100));
  });

  test('any typed line gives a legal move or a reason', () => {
    forEveryGame(
      (game, line) => {
        fc.pre(game.cursor > 0);
        const before = undo(game, NOON);
        const parsed = parseLine(before, line);
        if ('refusal' in parsed) expect(parsed.refusal).not.toBe('');
        else expect(play(before, parsed.move, NOON)).toBeDefined();
      },
      fc.oneof(fc.string(), fc.constantFrom('', '1', '9', 'a', 'N', 'y', ';;', '__proto__')),
    );
  });
}

/** What every way to play must keep to. Give fewer `runs` where making a game takes long. */
export function describeMode(title, mode, options = {}, runs = 40) {
  describe(title, () => holdsForEveryGame(mode, options, runs));
}
