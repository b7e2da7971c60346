// Imported by a JavaScript example that has vectors.
import { appendFileSync, readFileSync } from 'node:fs';
import { format } from 'node:util';

export async function answerCases(call) {
  // What the example has left for the next turn of the event loop is still its own output.
  await new Promise((resolve) => setTimeout(resolve));
  process.stdout.write('\x1e{calls-mark}');
  for (const row of readFileSync(new URL('cases', import.meta.url), 'utf8').split(';').slice(0, -1)) {
    const value = await call(...row.split(',').slice(0, -1).map((text) => Buffer.from(text, 'hex').toString()));
    appendFileSync(new URL('answers', import.meta.url), `${format(value)}\x1e{answer-mark}`);
  }
}
