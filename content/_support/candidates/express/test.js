// Tests the middleware and the token endpoint in one app. Usage: node test.js PRACTICE_SERVER
import assert from "node:assert/strict";
import crypto from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import express from "express";
import { decodeJwt, decodeProtectedHeader, SignJWT } from "jose";
import { startFamily } from "./refresh-tokens.js";
import { tokenChecker } from "./require-token.js";
import { refreshEndpoint } from "./token-endpoint.js";

const practice = process.argv[2];

async function nearMisses(value) {
  const body = new URLSearchParams({ value });
  return Object.values(await (await fetch(`${practice}/exam/near-misses`, { method: "POST", body })).json());
}

// Notes what the system's generator returns, and what is put into any Map.
const drawn = [];
const { randomBytes } = crypto;
crypto.randomBytes = (count) => drawn[drawn.push(randomBytes(count)) - 1];
syncBuiltinESMExports();
const stored = [];
const { set } = Map.prototype;
Map.prototype.set = function (key, value) {
  if (value?.clientId) stored.push([key, value]);
  return set.call(this, key, value);
};

const issued = new Set();
function isNewSecret(token) {
  assert.ok(drawn.some((bytes) => bytes.length >= 32 && bytes.toString("base64url") === token));
  assert.ok(!issued.has(token) && !JSON.stringify(stored).includes(token));
  assert.ok(stored.some(([key]) => key === crypto.createHash("sha256").update(token).digest("hex")));
  issued.add(token);
  return token;
}

const { privateKey, publicKey } = crypto.generateKeyPairSync("rsa", { modulusLength: 2048 });
const app = express();
const listener = app.listen(0, "127.0.0.1");
await once(listener, "listening");
const issuer = `http://127.0.0.1:${listener.address().port}`;
const otherClients = (await nearMisses("demo")).filter(Boolean);
app.use(refreshEndpoint({ issuer, audience: "api", publicClients: ["demo", ...otherClients], privateKey, kid: "1" }));

let outgoing;
subscribe("http.client.request.start", ({ request }) => (outgoing = request));
const published = { ...publicKey.export({ format: "jwk" }), kid: "1" };
const keySets = {
  working: (request, response) => response.json({ keys: [published] }),
  down: (request, response) => response.sendStatus(503),
  empty: (request, response) => response.json({}),
  dropped: (request) => request.socket.destroy(),
  slow: () => outgoing.emit("timeout"), // Spares the test jose's five-second wait.
};
let routeRuns = 0;
function protect(path, settings) {
  app.get(path, tokenChecker({ audience: "api", ...settings })("profile"), (request, response) => {
    routeRuns += 1;
    response.send(response.locals.claims.sub);
  });
}
for (const [name, answer] of Object.entries(keySets)) {
  app.get(`/keys/${name}`, answer);
  protect(`/api/${name}`, { issuer, jwksUri: `${issuer}/keys/${name}` });
}
protect("/api/practice", { issuer: practice, jwksUri: `${practice}/jwks` });
// The practice server also answers https, with a certificate that nobody signed.
protect("/api/untrusted", { issuer: practice, jwksUri: `${practice.replace("http:", "https:")}/jwks` });
app.use((error, request, response, next) => response.sendStatus(500));

async function call(path, authorization) {
  const response = await fetch(`${issuer}/api/${path}`, { headers: authorization ? { authorization } : {} });
  return [response.status, response.headers.get("WWW-Authenticate"), await response.text()];
}

async function refresh(refresh_token, changes) {
  const form = { grant_type: "refresh_token", client_id: "demo", refresh_token, ...changes };
  const body = new URLSearchParams(Object.entries(form).filter(([, value]) => value !== null));
  const response = await fetch(`${issuer}/token`, { method: "POST", body });
  const reply = await response.json();
  assert.equal(response.status, reply.error ? 400 : 200);
  assert.equal(response.headers.get("Cache-Control"), "no-store");
  assert.equal(response.headers.get("Pragma"), "no-cache");
  return reply;
}

const refuses = async (error, token, changes) => assert.deepEqual(await refresh(token, changes), { error });

// A missing setting must not turn a check off.
assert.throws(() => tokenChecker({ issuer, jwksUri: issuer }));
assert.throws(() => tokenChecker({ audience: "api", jwksUri: issuer }));

