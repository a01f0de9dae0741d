// Finds or makes the draft that the author has asked for.
import type { DraftSource } from '../app/workshop';
import { runJob } from '../app/worker/run-job';
import { fileOf } from '../app/errands/shelving';
import { notify, type Host } from '../app/errands/storage';
import { fingerprint } from '../content/fingerprint';
import { formatProblem, type SourceFile } from '../content/source';
import { kindOfYaml } from '../content/yaml/kind';
import { changeBetween, KIND_NAMES, MAX_DRAFT_SIZE, newDraft, type Draft } from './draft';
import { KINDS } from './kinds/kinds';
import { TEMPLATES } from './templates/templates';

const SEED_LENGTH = 8;

/** Hands the draft to main at once, so that closing never has to wait for the page. */
export function saveDraft(host: Host, draft: Draft, before?: Draft): void {
  host.bridge.ask('saveDraft', changeBetween(before, draft)).catch((error: unknown) => {
    notify(host, { text: `This draft is not being saved. ${String(error)}` });
  });
}

export function begin(host: Host, given: Pick<Draft, 'kind' | 'text'> & Partial<Draft>): Draft {
  const text = given.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const draft = newDraft({ id: host.randomId(), editedAt: host.now(), ...given, text });
  saveDraft(host, draft);
  return draft;
}

export async function loadDraft(host: Host, id: string): Promise<Draft | undefined> {
  const text = await host.bridge.ask('loadDraft', id);
  // Main has checked it against the schema.
  return text === null ? undefined : (JSON.parse(text) as Draft);
}

function fromText(host: Host, { name, text }: SourceFile, given?: Partial<Draft>): Draft {
  const kind = kindOfYaml(text);
  if (text.length > MAX_DRAFT_SIZE) throw new Error(`${name} is larger than the limit of 12 MB.`);
  if (kind) return begin(host, { ...given, kind, text });
  throw new Error(
    `${name} is no dungeon, world or raid: each begins with a line such as "emberhall: dungeon".`,
  );
}

/** A file that already has a draft leads back to that one. */
async function fromOwnFile(host: Host): Promise<Draft | undefined> {
  const chosen = await host.bridge.ask('linkDraft', host.randomId());
  if (!chosen) return undefined;
  if ('message' in chosen) throw new Error(formatProblem(chosen));
  const { id, name, text } = chosen;
  const known = await loadDraft(host, id);
  if (!known) return fromText(host, chosen, { id, file: { name, agreed: fingerprint(text) } });
  await host.bridge.ask('markDraft', { id, isDeleted: false });
  return { ...known, isDeleted: false };
}

export async function openDraft(host: Host, source: DraftSource): Promise<Draft | undefined> {
  switch (source.from) {
    case 'drafts':
      return loadDraft(host, source.id);
    case 'template':
      return begin(host, {
        kind: source.kind === 'story' ? 'dungeon' : source.kind,
        text: TEMPLATES[source.kind],
      });
    case 'file':
      return fromOwnFile(host);
    case 'shelf': {
      const file = await fileOf(host, source.edition);
      return file && fromText(host, file);
    }
    case 'copy': {
      const { modeId, options, content } = source;
      const kind = KIND_NAMES.find((name) => KINDS[name].mode.id === modeId);
      if (!kind) return undefined;
      const order = { kind, options, content, seed: host.randomId().slice(0, SEED_LENGTH) };
      return begin(host, { kind, text: await runJob(host.startWorker, 'writeCopy', order, host) });
    }
  }
}
