// Sits the exam of the practice server at AUTH_URL, and then checks what the exam cannot see.
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.IOException
import java.io.PrintStream
import java.net.HttpURLConnection
import java.net.URI
import java.net.URL
import java.net.URLConnection
import java.net.URLDecoder
import java.net.URLEncoder
import java.net.URLStreamHandler
import java.nio.file.Files
import java.security.KeyStoreException
import java.security.Provider
import java.security.ProviderException
import java.security.SecureRandom
import java.security.SecureRandomSpi
import java.security.Security
import javax.crypto.KeyGenerator
import javax.net.ssl.HttpsURLConnection
import javax.net.ssl.SSLException
import kotlin.concurrent.thread
import org.json.JSONObject

private val practice: String = System.getenv("AUTH_URL")
private val folder = Files.createTempDirectory("exam").toFile()
private val tokenFile = File(folder, "tokens")
private val storeKey = newKey()
private val tokenStore = TokenStore(tokenFile) { storeKey }

private fun newKey() = KeyGenerator.getInstance("AES").generateKey()

private fun open(url: String) = URI(url).toURL().openConnection() as HttpURLConnection

private fun post(path: String, vararg fields: Pair<String, String>): String {
    val request = open("$practice/$path").apply { doOutput = true }
    val form = fields.joinToString("&") { (name, value) -> "$name=${URLEncoder.encode(value, "UTF-8")}" }
    request.outputStream.use { it.write(form.toByteArray()) }
    return request.inputStream.reader().readText()
}

/** Does each step of the exam, and returns its value. */
private class Candidate {
    private lateinit var session: OAuthSession
    private lateinit var api: String
    private lateinit var background: Thread

    fun perform(step: JSONObject): String? {
        when (step.getString("do")) {
            "start" -> start(step::getString)
            "sign_in" -> return "yes".takeIf { signIn() }
            "call" -> return call()
            "call_in_background" -> background = thread { runCatching { call() } }
            "wait" -> background.join()
            "sign_out" -> return "yes".takeIf { session.signOut() }
            "user" -> return session.user()?.text("sub")
        }
        return null
    }

    private fun start(setting: (String) -> String) {
        tokenStore.clear()
        val client = OAuthClient(setting("issuer"), setting("client_id"), setting("redirect_uri"), setting("scope"))
        session = OAuthSession(client, tokenStore)
        api = setting("api")
    }

    private fun signIn(): Boolean {
        val attempt = Attempt()
        val browser = JSONObject(post("exam/browser", "url" to session.client.authorizationUrl(attempt)))
        return session.signIn(attempt, browser.getString("callback"))
    }

    private fun call(): String? {
        val token = session.accessToken() ?: return null
        return open(api).apply { setRequestProperty("Authorization", "Bearer $token") }.inputStream.reader().readText()
    }
}

private fun sitExam(): String {
    val candidate = Candidate()
    var step = JSONObject(post("exam/start", "features" to "openid", "stop_at_failure" to "yes"))
    while (step.getString("do") != "stop") {
        val result = try {
            "value" to candidate.perform(step).orEmpty()
        } catch (failure: IOException) {
            "error" to generateSequence<Throwable>(failure) { it.cause }.joinToString()
        }
        step = JSONObject(post("exam/next", result))
    }
    return step.getString("report")
}

private fun expect(actual: Any?, wanted: Any?, what: String) = check(actual == wanted) { "$what: $actual, not $wanted" }

private fun failure(work: () -> Any?) = runCatching(work).exceptionOrNull()

private fun errorOf(work: () -> Any?) = (failure(work) as? OAuthException)?.error

private fun newClient(issuer: String = practice, scope: String = "openid offline_access", metadata: JSONObject? = null) =
    OAuthClient(issuer, "demo", "com.example.app:/callback", scope, metadata)

private fun visit(url: String) = open(url).apply { instanceFollowRedirects = false }.getHeaderField("Location")

private fun OAuthSession.signInNow(vararg extra: Pair<String, String>) =
    Attempt().let { signIn(it, visit(client.authorizationUrl(it, *extra))) }

