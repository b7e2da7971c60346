import DocgenText

/// A module in LLVM's text form, as `swiftc -emit-ir -gline-tables-only` writes it.
struct LLVMText {
    struct Place {
        let line: Int
        let column: Int
    }

    /// An instruction that a probe could stand before.
    struct ProbeSite {
        let place: Place
        let isReturn: Bool
        /// Whether it is in a closure that the author wrote, and not in one that the compiler made.
        let isInClosure: Bool
    }

    private struct DebugLocation {
        let place: Place
        let scope: Int?
        let inlinedAt: Int?
    }

    /// These must open their block, or are moved to the start of a function from wherever they were written.
    private static let unprobed = [" = phi ", " = landingpad ", " = alloca ", " @llvm.lifetime.", " @llvm.memset."]

    private let lines: [ArraySlice<UInt8>]
    /// Where each debug location is in `main.swift`. Code from a macro or a library counts where it was used.
    private(set) var placesInMain: [Int: Place] = [:]

    init(_ bytes: [UInt8]) {
        lines = bytes.split(separator: .newline)
        var locations: [Int: DebugLocation] = [:]
        var fileOfScope: [Int: Int] = [:]
        var mainFiles: Set<Int> = []
        for line in lines where line.first?.is("!") == true {
            let node = String(bytes: line.dropFirst())
            guard let id = node.leadingNumber else { continue }
            if let number = node.number(after: "!DILocation(line: ") {
                locations[id] = DebugLocation(
                    place: Place(line: number, column: node.number(after: "column: ") ?? 0),
                    scope: node.number(after: "scope: !"), inlinedAt: node.number(after: "inlinedAt: !"))
            } else if node.contains("!DIFile(filename: \"main.swift\"") {
                mainFiles.insert(id)
            } else {
                fileOfScope[id] = node.number(after: " file: !")
            }
        }
        for (id, location) in locations {
            let chain = sequence(first: location) { $0.inlinedAt.flatMap { locations[$0] } }.prefix(100)
            let inMain = chain.first { $0.scope.flatMap { fileOfScope[$0] }.map(mainFiles.contains) == true }
            if let place = inMain?.place, place.line > 0, place.column > 0 { placesInMain[id] = place }
        }
    }

    /// The module with a call wherever the argument changes within a block, and the arguments used.
    func inserting(callsTo function: String, argument: (ProbeSite) -> Int?) -> (text: [UInt8], used: Set<Int>) {
        var text = ByteBuffer(capacity: lines.count * 100)
        var used: Set<Int> = []
        var current: Int?
        var isInClosure = false
        var isAfterTailCall = false
        for line in lines {
            if line.first != .space { current = nil }
            if line.starts(with: "define ".utf8) { isInClosure = Self.definesClosure(String(bytes: line)) }
            // Only the first line of an instruction starts with exactly two spaces.
            if line.starts(with: "  ".utf8), line.dropFirst(2).first.map({ $0.isLetter || $0.is("%") }) == true {
                let instruction = String(bytes: line)
                if !isAfterTailCall, let place = instruction.number(after: ", !dbg !").flatMap({ placesInMain[$0] }),
                    let argument = argument(
                        ProbeSite(place: place, isReturn: instruction.hasPrefix("  ret "), isInClosure: isInClosure)),
                    argument != current, !Self.unprobed.contains(where: instruction.contains)
                {
                    text.append("  call void @\(function)(i64 \(argument))\n")
                    used.insert(argument)
                    current = argument
                }
                isAfterTailCall = line.starts(with: "  musttail ".utf8)
            }
            text.append(line)
            text.append(UInt8.newline)
        }
        text.append("declare void @\(function)(i64)\n")
        return (text.bytes, used)
    }

    /// The mangled name of such a closure ends with `fU`, a number and an underscore.
    private static func definesClosure(_ line: String) -> Bool {
        let name = line.cut(at: "@\"")?.after.cut(at: "_\"(")?.before ?? ""
        return name.utf8.reversed().drop(while: \.isDigit).starts(with: "Uf".utf8)
    }
}
