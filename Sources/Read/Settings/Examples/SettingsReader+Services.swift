import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

extension SettingsReader {
    mutating func service(_ entry: Node.Entry) -> Service {
        let fields = nodes.fields(
            of: entry.value, named: entry.key.text,
            known: ["command", "inputs", "hosts", "reset", "openapi", "reference", "optional"])
        let reset = nodes.convert(fields["reset"], to: "restart, or a path such as /reset") { text -> Service.Reset? in
            let isPath = text.hasPrefix("/") && text.utf8.allSatisfy { (0x21...0x7E).contains($0) }
            return isPath ? .post(path: text) : text == "restart" ? .restart : nil
        }
        let description = fields["openapi"].flatMap { entry in
            nodes.text(entry).map { input($0, at: entry.value.location) }
        }
        let reference = nodes.convert(fields["reference"], to: "a folder of the site, such as api") { text -> String? in
            let names = text.components("/").filter { !$0.isEmpty }
            return !names.isEmpty
                && names.allSatisfy { !$0.isPrivateName && $0.utf8.allSatisfy { $0.isNamePart || $0.is(".") } }
                ? names.joined(separator: "/") : nil
        }
        if description == nil, let entry = fields["reference"] {
            note("'reference' needs 'openapi' beside it", at: entry.key.location)
        }
        return Service(
            name: entry.key.text,
            command: description == nil ? command(in: fields, of: entry) : nodes.text(fields["command"]),
            inputs: inputs(fields["inputs"]),
            hosts: hosts(fields["hosts"], of: entry.key.text), reset: reset, description: description,
            reference: reference, isOptional: nodes.flag(fields["optional"]) ?? false, location: entry.key.location)
    }

    private mutating func hosts(_ entry: Node.Entry?, of service: String) -> [String] {
        (nodes.list(entry) ?? []).map { written in
            let host = written.text.lowercased()
            if host.isEmpty || !host.utf8.allSatisfy({ $0.isLetter || $0.isDigit || ".-:".utf8.contains($0) }) {
                note(
                    "'\(written.text)' is not a host; write only its name, such as api.example.com",
                    at: written.location)
            } else if let other = serviceOfHost.updateValue(service, forKey: host) {
                note("the host '\(host)' is listed already, by the service '\(other)'", at: written.location)
            }
            return host
        }
    }
}
