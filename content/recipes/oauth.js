// Sign-in with OAuth's authorization code flow and PKCE.
//
// client: { server, clientId, redirectUri, scope }, where `server` is from discover().
//         It may also have `resource` (for MCP) and its own `fetch` (for DPoP).
// store:  getItem, setItem and removeItem, as in sessionStorage. They may be async.

export class OAuthError extends Error {
  constructor(code, description, isTemporary = false) {
    super(description ? `${code}: ${description}` : code);
    this.code = code;
    this.isTemporary = isTemporary;
  }
}

// Merges the server's metadata documents, since some list an endpoint in only one.
export async function discover(issuer) {
  const { origin, pathname } = secureUrl(issuer);
  const path = pathname.replace(/\/$/, "");
  const documents = await fetchMetadata([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  const server = Object.assign({}, ...documents.filter((one) => one.issuer === issuer));
  if (!server.issuer) throw new OAuthError("issuer_mismatch");
  [server.authorization_endpoint, server.token_endpoint].forEach(secureUrl);
  for (const [name, url] of Object.entries(server)) {
    if (url && /_endpoint$|^jwks_uri$/.test(name)) secureUrl(url);
  }
  // Some servers support S256 and publish no list, so a missing list is allowed.
  const methods = server.code_challenge_methods_supported;
  if (methods && !methods.includes("S256")) throw new OAuthError("pkce_unsupported");
  return server;
}

// Returns the URL to send the user to. `extra` has parameters to add, such as `prompt`,
// and may have `returnTo`, a page of your app that finishSignIn gives back to you.
export async function beginSignIn(client, store, extra) {
  return signInUrl(client, await makeSignInRequest(client, store, extra));
}

// Takes the URL that the user came back to. Returns tokens, or null if they cancelled.
export async function finishSignIn(client, store, callback) {
  const { server } = client;
  const reply = new URL(callback).searchParams;
  const names = [...reply.keys()];
  if (new Set(names).size < names.length) throw new OAuthError("invalid_callback");

  // Only a state that we made has an attempt, so this lookup is the state check.
  const key = attemptKey(server, reply.get("state"));
  const attempt = await store.getItem(key);
  if (!attempt || usedKeys.has(key)) throw new OAuthError("state_mismatch");
  usedKeys.add(key);
  await store.removeItem(key);

  if (reply.has("iss") || server.authorization_response_iss_parameter_supported) {
    if (reply.get("iss") !== server.issuer) throw new OAuthError("issuer_mismatch");
  }

  const error = reply.get("error");
  if (error === "access_denied") return null;
  if (error) throw new OAuthError(error, reply.get("error_description"));
  if (!reply.get("code")) throw new OAuthError("missing_code");

  const { verifier, nonce, returnTo } = JSON.parse(attempt);
  const tokens = await requestTokens(client, {
    grant_type: "authorization_code",
    code: reply.get("code"),
    redirect_uri: client.redirectUri,
    code_verifier: verifier,
  });
  // Every OpenID Connect provider has this field in its metadata.
  if (nonce && server.id_token_signing_alg_values_supported) {
    tokens.user = readIdToken(client, tokens.id_token, nonce);
  }
  return { ...tokens, returnTo };
}

// Returns new tokens, or null if the user must sign in again.
export async function refreshTokens(client, old) {
  if (!old.refresh_token) return null;
  try {
    const fields = { grant_type: "refresh_token", refresh_token: old.refresh_token };
    const tokens = await requestTokens(client, fields);
    tokens.refresh_token ||= old.refresh_token; // Not every server sends a new one.
    tokens.scope ??= old.scope;
    return { ...tokens, id_token: old.id_token, user: old.user }; // These were checked.
  } catch (error) {
    if (error.isTemporary) throw error;
    return null; // Providers refuse a dead refresh token in many ways.
  }
}

// Returns whether the server confirmed it.
export async function revokeTokens(client, tokens) {
  const token = tokens.refresh_token || tokens.access_token;
  const request = postForm(client, client.server.revocation_endpoint, { token });
  return request.then(() => true, () => false);
}

const usedKeys = new Set(); // Stops two calls at once from using the same state.
const attemptKey = (server, state) => `pkce ${server.issuer} ${state}`;

async function makeSignInRequest(client, store, { returnTo, ...extra } = {}) {
  const verifier = randomText();
  const state = randomText();
  const nonce = client.scope?.split(" ").includes("openid") ? randomText() : undefined;
  const attempt = { verifier, nonce, returnTo: returnTo && ownPage(client, returnTo) };
  await store.setItem(attemptKey(client.server, state), JSON.stringify(attempt));
  return {
    ...extra,
    response_type: "code",
    client_id: client.clientId,
    redirect_uri: client.redirectUri,
    scope: client.scope,
    resource: client.resource,
    state,
    nonce,
    code_challenge: await sha256(verifier),
    code_challenge_method: "S256",
  };
}

function signInUrl(client, fields) {
  const url = secureUrl(client.server.authorization_endpoint); // It may have a query.
  for (const [name, value] of toForm(fields)) url.searchParams.set(name, value);
  return url.href;
}

// Returns the full URL of a page of this app. Any other address becomes the home page.
function ownPage(client, address) {
  const home = new URL("/", client.redirectUri).href;
  const url = orNull(() => new URL(address, home).href);
  return url?.startsWith(home) ? url : home;
}

// It came straight from the provider over https, so its signature adds nothing.
function readIdToken(client, token, nonce) {
  const claims = orNull(() => JSON.parse(fromBase64Url(token.split(".")[1])));
  const audience = [claims?.aud].flat();
  const isValid =
    audience.length === 1 && audience[0] === client.clientId &&
    claims.iss === client.server.issuer &&
    claims.nonce === nonce &&
    claims.exp > Date.now() / 1000 &&
    claims.sub;
  if (!isValid) throw new OAuthError("invalid_id_token");
  return claims;
}

async function requestTokens(client, fields) {
  const request = { ...fields, resource: client.resource };
  const reply = await postForm(client, client.server.token_endpoint, request);
  const { access_token, token_type, refresh_token, id_token, scope, expires_in } = reply;
  if (!access_token) throw new OAuthError("missing_token");
  if (String(token_type).toLowerCase() !== (client.fetch?.tokenType ?? "bearer")) {
    throw new OAuthError("wrong_token_type");
  }
  const expires_at = expires_in ? Date.now() + expires_in * 1000 : null;
  return { access_token, token_type, refresh_token, id_token, scope, expires_at };
}

async function postForm(client, endpoint, fields) {
  const body = toForm({ ...fields, client_id: client.clientId });
  return (await send(secureUrl(endpoint), { method: "POST", body }, client.fetch)) ?? {};
}

// Returns those of the documents that exist, in order.
async function fetchMetadata(urls) {
  const requests = [...new Set(urls)].map((url) => send(url).catch(() => null));
  const documents = (await Promise.all(requests)).filter(Boolean);
  if (documents.length === 0) throw new OAuthError("discovery_failed", null, true);
  return documents;
}

// Returns the reply's JSON, or null if it has none.
async function send(url, options, request = fetch) {
  let response, text;
  try {
    response = await request(url, {
      ...options,
      headers: { Accept: "application/json" },
      redirect: "error", // Following a 307 would post the secrets to another address.
      signal: AbortSignal.timeout(30_000),
    });
    text = await response.text();
  } catch {
    throw new OAuthError("network_error", null, true);
  }
  const reply = orNull(() => JSON.parse(text));
  if (response.ok && !reply?.error) return reply; // GitHub's errors have status 200.
  const { status } = response;
  const description = reply?.error ? reply.error_description : `status ${status}`;
  const isTemporary = status === 429 || status >= 500;
  throw new OAuthError(reply?.error || "server_error", description, isTemporary);
}

function secureUrl(address) {
  const url = orNull(() => new URL(address));
  const isLocal = ["127.0.0.1", "localhost"].includes(url?.hostname);
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLocal)) return url;
  throw new OAuthError("insecure_endpoint");
}

function orNull(parse) {
  try {
    return parse();
  } catch {
    return null;
  }
}

function toForm(fields) {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
}

function randomText() {
  return base64Url(crypto.getRandomValues(new Uint8Array(32)));
}

async function sha256(text) {
  return base64Url(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

function base64Url(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function fromBase64Url(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