/** Puts a generator that notes its bytes in the place of the system's. */
private fun checkRandomness() {
    val system = SecureRandom()
    val given = mutableListOf<String>()
    val generator = object : SecureRandomSpi() {
        override fun engineNextBytes(bytes: ByteArray) { given += base64Url(bytes.also(system::nextBytes)) }
        override fun engineSetSeed(seed: ByteArray) = error("The generator was given a seed")
        override fun engineGenerateSeed(count: Int) = system.generateSeed(count)
    }
    Security.insertProviderAt(object : Provider("Noting", "1", "") {
        init {
            putService(object : Service(this, "SecureRandom", "Noting", "", null, null) {
                override fun newInstance(parameter: Any?) = generator
            })
        }
    }, 1)
    val values = List(2) { Attempt() }.flatMap { listOf(it.verifier, it.state, it.nonce) }
    expect(failure { SecureRandom(byteArrayOf(1)) }?.message, "The generator was given a seed", "A seed")
    Security.removeProvider("Noting")
    expect(values, given, "The random values")
    expect(values.map { it.length }.toSet(), setOf(43), "Their length")
}

private fun checkRequest() {
    val attempt = Attempt()
    fun fields(client: OAuthClient, vararg extra: Pair<String, String>) =
        URI(client.authorizationUrl(attempt, *extra)).rawQuery.split('&').map { URLDecoder.decode(it, "UTF-8") }.sorted()
    val usual = fields(newClient())
    val extra = fields(newClient(), "prompt" to "consent", "audience" to "a+b c&d=e")
    expect(extra - usual.toSet(), listOf("audience=a+b c&d=e", "prompt=consent"), "The extra parameters")
    val overrides = usual.map { it.substringBefore('=') to "other" }.toTypedArray()
    expect(fields(newClient(), *overrides), usual, "The request after extra parameters of the same names")
    expect(fields(newClient(scope = "not-openid")).any { it.startsWith("nonce") }, false, "A nonce without openid")
}

private fun checkCallback() {
    val client = newClient()
    val attempt = Attempt()
    val callback = visit(client.authorizationUrl(attempt))
    expect(errorOf { client.finish(attempt, "$callback&a=%") }, "invalid_callback", "A bad encoding")
    expect(errorOf { client.finish(attempt, callback.replace("?", "#?")) }, "state_mismatch", "An answer in a fragment")
    val tokens = client.finish(attempt, "$callback#_=_")!!
    expect(errorOf { client.finish(attempt, callback) }, "state_mismatch", "An attempt that is used twice")
    expect(tokens.expiresAt - System.currentTimeMillis() in 3_500_000..3_600_000, true, "An expiry in an hour")
    val secrets = listOf(attempt.verifier, tokens.accessToken, tokens.refreshToken!!)
    expect(secrets.any { it in "$attempt $tokens" }, false, "A secret in a description")

    val failed = Attempt()
    val second = visit(client.authorizationUrl(failed))
    expect(errorOf { client.finish(failed, second.replace("code=", "code=x")) }, "invalid_grant", "A wrong code")
    expect(errorOf { client.finish(failed, second) }, "state_mismatch", "An attempt that has failed")
}

private fun checkMetadata() {
    fun endpoints(token: String) =
        JSONObject().put("authorization_endpoint", "$practice/authorize").put("token_endpoint", token)
    // This is the practice server too, under a name that the client does not know to be local.
    val plain = practice.replace("127.0.0.1", "[::ffff:127.0.0.1]")
    for (client in listOf(newClient("$plain/nowhere"), newClient(metadata = endpoints("$plain/token")))) {
        expect(errorOf { client.authorizationUrl(Attempt()) }, "insecure_endpoint", "Plain http")
    }
    val session = OAuthSession(newClient(metadata = endpoints("$practice/token")), tokenStore)
    expect(session.signInNow() to session.signOut(), true to false, "Given metadata with no revocation endpoint")
}

