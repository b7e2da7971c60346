// Records the lines of some scripts that run. LineTable.swift describes the file of lines.
//
// V8's own coverage counts whole blocks, and so also the lines after a call that throws or exits. A breakpoint is
// exact. Each is removed once its line has run.
const { openSync, readFileSync, writeSync } = require('node:fs');
const { fileURLToPath } = require('node:url');
const { isMainThread } = require('node:worker_threads');

// Setting a breakpoint takes longer the more there are.
const mostBreakpoints = 3000;

function measure(tableOf) {
  const session = new (require('node:inspector').Session)();
  session.connect();
  // A session on the program's own thread answers at once.
  const ask = (method, parameters) => {
    let answer;
    session.post(`Debugger.${method}`, parameters, (error, result) => (answer = error ?? result));
    if (answer instanceof Error) throw answer;
    return answer;
  };
  const key = (location) => `${location.lineNumber}:${location.columnNumber}`;
  // For each breakpoint, the record of its line, which the others of that line share.
  const recordOf = new Map();

  // V8 gives a thousand locations at a time.
  function locationsFrom(start, restrictToFunction) {
    const { locations } = ask('getPossibleBreakpoints', { start, restrictToFunction });
    if (locations.length < 1000) return locations;
    return [...locations.slice(0, -1), ...locationsFrom(locations.at(-1), restrictToFunction)];
  }

  function setBreakpoints(scriptId, path, tablePath) {
    const source = readFileSync(path, 'utf8');
    // JavaScript also ends a line at these, and its numbers would then not be those of the page.
    if (/[\r\u2028\u2029]/.test(source)) return;
    const lines = source.split('\n');
    const all = locationsFrom({ scriptId, lineNumber: 0, columnNumber: 0 }, false);
    if (all.length > mostBreakpoints) return;
    const recorded = readFileSync(tablePath);
    const table = openSync(tablePath, 'r+');
    const mark = (index, value) => writeSync(table, Uint8Array.of(value), 0, 1, index);
    const records = new Map();
    const isInFunction = new Map();
    for (const location of all) {
      if (!isInFunction.has(key(location))) {
        const own = locationsFrom(location, true).map(key);
        for (const place of own) isInFunction.set(place, own.at(-1) !== key(all.at(-1)));
      }
      // A statement that only names a function is found in none. A closing bracket has a location too.
      const isImplicitReturn = location.type === 'return' && !/\breturn\b/.test(lines[location.lineNumber] ?? '');
      if (!isInFunction.has(key(location)) || isImplicitReturn) continue;
      const index = 2 * (location.lineNumber + 1) + isInFunction.get(key(location));
      if (recorded[index] === 0) mark(index, 1);
      if (!records.has(index)) records.set(index, () => mark(index, 2));
      recordOf.set(ask('setBreakpoint', { location }).breakpointId, records.get(index));
    }
    mark(0, 1);
  }

  session.on('Debugger.scriptParsed', ({ params }) => {
    try {
      const path = params.url.startsWith('file:') ? fileURLToPath(params.url) : '';
      const tablePath = tableOf(path);
      if (tablePath) setBreakpoints(params.scriptId, path, tablePath);
    } catch {
      // The table is then never marked as complete.
    }
  });
  session.on('Debugger.paused', ({ params }) => {
    const hit = new Set(params.hitBreakpoints?.map((id) => recordOf.get(id)));
    for (const [breakpointId, record] of recordOf) {
      if (!hit.has(record)) continue;
      record();
      ask('removeBreakpoint', { breakpointId });
    }
  });
  ask('enable');
}

// The function gives the path of a script's table, or nothing if that script is not measured.
module.exports = (tableOf) => {
  try {
    if (isMainThread) measure(tableOf);
  } catch {
    // This Node has no inspector, and the program runs without being measured.
  }
};
