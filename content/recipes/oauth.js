// Sign-in with OAuth's authorization code flow and PKCE.
//
// client: { server, clientId, redirectUri, scope }, where `server` is from discover().
//         It may also have `resource` (for MCP) and its own `fetch` (for DPoP).
// store:  getItem, setItem and removeItem, as in sessionStorage. They may be async.

export class OAuthError extends Error {
  constructor(code, description) {
    super(description ? `${code}: ${description}` : code);
    this.code = code;
  }
}

// Reads the server's metadata, which lists its endpoints.
export async function discover(issuer) {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  const server = await fetchMetadata([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  if (server.issuer !== issuer) throw new OAuthError("issuer_mismatch");
  // Some servers support S256 and publish no list, so a missing list is allowed.
  const methods = server.code_challenge_methods_supported;
  if (methods && !methods.includes("S256")) throw new OAuthError("pkce_unsupported");
  return server;
}

// Returns the URL to send the user to. `extra` adds parameters, such as `prompt`.
export async function beginSignIn(client, store, extra) {
  return signInUrl(client, await makeSignInRequest(client, store, extra));
}

// Takes the URL that the user came back to. Returns tokens, or null if they cancelled.
export async function finishSignIn(client, store, callback) {
  const { server } = client;
  const reply = new URL(callback).searchParams;

  // Only a state that we made has a verifier, so this lookup is the state check.
  const key = verifierKey(server, reply.get("state"));
  const verifier = await store.getItem(key);
  if (!verifier || usedKeys.has(key)) throw new OAuthError("state_mismatch");
  usedKeys.add(key);
  await store.removeItem(key);

  if (reply.has("iss") || server.authorization_response_iss_parameter_supported) {
    if (reply.get("iss") !== server.issuer) throw new OAuthError("issuer_mismatch");
  }

  const error = reply.get("error");
  if (error === "access_denied") return null;
  if (error) throw new OAuthError(error, reply.get("error_description"));
  if (!reply.get("code")) throw new OAuthError("missing_code");
  return requestTokens(client, {
    grant_type: "authorization_code",
    code: reply.get("code"),
    redirect_uri: client.redirectUri,
    code_verifier: verifier,
  });
}

const usedKeys = new Set(); // Stops two calls at once from using the same state.
const verifierKey = (server, state) => `pkce ${server.issuer} ${state}`;

async function makeSignInRequest(client, store, extra) {
  const verifier = randomText();
  const state = randomText();
  await store.setItem(verifierKey(client.server, state), verifier);
  return {
    ...extra,
    response_type: "code",
    client_id: client.clientId,
    redirect_uri: client.redirectUri,
    scope: client.scope,
    resource: client.resource,
    state,
    code_challenge: await sha256(verifier),
    code_challenge_method: "S256",
  };
}

function signInUrl(client, fields) {
  const url = new URL(client.server.authorization_endpoint); // It may have a query.
  for (const [name, value] of toForm(fields)) url.searchParams.set(name, value);
  return url.href;
}

async function requestTokens(client, fields) {
  const request = { ...fields, resource: client.resource };
  const tokens = await postForm(client, client.server.token_endpoint, request);
  if (!tokens.access_token) throw new OAuthError("missing_token");
  const expires_at = tokens.expires_in ? Date.now() + tokens.expires_in * 1000 : null;
  return { ...tokens, expires_at };
}

async function postForm(client, endpoint, fields) {
  const response = await (client.fetch ?? fetch)(endpoint, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: toForm({ ...fields, client_id: client.clientId }),
  });
  const reply = await response.json().catch(() => ({}));
  // Some servers send errors with status 200, so look at the body first.
  if (reply.error) throw new OAuthError(reply.error, reply.error_description);
  if (!response.ok) throw new OAuthError("server_error", `status ${response.status}`);
  return reply;
}

// Returns the first of these documents that exists.
async function fetchMetadata(urls) {
  for (const url of new Set(urls)) {
    const response = await fetch(url).catch(() => null);
    const metadata = response?.ok && (await response.json().catch(() => null));
    if (metadata) return metadata;
  }
  throw new OAuthError("discovery_failed");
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