private fun checkStore() {
    val versions = List(2) { tokenStore.save("a secret token").let { tokenFile.readBytes() } }
    expect(versions[0].take(12) == versions[1].take(12), false, "The same IV twice")
    expect("secret" in String(versions[0]), false, "A readable token on disk")
    expect(TokenStore(tokenFile, ::newKey).load(), null, "A file of another key")
    for (problem in listOf(KeyStoreException(), ProviderException())) {
        val broken = TokenStore(tokenFile) { throw problem }
        expect(failure { broken.save("new") } is IOException, true, "An IOException on saving after $problem")
        expect(failure { broken.load() } is IOException, true, "An IOException on loading after $problem")
    }
    expect(tokenStore.load(), "a secret token", "The saved text")
    for (index in versions[0].indices) {
        tokenFile.writeBytes(versions[0].clone().also { it[index]++ })
        expect(tokenStore.load(), null, "A file whose byte $index was changed")
    }
    repeat(2) { tokenStore.clear() }
    expect(folder.list()!!.toList(), emptyList<String>(), "The files that are left")

    val blocked = TokenStore(File(folder, "blocked").also { File(it, "inside").mkdirs() }) { storeKey }
    expect(failure { blocked.save("new") } is IOException, true, "An IOException if the file cannot be replaced")
    expect(failure { blocked.clear() } is IOException, true, "An IOException if the file cannot be deleted")
}

private fun checkSession() {
    expect(OAuthSession(newClient(), tokenStore).signInNow(), true, "A sign-in")
    val session = OAuthSession(newClient(), tokenStore) // As after a restart of the app.
    val first = session.accessToken()!!
    expect(session.signInNow("deny" to "1"), false, "A refused sign-in")
    expect(session.accessToken(rejected = "another"), first, "The token after another one was rejected")
    val second = session.accessToken(rejected = first)!!
    expect(second == first, false, "The same token after it was rejected")
    expect(session.user()?.text("sub"), "alice", "The user after a restart and a refresh")

    val saved = tokenStore.load()
    val lost = OAuthSession(newClient("$practice/nowhere"), tokenStore)
    expect(errorOf { lost.accessToken(rejected = second) }, "discovery_failed", "A refresh with no metadata")
    val misled = OAuthSession(newClient("$practice/"), tokenStore)
    expect(errorOf { misled.accessToken(rejected = second) }, "issuer_mismatch", "A refresh with wrong metadata")
    expect(tokenStore.load() == saved, true, "The same tokens after that")

    post("expire", "what" to "refresh_token")
    expect(session.accessToken(rejected = second) to tokenFile.exists(), null to false, "A dead refresh token")
    session.signInNow()
    val broken = OAuthSession(newClient(), TokenStore(tokenFile) { throw ProviderException() })
    expect(broken.signOut() to tokenFile.exists(), false to false, "A sign-out with a broken Keystore")
}

/** Hands the client each https connection, to see how it sets that up. */
private fun checkConnections(usual: List<Any>) {
    val issuer = practice.replace("http:", "https:")
    var target = URI(issuer).toURL()
    val opened = mutableListOf<URLConnection>()
    val handler = object : URLStreamHandler() {
        override fun openConnection(address: URL) = target.openConnection().also { opened += it }
    }
    URL.setURLStreamHandlerFactory { scheme -> handler.takeIf { scheme == "https" } }
    val refusal = failure { newClient(issuer).authorizationUrl(Attempt()) }
    expect(refusal is SSLException, true, "A refusal of the certificate")
    with(opened.single() as HttpsURLConnection) {
        expect(listOf(hostnameVerifier, sslSocketFactory), usual, "The checks of host names and certificates")
        expect(instanceFollowRedirects, false, "Following redirects")
        expect(connectTimeout > 0 && readTimeout > 0, true, "Time limits")
    }
    target = URI("$practice/exam").toURL()
    expect(errorOf { newClient(issuer).authorizationUrl(Attempt()) }, "discovery_failed", "A web page as metadata")
}

fun main() {
    val usual = listOf(HttpsURLConnection.getDefaultHostnameVerifier(), HttpsURLConnection.getDefaultSSLSocketFactory())
    val files = File(".").list()!!.toSet()
    val log = ByteArrayOutputStream()
    val errors = System.err
    System.setErr(PrintStream(log))
    try {
        println(sitExam())
        checkRandomness()
        checkRequest()
        checkCallback()
        checkMetadata()
        checkStore()
        checkSession()
        checkConnections(usual)
    } finally {
        System.setErr(errors)
        folder.deleteRecursively()
    }
    expect(log.toString(), "", "The log")
    expect(File(".").list()!!.toSet(), files, "The files in the current folder")
    println("The other checks passed")
}
