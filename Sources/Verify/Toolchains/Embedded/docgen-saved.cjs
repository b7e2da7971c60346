// Loaded into each Node of a recipe's terminal sessions. SavedFiles.swift describes the folder that it reads.
const { existsSync, readFileSync } = require('node:fs');
const { dirname } = require('node:path');

const working = `${dirname(__dirname)}/run/`;

require('./docgen-lines.cjs')((path) => {
  const entry = `${__dirname}/paths/${path.slice(working.length)}`;
  if (!path.startsWith(working) || !existsSync(entry)) return undefined;
  const table = `${__dirname}/${readFileSync(entry)}`;
  return readFileSync(path).equals(readFileSync(`${table}.source`)) ? table : undefined;
});
