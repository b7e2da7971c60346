// Sits the practice server's exam. Usage: node sit_exam.js SERVER [stop_at_failure]
import { webcrypto } from "node:crypto";
import { inspect } from "node:util";
import { beginSignIn, discover, finishSignIn, OAuthError } from "./oauth.js";
import { Session } from "./session.js";

globalThis.crypto ??= webcrypto; // For Node 18.

const [server, ...options] = process.argv.slice(2);

async function ask(path, form) {
  const response = await fetch(`${server}/exam/${path}`, { method: "POST", body: new URLSearchParams(form) });
  return response.json();
}

const items = new Map();
const store = {
  getItem: (key) => items.get(key),
  setItem: (key, value) => items.set(key, value),
  removeItem: (key) => items.delete(key),
};
let client, session, api, background;

const app = {
  async start(step) {
    let seed = 1; // Math.random cannot be seeded, so this replaces it with a generator that can.
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const { client_id: clientId, redirect_uri: redirectUri, scope } = step;
    client = { server: await discover(step.issuer), clientId, redirectUri, scope };
    session = new Session(client);
    api = step.api;
  },
  async sign_in(step) {
    const url = await beginSignIn(client, store, { returnTo: step.return_to });
    const tokens = await finishSignIn(client, store, (await ask("browser", { url })).callback);
    if (!tokens) return;
    await session.signIn(tokens);
    return { value: "yes", destination: new URL(tokens.returnTo ?? "/", client.redirectUri).href };
  },
  async call() {
    const token = await session.accessToken();
    if (!token) return;
    const response = await fetch(api, { headers: { Authorization: `Bearer ${token}` } });
    return { value: await response.text() };
  },
  call_in_background() {
    background = app.call().catch(() => {});
  },
  wait: () => background,
  sign_out: async () => ({ value: (await session.signOut()) ? "yes" : "" }),
  user: () => ({ value: session.user?.sub ?? "" }),
};

let step = await ask("start", [["features", "openid return_to"], ...options.map((name) => [name, "yes"])]);
while (step.do !== "stop") {
  let result;
  try {
    result = await app[step.do](step);
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    result = { error: inspect(error, { depth: null }) }; // All that a log would show.
  }
  step = await ask("next", result);
}
console.log(step.report);
