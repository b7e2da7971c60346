import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Does each step of the practice server's exam with an `OAuthSession`.
@MainActor
final class Exam {
    private typealias Step = [String: String]

    private let server: String
    private var session: OAuthSession?
    private var api = ""
    private var background: Task<String?, any Error>?

    init(server: String) {
        self.server = server
    }

    /// Returns the report.
    func sit() async throws -> String {
        var step = try await ask("start", ["features": "openid", "stop_at_failure": "yes"])
        while step["do"] != "stop" {
            var result: Step
            do {
                result = ["value": try await perform(step) ?? ""]
            } catch {
                result = ["error": "\(error)"]
            }
            step = try await ask("next", result)
        }
        return step["report", default: ""]
    }

    private func perform(_ step: Step) async throws -> String? {
        switch step["do"] {
        case "start":
            srand48(1)
            let client = OAuthClient(
                issuer: step["issuer", default: ""], clientID: step["client_id", default: ""],
                redirectURI: step["redirect_uri", default: ""], scope: step["scope", default: ""])
            session = OAuthSession(client: client, store: MemoryStore())
            api = step["api", default: ""]
        case "sign_in":
            let isSignedIn = try await session?.signIn { page in
                URL(string: try await self.ask("browser", ["url": page.absoluteString])["callback", default: ""])
            }
            return isSignedIn == true ? "yes" : nil
        case "call": return try await call()
        case "call_in_background": background = Task { try await call() }
        case "wait": _ = try await background?.value
        case "sign_out": return try await session?.signOut() == true ? "yes" : nil
        default: return try session?.user()?.sub  // The only other step is "user".
        }
        return nil
    }

    private func call() async throws -> String? {
        guard let token = try await session?.accessToken() else { return nil }
        var request = try request(to: api)
        request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization")
        return String(decoding: try await OAuthClient.http.data(for: request).0, as: UTF8.self)
    }

    private func ask(_ path: String, _ fields: Step) async throws -> Step {
        let form = fields.map { "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")" }
        var request = try request(to: "\(server)/exam/\(path)")
        request.httpMethod = "POST"
        request.httpBody = Data(form.joined(separator: "&").utf8)
        return try JSONDecoder().decode(Step.self, from: await OAuthClient.http.data(for: request).0)
    }

    private func request(to address: String) throws -> URLRequest {
        guard let url = URL(string: address) else { throw URLError(.badURL) }
        return URLRequest(url: url)
    }
}