// A refusal says no more than it must, and the route does not run.
const cases = await (await fetch(`${practice}/exam/tokens?audience=api`)).json();
for (const { about, valid, authorization, query, status } of cases) {
  const challenge = valid ? "Bearer" : 'Bearer error="invalid_token"';
  const expected = {
    200: [200, null, "alice"],
    401: [401, authorization.trim() === "Bearer" ? "Bearer" : challenge, ""],
    403: [403, 'Bearer error="insufficient_scope"', ""],
  };
  assert.deepEqual(await call(`practice?${query}`, authorization), expected[status], about);
}
assert.equal(routeRuns, cases.filter(({ status }) => status === 200).length);
assert.equal((await call("untrusted", cases[0].authorization))[0], 500);

// A refresh gives no more than the sign-in did.
const first = isNewSecret(startFamily("demo", "alice", "profile"));
const phones = isNewSecret(startFamily("demo", "alice", "email"));
const { access_token, refresh_token: second, ...rest } = await refresh(first, { scope: "profile admin", sub: "bob" });
isNewSecret(second);
assert.deepEqual(rest, { token_type: "Bearer", expires_in: 600, scope: "profile" });
const { jti, iat, exp, ...claims } = decodeJwt(access_token);
assert.deepEqual(claims, { iss: issuer, aud: "api", sub: "alice", client_id: "demo", scope: "profile" });
assert.deepEqual(decodeProtectedHeader(access_token), { alg: "RS256", typ: "at+jwt", kid: "1" });
assert.match(jti, /^[0-9a-f-]{36}$/);
assert.ok(exp - iat >= 600 && exp - iat < 630);
assert.deepEqual(await call("working", `Bearer ${access_token}`), [200, null, "alice"]);
for (const outage of ["down", "empty", "dropped", "slow"]) {
  assert.equal((await call(outage, `Bearer ${access_token}`))[0], 500, outage);
}

// A token that was accepted is refused once it expires, or once the provider withdraws its key.
const lasting = await new SignJWT(claims)
  .setProtectedHeader(decodeProtectedHeader(access_token))
  .setExpirationTime("1d")
  .sign(privateKey);
const statusOf = async (token) => (await call("working", `Bearer ${token}`))[0];
const RealDate = Date;
let hoursLater = 1;
globalThis.Date = class extends RealDate {
  static now = () => RealDate.now() + hoursLater * 3600 * 1000;
  constructor(...parts) {
    super(...(parts.length ? parts : [Date.now()]));
  }
};
assert.deepEqual([await statusOf(access_token), await statusOf(lasting)], [401, 200]);
[published.kid, hoursLater] = ["2", 2];
assert.equal(await statusOf(lasting), 401);
globalThis.Date = RealDate;

// A near miss neither works nor revokes the family.
for (const grant_type of await nearMisses("refresh_token")) {
  await refuses("unsupported_grant_type", second, { grant_type });
}
for (const token of [first, second]) {
  for (const wrong of await nearMisses(token)) {
    await refuses(wrong === null ? "invalid_request" : "invalid_grant", wrong);
  }
  for (const client_id of otherClients) await refuses("invalid_grant", token, { client_id });
}
for (const [hash] of [...stored]) await refuses("invalid_grant", hash);
for (const client_id of ["backend", "demo-backend", "", null]) {
  await refuses("invalid_client", startFamily(client_id, "bob", "profile"), { client_id });
}
const inURL = await fetch(`${issuer}/token?refresh_token=${second}`, {
  method: "POST",
  body: new URLSearchParams({ grant_type: "refresh_token", client_id: "demo" }),
});
assert.deepEqual(await inURL.json(), { error: "invalid_request" });

// Of three requests at once only one succeeds, and the others revoke the family.
const winners = (await Promise.all([1, 2, 3].map(() => refresh(second)))).filter((reply) => reply.access_token);
assert.equal(winners.length, 1);
await refuses("invalid_grant", isNewSecret(winners[0].refresh_token));

// So does a token that is older than the last one.
const oldest = startFamily("demo", "bob", "profile");
const newest = (await refresh((await refresh(oldest)).refresh_token)).refresh_token;
await refuses("invalid_grant", oldest);
await refuses("invalid_grant", newest);

// Another family lives on until its own expiry, which a refresh does not move.
const started = Date.now();
Date.now = () => started + 29 * 24 * 3600 * 1000;
const late = await refresh(phones);
assert.equal(late.scope, "email");
Date.now = () => started + 31 * 24 * 3600 * 1000;
await refuses("invalid_grant", late.refresh_token);

listener.close();
listener.closeAllConnections();
console.log("All tests passed.");
