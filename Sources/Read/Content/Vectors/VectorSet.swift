import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform

package struct VectorSet: Equatable, Sendable {
    package struct Case: Equatable, Sendable {
        package let id: String
        package let source: String?
        /// Every field but `id` and `source`.
        package let values: [String: String]
    }

    package let name: String
    package let file: Path
    /// The keys of each case's `values`, in the order of the first case.
    package let fields: [String]
    package let cases: [Case]
}

extension VectorSet {
    init(reading file: Path) throws(Problems) {
        name = file.stem
        self.file = file
        let document: Node?
        do {
            let source = try SourceFile(reading: file)
            document = file.fileExtension == "json" ? try Node(json: source) : try Node(yaml: source)
        } catch {
            throw Problems([error])
        }
        var reader = NodeReader()
        let list = reader.entries(of: document, named: file.name).first { $0.key.text == "cases" }?.value
        guard let items = list?.items, !items.isEmpty else {
            let empty = Diagnostic.error(
                .invalidVectors, "the vector set '\(name)' has no case", at: list?.location ?? Location(file, line: 1),
                hint: "list them under 'cases:', each with an 'id'")
            throw Problems(reader.problems.isEmpty ? [empty] : reader.problems)
        }

        fields = items[0].entries?.map(\.key.text).filter { $0 != "id" && $0 != "source" } ?? []
        var cases: [Case] = []
        var ids: Set<String> = []
        for item in items {
            var values = Self.values(of: item, reader: &reader)
            let id = values.removeValue(forKey: "id") ?? ""
            let source = values.removeValue(forKey: "source")
            let problem: String?
            if id.isEmpty {
                problem = "a case of '\(name)' has no 'id'"
            } else if !ids.insert(id).inserted {
                problem = "two cases of '\(name)' have the id '\(id)'"
            } else if let lacking = fields.first(where: { values[$0] == nil }) {
                problem = "the case '\(id)' of '\(name)' lacks the field '\(lacking)', which the first case has"
            } else if values.count > fields.count, let extra = Set(values.keys).subtracting(fields).min() {
                problem = "the case '\(id)' of '\(name)' has the field '\(extra)', which the first case lacks"
            } else {
                problem = nil
            }
            if let problem, item.entries != nil || item.isNothing {
                reader.problems.append(.error(.invalidVectors, problem, at: item.location))
            }
            cases.append(Case(id: id, source: source, values: values))
        }
        guard reader.problems.isEmpty else { throw Problems(reader.problems) }
        self.cases = cases
    }

    private static func values(of item: Node, reader: inout NodeReader) -> [String: String] {
        var values: [String: String] = [:]
        for entry in reader.entries(of: item, named: "a case") {
            // Here `null` and `~` are text like any other.
            values[entry.key.text] = entry.value.text ?? reader.text(entry) ?? ""
        }
        return values
    }
}
