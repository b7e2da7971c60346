// Loaded before a JavaScript example. Records a failed console.assert, which Node only prints.
const { appendFileSync, existsSync } = require('node:fs');
const { format } = require('node:util');

const assert = console.assert;
console.assert = (value, ...details) => {
  if (!value) {
    const line = /\/main\.m[jt]s:(\d+)/.exec(new Error().stack)?.[1] ?? 0;
    const message = details.length ? `console.assert failed: ${format(...details)}` : 'console.assert failed';
    appendFileSync(`${__dirname}/failures`, `${line} ${message}\x1e`);
  }
  assert(value, ...details);
};

const table = `${__dirname}/lines`;
if (existsSync(table)) require('./docgen-lines.cjs')((path) => path === `${__dirname}/main.mjs` && table);
