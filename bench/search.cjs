// Usage: node search.cjs OUTPUT_FOLDER < queries
// Runs a built site's search engine, and prints for each query its milliseconds once its pieces are loaded, the bytes of
// those pieces, and its number of results.
const fs = require("fs");
const vm = require("vm");

const root = process.argv[2] + "/";
let bytes;
const append = (script) => {
  const file = fs.readFileSync(script.src.split("?")[0]);
  bytes += file.length;
  vm.runInThisContext(file.toString());
  script.onload();
};
globalThis.document = { createElement: () => ({}), head: { append } };

async function measure(query) {
  bytes = 0;
  vm.runInThisContext(fs.readFileSync(root + "assets/search-engine.js", "utf8"));
  const { length } = await docgenSearch(root, query);
  const times = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await docgenSearch(root, query);
    times.push(performance.now() - start);
  }
  console.log(times.sort((a, b) => a - b)[2], bytes, length);
}

(async () => {
  for (const query of fs.readFileSync(0, "utf8").trim().split("\n")) await measure(query);
})();
