import { readStored, type Stored } from './database.ts';
import type { Answer, Listing, Question } from './reader.ts';

let stored: Stored | undefined;

async function answer(question: Question): Promise<Listing | undefined | ArrayBuffer> {
  if (typeof question === 'number') return new Response(stored?.packs.get(question)?.file).arrayBuffer();
  stored = await readStored(question);
  if (!stored) return undefined;
  const labels = [...stored.packs].map(([name, { keys, edition }]) => [name, { keys, edition }] as const);
  return { revision: stored.revision, packs: new Map(labels) };
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer(data).then(
    (value) => postMessage({ value } satisfies Answer, { transfer: value instanceof ArrayBuffer ? [value] : [] }),
    (error: unknown) => postMessage({ error: error as Error } satisfies Answer),
  );
});
